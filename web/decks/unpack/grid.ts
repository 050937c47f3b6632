import * as t from "#text/unpack.ts";
import { MOST_COLUMNS, MOST_ROWS, type TextBudget, tooLarge } from "./limits.ts";
import { type Sheet, tabSeparated } from "./sheet.ts";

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

  /** Nothing, if the sheet is empty. Margins above and to the left are dropped. */
  toSheets(): Sheet[] {
    let [left, right] = [MOST_COLUMNS, 0];
    for (const cells of this.#rows) {
      if (!cells?.some(Boolean)) continue;
      left = Math.min(left, cells.findIndex(Boolean));
      right = Math.max(right, cells.length);
    }
    if (right === 0) return [];

    // A lone column is a typed list. Its lines may be whole cards, as in `cat - gato`.
    const isList = right - left === 1;
    const lines = Array.from(this.#rows, (cells) => {
      if (!cells?.some(Boolean)) return "";
      if (isList) return cells.join("").replace(/\s+/g, " ");
      this.#budget.spend(right - cells.length);
      return tabSeparated(cells.slice(left)) + "\t".repeat(right - cells.length);
    });
    const header = isList ? [] : ["#separator:tab", "#html:false"];
    const text = [...header, ...lines.slice(lines.findIndex(Boolean)), ""].join("\n");
    return [{ name: this.#name, text }];
  }
}
