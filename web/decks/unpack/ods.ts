import * as t from "#text/unpack.ts";
import { type Archive, LOCKED } from "./archive.ts";
import { type Shift, shifted } from "./formatting.ts";
import { type Area, Grid } from "./grid.ts";
import { Refusal, TextBudget } from "./limits.ts";
import type { Sheet } from "./sheet.ts";
import { readXml, type Tag } from "./xml.ts";

const MANIFEST = "META-INF/manifest.xml";
/** What stands in for an element's content. A run of spaces, `s`, is one space on a card. */
const STAND_INS = new Map([
  ["s", " "],
  ["tab", "\t"],
  ["line-break", "\n"],
  ["annotation", ""],
  ["ruby-text", ""],
]);

export async function readOds(archive: Archive): Promise<Sheet[]> {
  if (archive.has(MANIFEST) && (await readXml(archive, MANIFEST)).all("encryption-data").length > 0)
    throw new Refusal(LOCKED);
  const content = await readXml(archive, "content.xml");
  const hiddenStyles = new Set(
    (content.child("automatic-styles")?.children ?? [])
      .filter((style) => style.child("table-properties")?.get("display") === "false")
      .map((style) => style.get("name")),
  );
  const shifts = new Map(
    (content.child("automatic-styles")?.children ?? []).map((it) => [it.get("name"), shiftIn(it)]),
  );
  const budget = new TextBudget();
  return (content.child("body")?.all("table") ?? [])
    .filter((table) => !hiddenStyles.has(table.get("style-name")))
    .flatMap((table) => gridOf(table, shifts, budget).toSheets());
}

type Shifts = Map<string | undefined, Shift>;

/** A position is `super`, `sub`, or how far the text is raised. */
function shiftIn(style: Tag): Shift {
  const position = style.child("text-properties")?.get("text-position") ?? "";
  return /^(sub|-)/.test(position) ? "sub" : /^(super|[1-9])/.test(position) ? "sup" : undefined;
}

function gridOf(table: Tag, shifts: Shifts, budget: TextBudget): Grid {
  const grid = new Grid(table.get("name") ?? t.sheet, budget);
  const merged: Area[] = [];
  const isHidden = (tag: Tag) => (tag.get("visibility") ?? "visible") !== "visible";
  let [row, left] = [0, 0];
  for (const columns of table.all("table-column")) {
    const width = count(columns, "number-columns-repeated");
    if (isHidden(columns)) grid.hidden.columns.push([left, width]);
    left += width;
  }
  for (const cells of table.all("table-row")) {
    const height = count(cells, "number-rows-repeated");
    if (isHidden(cells)) grid.hidden.rows.push([row, height]);
    let column = 0;
    for (const cell of cells.children) {
      const width = count(cell, "number-columns-repeated");
      if (cell.name === "table-cell")
        grid.fill({ row, column, height, width }, textOf(cell, shifts));
      const [down, across] = [
        count(cell, "number-rows-spanned"),
        count(cell, "number-columns-spanned"),
      ];
      if (down > 1) merged.push({ row, column, height: down, width: across });
      column += width;
    }
    row += height;
  }
  for (const area of merged) grid.merge(area);
  return grid;
}

function count(tag: Tag, attribute: string): number {
  return Math.max(1, Math.floor(Number(tag.get(attribute))) || 1);
}

/** A cell's paragraphs are its value as the sheet showed it. Some programs write the value alone. */
function textOf(cell: Tag, shifts: Shifts): string {
  const paragraphs = cell.children.filter(({ name }) => name === "p" || name === "h");
  if (paragraphs.length > 0) return paragraphs.map((it) => inline(it, shifts)).join("\n");
  return cell.get("string-value") ?? cell.get("value") ?? cell.get("date-value") ?? "";
}

function inline(part: Tag | string, shifts: Shifts): string {
  if (typeof part === "string") return part;
  const text = STAND_INS.get(part.name) ?? part.content.map((it) => inline(it, shifts)).join("");
  return shifted(text, shifts.get(part.get("style-name")));
}
