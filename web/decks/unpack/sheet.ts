/** A workbook's sheet, an Anki deck or a whole document. */
export interface Sheet {
  name: string;
  /** A file for the reader: tab-separated under Anki's header lines, or Markdown. */
  text: string;
}

/** What the worker tells the page. */
export type Reply = { sheets: Sheet[] } | { refusal: string };

export function tabSeparated(cells: string[]): string {
  // A line that starts with # could pass for a header line.
  const quoted = (cell: string) =>
    /^#|["\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  return cells.map(quoted).join("\t");
}
