// A Word document becomes Markdown, in which the reader tells cards from headings and prose.
import * as t from "#text/unpack.ts";
import type { Archive } from "./archive.ts";
import { type Run, Styles, setting } from "./docx-paragraph.ts";
import { MOST_COLUMNS, TextBudget } from "./limits.ts";
import { linksFrom, optionalPart } from "./office-links.ts";
import type { Sheet } from "./sheet.ts";
import { readXml, type Tag } from "./xml.ts";

const DEEPEST_LEVEL = 8;

export async function readDocx(archive: Archive, path: string): Promise<Sheet[]> {
  const links = await linksFrom(archive, path);
  const writer = new Writer(new Styles(await optionalPart(archive, links, "styles")));
  writer.blocks(await readXml(archive, path));
  const markdown = writer.lines.join("\n").trim();
  return markdown ? [{ name: t.document, content: `<!-- markdown -->\n${markdown}\n` }] : [];
}

class Writer {
  readonly lines: string[] = [];
  #styles: Styles;
  #budget = new TextBudget();
  /** The levels of the list items that are open, outermost first. */
  #levels: number[] = [];

  constructor(styles: Styles) {
    this.#styles = styles;
  }

  blocks(parent: Tag): void {
    let runs: Run[] = [];
    for (const block of kept(parent, "p", "tbl")) {
      if (block.name === "tbl") {
        this.#table(block);
        continue;
      }
      for (const run of this.#styles.runsOf(block)) runs.push(run);
      // A paragraph whose end was deleted runs on into the next.
      if (block.child("pPr")?.child("rPr")?.child("del")) continue;
      this.#paragraph(block, runs);
      runs = [];
      for (const box of kept(block, "txbxContent")) this.blocks(box);
    }
    if (runs.length > 0) this.#write(markedUp(runs).join("\n"));
  }

  #paragraph(paragraph: Tag, runs: Run[]): void {
    const role = this.#styles.roleOf(paragraph);
    if (role.kind === "contents" || oneLine(runs) === "") {
      this.#gap();
    } else if (role.kind === "heading") {
      this.#heading(oneLine(runs));
    } else if (role.kind === "item") {
      const level = Math.min(role.level || 0, DEEPEST_LEVEL);
      this.#levels = this.#levels.filter((outer) => outer < level);
      const indent = "  ".repeat(this.#levels.length);
      this.#write(`${indent}- ${markedUp(runs).join(`\n${indent}  `)}`);
      this.#levels.push(level);
    } else {
      if (this.#levels.length > 0) this.#endBlock();
      this.#write(markedUp(runs).join("\n"));
    }
  }

  #table(table: Tag): void {
    const rows = kept(table, "tr").filter((row) => !row.child("trPr")?.child("del"));
    const cells = rows.map((row) => kept(row, "tc"));
    if (isLayout(cells)) {
      for (const cell of cells.flat()) this.blocks(cell);
      return;
    }
    let section: string[][] = [];
    let above: string[] = [];
    let top: string[] | undefined;
    for (const row of rows) {
      above = this.#cellsOf(row, above);
      const [first, ...others] = above;
      // One cell across the table heads the rows below it.
      if (first && others.length > 0 && kept(row, "tc").length === 1) {
        this.#rows(section);
        this.#heading(first);
        section = [];
      } else if (above.some(Boolean)) {
        top ??= above;
        // Under such a heading the cards go on, so Markdown's header row is left blank.
        if (section.length === 0 && above.join() !== top.join()) section.push([""]);
        section.push(above);
      }
    }
    this.#rows(section);
  }

  /** A cell merged downwards belongs to each of its rows. */
  #cellsOf(row: Tag, above: string[]): string[] {
    const texts: string[] = [];
    const skip = (columns: number) => {
      const end = Math.min(texts.length + columns, MOST_COLUMNS);
      while (texts.length < end) texts.push("");
    };
    skip(Number(setting(row.child("trPr"), "gridBefore")));
    for (const cell of kept(row, "tc")) {
      const merge = cell.child("tcPr")?.child("vMerge");
      const paragraphs = kept(cell, "p").map((paragraph) =>
        oneLine(this.#styles.runsOf(paragraph)),
      );
      const isContinued = merge && merge.get("val") !== "restart";
      texts.push(isContinued ? (above[texts.length] ?? "") : paragraphs.filter(Boolean).join(" "));
      skip(Number(setting(cell.child("tcPr"), "gridSpan")) - 1);
    }
    this.#budget.spend(texts.reduce((sum, text) => sum + text.length + 1, 0));
    return texts;
  }

  #rows(rows: string[][]): void {
    const [first, ...others] = rows;
    if (!first) return;
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    this.#budget.spend(width);
    const line = (cells: string[]) => `|${cells.map(escaped).join("|")}|`;
    this.#endBlock();
    this.lines.push(line(first) + "|".repeat(width - first.length), `|${"-|".repeat(width)}`);
    for (const row of others) this.lines.push(line(row));
    this.#endBlock();
  }

  #heading(text: string): void {
    this.#endBlock();
    this.#write(`## ${escaped(text)}`);
  }

  #endBlock(): void {
    this.#levels = [];
    this.#gap();
  }

  #gap(): void {
    if (this.lines.at(-1)) this.lines.push("");
  }

  #write(line: string): void {
    this.#budget.spend(line.length);
    this.lines.push(line);
  }
}

/** The outermost elements of these names, except in deletions and in copies for older programs. */
function kept(parent: Tag, ...names: string[]): Tag[] {
  const found = parent.all(...names, "del", "moveFrom", "Fallback");
  return found.filter(({ name }) => names.includes(name));
}

/** A table that only frames other tables, or sets lists side by side. */
function isLayout(rows: Tag[][]): boolean {
  return (
    rows.every((cells) => cells.length <= 1) ||
    rows.flat().some((cell) => kept(cell, "tbl").length > 0) ||
    (rows.length === 1 && rows.flat().every((cell) => kept(cell, "p").length > 2))
  );
}

function joined(runs: Run[]): string {
  return runs.map(({ text }) => text).join("");
}

function oneLine(runs: Run[]): string {
  return joined(runs).replace(/\s+/g, " ").trim();
}

/** A paragraph's lines. Bold is kept only at the start, where it marks a term or a heading. */
function markedUp(runs: Run[]): string[] {
  const plainAt = runs.findIndex(({ text, isBold }) => !isBold && text.trim() !== "");
  const bold = joined(plainAt < 0 ? runs : runs.slice(0, plainAt)).trim();
  const lines = joined(runs).split(/[\r\n]/);
  return lines
    .map((line) => line.trim().replace(/\s+/g, (gap) => (gap.includes("\t") ? "\t" : gap)))
    .filter(Boolean)
    .map((line, at) => {
      const rest = line.slice(bold.length);
      if (at === 0 && bold && line.startsWith(bold) && /^(\s|$)/.test(rest))
        return `**${escaped(bold)}**${escaped(rest)}`;
      // A typed bullet or number is left for the reader to judge.
      return escaped(line).replace(/^([-+=:])|(?<=^\d{1,9})[.)]/, "\\$&");
    });
}

function escaped(text: string): string {
  return text.replace(/<\/?su[pb]>|[\\`*_[\]<>|&#~]/g, (it) => (it.length > 1 ? it : `\\${it}`));
}
