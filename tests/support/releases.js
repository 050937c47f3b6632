// What each release's own build answered and stored. The record.js beside the samples made them.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const MIGRATIONS = new URL("../../migrations/", import.meta.url);
/** The number of the last migration that each release had. */
export const LAST_MIGRATION = { 1: 2, 2: 6 };

export function recorded(release, name) {
  const file = new URL(`../samples/release-${release}/${name}.json.gz`, import.meta.url);
  return JSON.parse(gunzipSync(readFileSync(file)));
}

/** Puts a release's rows into `db`, in place of any that have their keys. */
export async function restoreRows(db, release) {
  for (const [table, rows] of Object.entries(recorded(release, "database"))) {
    const columns = Object.keys(rows[0]);
    const sql = `REPLACE INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`;
    await db.batch(rows.map((row) => db.prepare(sql).bind(...Object.values(row))));
  }
}

/** Migrates an empty database as a deploy would. Given a release, it takes in that one's rows on the way. */
export async function migrate(db, release) {
  const files = readdirSync(MIGRATIONS).sort();
  for (const [place, file] of files.entries()) {
    await db.prepare(readFileSync(new URL(file, MIGRATIONS), "utf8")).run();
    if (place + 1 === LAST_MIGRATION[release]) await restoreRows(db, release);
  }
}

/** Puts a club's rows into its Durable Object. */
export async function restoreClub(club, rows) {
  const table =
    "ledger (member INTEGER NOT NULL, name TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (name, member))";
  await club.inspect({ sql: `CREATE TABLE IF NOT EXISTS ${table}` });
  for (const { member, name, json } of rows)
    await club.inspect({
      sql: "REPLACE INTO ledger VALUES (?, ?, ?)",
      values: [member, name, json],
    });
}
