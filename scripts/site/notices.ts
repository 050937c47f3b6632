import { readFileSync } from "node:fs";
import { IS_PACKAGE } from "../lib/places.ts";

/** An installed package's libraries may lie anywhere, so it brings this with it. */
export const PACKED_NOTICES = "dist/notices.txt";

export function notices(): string {
  if (IS_PACKAGE) return readFileSync(PACKED_NOTICES, "utf8");
  const sources = {
    Daydeck: "LICENSE",
    "SCOWL, for the dictionary": "content/notices/scowl.txt",
    "word-list, for the dictionary": "content/notices/word-list.txt",
    "an-array-of-spanish-words, for the Spanish dictionary": "content/notices/spanish-words.txt",
    "wordfreq, for the dictionary": "content/notices/wordfreq.txt",
    "Fraunces, the face of headings": "node_modules/@fontsource/fraunces/LICENSE",
    "Outfit, the face of text": "node_modules/@fontsource-variable/outfit/LICENSE",
    "ts-fsrs, for study": "node_modules/ts-fsrs/LICENSE",
    "srs-kit, for study": "node_modules/@open-spaced-repetition/srs-kit/LICENSE",
    "Unicode CLDR, for the alphabets": "content/notices/cldr.txt",
    "cuss, for the names that are refused": "content/notices/cuss.txt",
    "idb, for drafts and study": "node_modules/idb/LICENSE",
    "uqr, for QR codes": "node_modules/uqr/LICENSE",
    "zip.js, for workbooks, documents and Anki packages": "node_modules/@zip.js/zip.js/LICENSE",
    "saxes, for workbooks and documents": "content/notices/saxes.txt",
    "xmlchars, for workbooks and documents": "node_modules/xmlchars/LICENSE",
    "dingbat-to-unicode, for workbooks and documents": "node_modules/dingbat-to-unicode/LICENSE",
    "numfmt, for workbooks": "node_modules/numfmt/LICENSE",
    "fzstd, for Anki packages": "node_modules/fzstd/LICENSE",
    "sql.js, for Anki packages": "node_modules/sql.js/LICENSE",
  };
  return Object.entries(sources)
    .map(([name, path]) => `# ${name}\n\n${readFileSync(path, "utf8")}`)
    .join("\n\n");
}
