import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { Machine } from "./support/machine.js";

const LONGEST_STATEMENT = 100_000;

test("a prepared export restores long chunks and copies unchanged, in statements that D1 takes", (t) => {
  const chunks = ["[]", "'".repeat(70_001), `a${"🦉".repeat(60_000)}`, "');\u2028".repeat(30_000)];
  const insert = 'INSERT INTO "deck_chunks" ("deck","list","number","data") VALUES';
  const copy = "a+/9".repeat(220_000);
  const backup = [
    readFileSync("migrations/0001_decks.sql", "utf8"),
    "CREATE TABLE sync_copies (id PRIMARY KEY, key_hash, etag, bytes, used_on, swept_from, data);",
    `INSERT INTO "sync_copies" VALUES('c1','hash','1',9,'2026-01-01','2026-01-01','${copy}');`,
    "INSERT INTO decks VALUES('a1','hash','Birds','2026-01-01',1,'{}',0);",
    ...chunks.map((data, n) => `${insert}('a1','cards',${n},'${data.replaceAll("'", "''")}');`),
  ];
  const machine = new Machine(t);
  machine.write("backup.sql", backup.join("\n"));

  const files = ["backup.sql", "restore.sql"].map((name) => machine.path(name));
  execFileSync(process.execPath, ["scripts/deploy/prepare-restore.js", ...files]);

  const sql = machine.read("restore.sql");
  assert.ok(sql.split("\n").every((line) => Buffer.byteLength(line) < LONGEST_STATEMENT));
  const database = new DatabaseSync(":memory:");
  database.exec(sql);
  const rows = database.prepare("SELECT data FROM deck_chunks ORDER BY number").all();
  assert.deepEqual(rows.flatMap(Object.values), chunks);
  assert.equal(database.prepare("SELECT data FROM sync_copies").get().data, copy);
});
