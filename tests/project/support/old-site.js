// A site as an earlier release's deploy left it.
import { readdirSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { LAST_MIGRATION, recorded } from "../../support/releases.js";
import { BACKUP, FIRST_DAY, HOST_KEY_FILE, SECRET } from "./scenario.js";
import { insertRows } from "./sqlite.js";

export const MIGRATIONS = readdirSync("migrations").sort();
export const ORIGIN = "https://daydeck.example.workers.dev";
export const HOST_KEY = { name: "HOST_KEY", type: "secret_text", text: "h".repeat(64) };
/** Release 2's date for its edition, and its record of what it dealt. */
const DEALING = JSON.parse(readFileSync("tests/samples/release-2/variables.json", "utf8"));

const VARIABLES = {
  ...DEALING,
  SITE_URL: ORIGIN,
  DECK_STORAGE_MB: "300",
  ROWS_PER_VISITOR: "4500",
  SITE_NAME: "Daydeck",
  SITE_ICON: "",
  HOME_THEME: "",
  EMBED_ORIGINS: "",
  CREATING: "open",
};

/** A release's tables, with what it had stored. */
export function databaseOf(release) {
  const sqlite = new DatabaseSync(":memory:");
  sqlite.exec("CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY, name TEXT UNIQUE)");
  for (const name of MIGRATIONS.slice(0, LAST_MIGRATION[release])) {
    sqlite.exec(readFileSync(`migrations/${name}`, "utf8"));
    sqlite.prepare("INSERT INTO d1_migrations (name) VALUES (?)").run(name);
  }
  insertRows(sqlite, recorded(release, "database"));
  return sqlite;
}

export function storeRelease(cloudflare, release) {
  const sqlite = databaseOf(release);
  cloudflare.database = { name: "daydeck", uuid: crypto.randomUUID(), sqlite };
  return sqlite;
}

/** Only release 2's variables and secrets, and any `more` bindings. Returns its version. */
export function serveReleaseTwo(cloudflare, more = []) {
  const texts = Object.entries(VARIABLES).map(([name, text]) => ({
    name,
    type: "plain_text",
    text,
  }));
  const version = cloudflare.addVersion([SECRET, HOST_KEY, FIRST_DAY, ...texts, ...more]);
  cloudflare.serve(version);
  return version;
}

/** All of release 2, in the account and in the host's folder. Returns its version. */
export function installReleaseTwo(checkout) {
  const { cloudflare } = checkout;
  checkout.write(BACKUP, JSON.stringify({ PUZZLE_SECRET: SECRET.text, ...DEALING }));
  checkout.write(HOST_KEY_FILE, `${HOST_KEY.text}\n`);
  storeRelease(cloudflare, 2);
  Object.assign(cloudflare, {
    classes: ["Club", "Room"],
    migrationTag: "rooms",
    observability: { enabled: true, redact_query_string: true, logs: { invocation_logs: false } },
    workersDev: { enabled: true, previews_enabled: false },
    schedules: [{ cron: "17 * * * *" }],
  });
  return serveReleaseTwo(cloudflare, [
    { name: "DB", type: "d1", database_id: cloudflare.database.uuid },
    { name: "CLUBS", type: "durable_object_namespace", class_name: "Club" },
    { name: "ROOMS", type: "durable_object_namespace", class_name: "Room" },
  ]);
}
