// Unpacks one file off the page's thread. Ending the worker gives back all of its memory.
import sqliteUrl from "sql.js/dist/sql-wasm-browser.wasm";
import { sheetsIn } from "./formats.ts";
import type { Reply } from "./sheet.ts";

self.onmessage = async ({ data: file }: MessageEvent<Blob>) => {
  const { locale } = new Intl.DateTimeFormat().resolvedOptions();
  const reply: Reply = await sheetsIn(file, { locale, sqliteUrl }).then(
    (sheets) => ({ sheets }),
    (error: Error) => ({ refusal: error.message }),
  );
  self.postMessage(reply);
};
