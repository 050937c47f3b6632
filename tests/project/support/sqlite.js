// A SQLite database as plain data, which can be compared and copied.
import { DatabaseSync } from "node:sqlite";

export function dump(sqlite) {
  const all = (sql) =>
    sqlite
      .prepare(sql)
      .all()
      .map((row) => ({ ...row }));
  const schema = all("SELECT type, name, sql FROM sqlite_schema WHERE name NOT LIKE 'sqlite_%'");
  const tables = schema.filter(({ type }) => type === "table");
  const rows = Object.fromEntries(tables.map(({ name }) => [name, all(`SELECT * FROM ${name}`)]));
  return { schema, rows };
}

export function load({ schema, rows }) {
  const sqlite = new DatabaseSync(":memory:");
  // Triggers come last, or they would count each row again.
  for (const { type, sql } of schema) if (type !== "trigger") sqlite.exec(sql);
  insertRows(sqlite, rows);
  for (const { type, sql } of schema) if (type === "trigger") sqlite.exec(sql);
  return sqlite;
}

export function insertRows(sqlite, tables) {
  for (const [table, rows] of Object.entries(tables)) {
    for (const row of rows) {
      const columns = Object.keys(row);
      const sql = `REPLACE INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`;
      sqlite.prepare(sql).run(...Object.values(row));
    }
  }
}
