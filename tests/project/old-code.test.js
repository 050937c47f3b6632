// Release 2 serves on the migrated tables until the upload, and for longer if the deploy is cut off.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { CHANGE, READ, statements } from "../samples/release-2/statements.js";
import { LAST_MIGRATION, recorded } from "../support/releases.js";
import { databaseOf, MIGRATIONS } from "./support/old-site.js";

const { decks } = recorded(2, "database");
const named = (name) => decks.find((deck) => deck.name === name);

function migrated(sqlite = databaseOf(2)) {
  for (const name of MIGRATIONS.slice(LAST_MIGRATION[2]))
    sqlite.exec(readFileSync(`migrations/${name}`, "utf8"));
  return sqlite;
}

/** Some versions of node:sqlite bind `?1` only by name. */
function run(sqlite, sql, ...values) {
  let count = 0;
  const statement = sqlite.prepare(sql.replace(/\?(\d*)/g, (_, n) => `:v${n || ++count}`));
  return statement.all(Object.fromEntries(values.map((value, n) => [`v${n + 1}`, value])));
}

test("each of release 2's statements does the same on the migrated tables", () => {
  const [old, copy] = [databaseOf(2), databaseOf(2)];
  for (const sqlite of [old, copy]) run(sqlite, "DELETE FROM decks WHERE name = 'pruned'");
  const now = migrated(copy);
  for (const statement of statements(named("spanish"))) {
    const [sql] = statement;
    const rows = run(old, ...statement);
    assert.deepEqual(run(now, ...statement), rows, sql);
    const [before, after] = [old, now].map((sqlite) => run(sqlite, "SELECT changes()"));
    if (rows.length === 0) assert.deepEqual(after, before, sql);
  }
});

test("only a deck with erased cards has a format that release 2 won't open", () => {
  const sqlite = migrated();
  const closed = decks.filter(({ id }) => run(sqlite, READ, id)[0].format > 2);
  assert.deepEqual(closed, [named("pruned")]);
});

test("release 2 can't remove a card once the migration has erased the others, since it would keep the text", () => {
  const { id, key_hash, name, first_day, bytes, outline } = named("spanish");
  const pruned = JSON.stringify({ ...JSON.parse(outline), removed: 1 });
  const remove = (sqlite, format) =>
    run(sqlite, CHANGE, id, key_hash, name, first_day, format, pruned, bytes, 2, 1, 2, null);
  assert.throws(() => remove(migrated(), 2), /upgrade_unfinished/);
  assert.doesNotThrow(() => remove(migrated(), 3));
});
