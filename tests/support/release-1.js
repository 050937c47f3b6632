// What release 1's own build answered and stored. tests/samples/release-1/record.js made it.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

export function recorded(name) {
  const file = new URL(`../samples/release-1/${name}.json.gz`, import.meta.url);
  return JSON.parse(gunzipSync(readFileSync(file)));
}

/** Puts release 1's rows into `db`, in place of any that have their keys. */
export async function restoreDatabase(db) {
  for (const [table, rows] of Object.entries(recorded("database"))) {
    const columns = Object.keys(rows[0]);
    const sql = `REPLACE INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`;
    await db.batch(rows.map((row) => db.prepare(sql).bind(...Object.values(row))));
  }
}
