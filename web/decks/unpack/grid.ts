import * as t from "#text/unpack.ts";
import { MOST_COLUMNS, MOST_ROWS, type TextBudget, tooLarge } from "./limits.ts";
import type { Sheet } from "./sheet.ts";

/** Rows and columns count from 0. */
export interface Area {
  row: number;
  column: number;
  height: number;
  width: number;
}

/** A sheet's cells. Empty ones cost nothing, since real sheets end in a million of them. */
export class Grid {
  #name: string;
  #budget: TextBudget;
  #rows: (string[] | undefined)[] = [];
  /** Runs of rows and of columns that the sheet hides, each as its first and its length. */
  readonly hidden = { rows: [] as [number, number][], columns: [] as [number, number][] };

  constructor(name: string, budget: TextBudget) {
    this.#name = name;
    this.#budget = budget;
  }

  fill({ row, column, height, width }: Area, shown: string): void {
    const text = shown.trim();
    if (text === "") return;
    if (!(row >= 0 && column >= 0)) throw new Error("A cell has no place.");
    const name = this.#name.slice(0, 80);
    if (row + height > MOST_ROWS) throw tooLarge(t.theSheetHasText(name, MOST_ROWS));
    if (column + width > MOST_COLUMNS) throw tooLarge(t.theSheetHasTextBeyond(name, MOST_COLUMNS));
    this.#budget.spend(Math.max(0, row - this.#rows.length));
    for (let at = row; at < row + height; at++) {
      const cells = this.#rows[at] ?? [];
      this.#budget.spend(text.length * width + Math.max(0, column + width - cells.length));
      while (cells.length < column + width) cells.push("");
      this.#rows[at] = cells.fill(text, column, column + width);
    }
  }

  /**
   * Call this once the cells are filled. A cell merged down one column, such as a topic, belongs
   * to each row beside it. A wider one is a title, and is given once.
   */
  merge({ row, column, height, width }: Area): void {
    const text = this.#rows[row]?.[column] ?? "";
    for (let at = row; at < Math.min(row + height, this.#rows.length); at++) {
      const cells = this.#rows[at];
      this.#budget.spend(1 + (cells?.length ?? 0));
      cells?.fill("", at === row ? column + 1 : column, column + width);
      if (width === 1 && cells?.some(Boolean))
        this.fill({ row: at, column, height: 1, width }, text);
    }
  }

  /** Nothing, if it shows no text. Each cell keeps its place, so that a message can name its row. */
  toSheets(): Sheet[] {
    const hidden = { rows: 0, columns: 0 };
    for (const row of places(this.hidden.rows, this.#rows.length)) {
      hidden.rows += Number(!!this.#rows[row]?.some(Boolean));
      this.#rows[row] = undefined;
    }
    const rows = Array.from(this.#rows, (cells) => cells ?? []);
    const width = rows.reduce((widest, cells) => Math.max(widest, cells.length), 0);
    const unseen = places(this.hidden.columns, width);
    const hasText = new Set(rows.flatMap((cells) => cells.flatMap((it, at) => (it ? at : []))));
    hidden.columns = [...unseen].filter((column) => hasText.delete(column)).length;
    if (hasText.size === 0) return [];

    // A margin on the left could push the cards past the columns that the reader looks at.
    const left = Math.min(...hasText);
    const content = rows.map((cells) =>
      cells.map((it, at) => (unseen.has(at) ? "" : it)).slice(left),
    );
    return [{ name: this.#name, content, ...(hidden.rows + hidden.columns > 0 && { hidden }) }];
  }
}

function places(runs: [first: number, length: number][], end: number): Set<number> {
  const all = new Set<number>();
  let place = 0;
  for (const [first, length] of runs.sort((a, b) => a[0] - b[0]))
    for (place = Math.max(place, first); place < Math.min(first + length, end); place++)
      all.add(place);
  return all;
}
