import * as t from "#text/unpack.ts";
import type { Archive } from "./archive.ts";
import { inFont, shifted, shiftOf } from "./formatting.ts";
import { type Area, Grid } from "./grid.ts";
import { TextBudget } from "./limits.ts";
import { numberFormats } from "./number-formats.ts";
import { linksFrom, optionalPart } from "./office-links.ts";
import type { Sheet } from "./sheet.ts";
import { readXml, type Tag } from "./xml.ts";

export async function readXlsx(archive: Archive, path: string, locale: string): Promise<Sheet[]> {
  const workbook = await readXml(archive, path);
  const links = await linksFrom(archive, path);
  const strings = (await optionalPart(archive, links, "sharedStrings")).all("si").map(richText);
  const show = numberFormats(await optionalPart(archive, links, "styles"), {
    locale,
    countsFrom1904: isSet(workbook.child("workbookPr"), "date1904"),
  });

  /** A formula's cell holds the value that it had when it was saved. */
  function textOf(cell: Tag): string {
    const type = cell.get("t") ?? "n";
    if (type === "inlineStr") return richText(cell);
    const value = cell.child("v")?.text;
    if (!value) return "";
    if (type === "b") return value === "1" || value === "true" ? "TRUE" : "FALSE";
    if (type === "n" || type === "d") return show(value, Number(cell.get("s") ?? 0));
    const text = type === "s" ? strings[Number(value)] : unescaped(value);
    if (text === undefined) throw new Error("A shared string is missing.");
    return text;
  }

  const budget = new TextBudget();
  const linksById = new Map(links.map((link) => [link.id, link]));
  const sheets: Sheet[] = [];
  for (const listed of workbook.all("sheet")) {
    const link = linksById.get(listed.get("id"));
    if ((listed.get("state") ?? "visible") !== "visible") continue;
    if (!link) throw new Error("A sheet is missing.");
    if (link.kind !== "worksheet") continue;
    const grid = new Grid(unescaped(listed.get("name") ?? t.sheet), budget);
    fill(grid, await readXml(archive, link.path), textOf);
    sheets.push(...grid.toSheets());
  }
  return sheets;
}

/** A row or a cell that doesn't name its place follows the one before. */
function fill(grid: Grid, worksheet: Tag, textOf: (cell: Tag) => string): void {
  for (const columns of worksheet.children
    .filter(({ name }) => name === "cols")
    .flatMap((it) => it.children)) {
    const [first, last] = [Number(columns.get("min")), Number(columns.get("max"))];
    if (isSet(columns, "hidden") || columns.get("width") === "0")
      grid.hidden.columns.push([first - 1, last - first + 1]);
  }
  let row = -1;
  for (const cells of worksheet.child("sheetData")?.children ?? []) {
    row = Number(cells.get("r") ?? row + 2) - 1;
    if (isSet(cells, "hidden")) grid.hidden.rows.push([row, 1]);
    let area = { row, column: -1, height: 1, width: 1 };
    for (const cell of cells.all("c")) {
      const reference = cell.get("r");
      area = reference ? cellAt(reference) : { ...area, column: area.column + 1 };
      grid.fill(area, textOf(cell));
    }
  }
  for (const merged of worksheet.child("mergeCells")?.children ?? []) {
    const [first, last] = (merged.get("ref") ?? "").split(":", 2).map(cellAt);
    if (!first || !last) continue;
    const [height, width] = [last.row - first.row + 1, last.column - first.column + 1];
    grid.merge({ ...first, height, width });
  }
}

/** From a reference such as `AB12`. */
function cellAt(reference: string): Area {
  const [, letters = "", digits] = reference.match(/^\$?([a-z]+)\$?(\d+)$/i) ?? [];
  const column = [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
  return { row: Number(digits) - 1, column: column - 1, height: 1, width: 1 };
}

/** `rPh` holds the reading of Japanese text, and is no part of it. */
function richText(string: Tag): string {
  const runs = string.all("t", "r", "rPh").filter(({ name }) => name !== "rPh");
  const textOf = (run: Tag) => {
    const format = (name: string) => run.child("rPr")?.child(name)?.get("val");
    const text = inFont(unescaped((run.child("t") ?? run).text), format("rFont"));
    return shifted(text, shiftOf(format("vertAlign")));
  };
  return runs.map(textOf).join("");
}

function isSet(tag: Tag | undefined, attribute: string): boolean {
  return ["1", "true"].includes(tag?.get(attribute) ?? "");
}

/** Excel writes a carriage return as `_x000D_`. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
}
