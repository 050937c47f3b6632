import { download } from "./forms.ts";

/**
 * Saves one of the API's CSV files, in which every cell is quoted, as UTF-16 with tabs. Excel opens that in
 * columns anywhere, while most of Europe's splits a CSV at semicolons.
 */
export async function downloadTable(name: string, csv: Blob): Promise<void> {
  const cells = /("(?:[^"]|"")*")(,?)/g;
  const text = `\uFEFF${(await csv.text()).replace(cells, (_, cell, comma) => cell + (comma && "\t"))}`;
  const units = Uint16Array.from({ length: text.length }, (_, at) => text.charCodeAt(at));
  download(`${name}.csv`, new Blob([units], { type: "text/csv;charset=utf-16le" }));
}
