import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { inSite } from "../lib/places.ts";
import { isDeckId } from "../lib/settings.ts";
import type { Config } from "./config.ts";
import { wrangler, wranglerJson } from "./wrangler.ts";

const PENDING_FILE = inSite(".wrangler/pending-migrations.sql");
/** The table in which "wrangler d1 migrations" keeps its record, so that the two agree. */
const LEDGER = `CREATE TABLE IF NOT EXISTS d1_migrations (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT UNIQUE,
  applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
)`;

/**
 * Wrangler could create the database as it deploys, but the code would then go live before its
 * tables, and wrangler.toml would gain an id. One that exists already is found by its name.
 */
export function ensureDatabase({ database, settings: { jurisdiction } }: Config): void {
  if (database.id && !jurisdiction) return;
  type Listed = { name: string; uuid: string; jurisdiction?: string };
  const existing = wranglerJson<Listed[]>("d1", "list", "--json").find(({ name, uuid }) =>
    database.id ? uuid === database.id : name === database.name,
  );
  if (existing && jurisdiction && existing.jurisdiction !== jurisdiction) {
    throw new Error(
      `JURISDICTION is "${jurisdiction}", but the database "${existing.name}" is not kept there. ` +
        `Make one with "d1 create" and "--jurisdiction ${jurisdiction}", or name one that doesn't exist yet.`,
    );
  }
  if (existing || database.id) return;
  wrangler("d1", "create", database.name, ...(jurisdiction && ["--jurisdiction", jurisdiction]));
  console.log("Daydeck finds the database by its name, so that snippet is not needed.");
}

/**
 * Applies the pending migrations, all or none, as a file import. "wrangler d1 migrations apply"
 * sends them to D1's query endpoint instead, which can cut a trigger at its inner semicolon.
 */
export function migrate({ database }: Config): void {
  const applied = appliedMigrations(database.name);
  const pending = readdirSync("migrations")
    .filter((name) => name.endsWith(".sql") && !applied.includes(name))
    .sort();
  console.log(`Migrations to apply: ${pending.join(", ") || "none"}.`);
  if (pending.length === 0) return;

  mkdirSync(dirname(PENDING_FILE), { recursive: true });
  writeFileSync(PENDING_FILE, pending.map(withLedgerEntry).join("\n"));
  wrangler("d1", "execute", database.name, "--remote", "--yes", "--file", PENDING_FILE);
}

/** A home deck must be saved on the site before it is named. */
export function checkHomeDeck({ database, settings: { homeTheme, words } }: Config): void {
  if (words || !isDeckId(homeTheme)) return;
  const sql = `SELECT name FROM decks WHERE id = '${homeTheme}' AND upload IS NULL`;
  if (namesFrom(database.name, sql).length > 0) return;
  throw new Error(
    `HOME_THEME in wrangler.toml is ${homeTheme}, but the site has no such deck. ` +
      "Deploy without it, save the deck on the live site, and then give its id.",
  );
}

function appliedMigrations(database: string): string[] {
  return namesFrom(database, `${LEDGER}; SELECT name FROM d1_migrations`);
}

function namesFrom(database: string, sql: string): string[] {
  type Replies = { results: { name: string }[] }[];
  const query = ["--command", sql];
  const replies = wranglerJson<Replies>("d1", "execute", database, "--remote", "--json", ...query);
  return replies.flatMap(({ results }) => results).map(({ name }) => name);
}

function withLedgerEntry(name: string): string {
  const sql = readFileSync(`migrations/${name}`, "utf8");
  return `${sql}\nINSERT INTO d1_migrations (name) VALUES ('${name.replaceAll("'", "''")}');\n`;
}
