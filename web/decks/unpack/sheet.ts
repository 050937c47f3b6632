/** A workbook's sheet, an Anki deck or a whole document. */
export interface Sheet {
  name: string;
  /** Rows of cells, or else a file for the reader: Anki's text export, or Markdown. */
  content: string | string[][];
  /** How many rows and columns with text were left out because the sheet hides them. */
  hidden?: { rows: number; columns: number };
}

/** What the worker tells the page. */
export type Reply = { sheets: Sheet[] } | { refusal: string };
