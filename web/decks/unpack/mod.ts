// Workbooks, documents and Anki packages become text for the reader. This is the page's side:
// the libraries are in a worker, which is fetched when a file needs it.
import * as t from "#text/unpack.ts";
import type { Reply, Sheet } from "./sheet.ts";
import workerUrl from "./worker.ts?worker";

const ZIP_SIGNATURE = "PK\x03\x04";
/** Only for a file that gets past every limit, or a connection that stalls. */
const MOST_MINUTES = 2;

export async function isPacked(file: Blob): Promise<boolean> {
  return (await file.slice(0, ZIP_SIGNATURE.length).text()) === ZIP_SIGNATURE;
}

/** At least one sheet, or an error whose message is fit to show. */
export function unpack(file: Blob): Promise<Sheet[]> {
  const worker = new Worker(workerUrl);
  let timer: number;
  return new Promise<Sheet[]>((resolve, reject) => {
    const refuse = (message: string) => reject(new Error(message));
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      "sheets" in data ? resolve(data.sheets) : refuse(data.refusal);
    worker.onerror = (event) => {
      event.preventDefault();
      refuse(t.theToolsThatOpenThisFile);
    };
    timer = window.setTimeout(
      () => refuse(t.thisFileDidntOpen(MOST_MINUTES)),
      MOST_MINUTES * 60_000,
    );
    worker.postMessage(file);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}
