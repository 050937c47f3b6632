// Rewrites an export of the database so that D1 takes it back. An export has a statement for each
// row, D1 refuses one over 100,000 bytes, and a chunk of long cards or a synced copy can be larger.
// Plain JavaScript, since a host runs it by hand on whatever Node is there.
import { readFileSync, writeFileSync } from "node:fs";

/** The tables with long rows, by their keys' columns. `data` is the last column of each. */
const LONG = {
  "deck, list, number":
    /^(INSERT INTO "?deck_chunks\b.*?VALUES ?\(('\w+','[\w ]+',\d+)),'(.*)'\);$/s,
  id: /^(INSERT INTO "?sync_copies\b.*?VALUES ?\(('\w+').*),'([^']*)'\);$/s,
};
/** At most 80,000 bytes, and never half of an escaped quote. */
const PIECE = /(?:[^']|''){1,20000}/gu;

const [from, to] = process.argv.slice(2);
if (!from || !to) {
  console.error("Name the export and the file to write, as in: backup.sql restore.sql");
  process.exit(1);
}
writeFileSync(to, readFileSync(from, "utf8").split("\n").flatMap(shorten).join("\n"));

/** @param {string} line */
function shorten(line) {
  for (const [columns, row] of Object.entries(LONG)) {
    const [, insert = "", key, data] = line.match(row) ?? [];
    if (!data) continue;
    const [first, ...rest] = data.match(PIECE) ?? [];
    const update = `UPDATE ${insert.match(/INTO "?(\w+)/)?.[1]} SET data = data ||`;
    const where = `WHERE (${columns}) = (${key})`;
    return [`${insert},'${first}');`, ...rest.map((piece) => `${update} '${piece}' ${where};`)];
  }
  return [line];
}
