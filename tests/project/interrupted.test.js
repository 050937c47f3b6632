// The upgrade from release 2, cut off before and after each step, and run again on a later date.
import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { test } from "node:test";
import { LAST_MIGRATION, recorded } from "../support/releases.js";
import { Cloudflare } from "./support/cloudflare.js";
import { cutsOf, reopen } from "./support/cuts.js";
import { HOST_KEY, installReleaseTwo, MIGRATIONS } from "./support/old-site.js";
import { BACKUP, clone, HOST_KEY_FILE } from "./support/scenario.js";

/** The time of each deploy, and the first date that has not opened by then. */
const FIRST = { time: "2027-01-05T12:00:00Z", free: "2027-01-07" };
const SECOND = { time: "2027-01-20T12:00:00Z", free: "2027-01-22" };
const STORED = recorded(2, "database");
const PRUNED = STORED.decks.find(({ name }) => name === "pruned").id;

function withAllContent(checkout) {
  for (const path of ["content/es/themes", "content/groups", "content/minis"])
    cpSync(path, checkout.path(path), { recursive: true });
  return checkout;
}

/** The bindings, by name, of each version that has served. Oldest first. */
function served({ versions, deployments }) {
  return deployments.map(({ versions: [{ version_id }] }) => {
    const { bindings } = versions.find(({ id }) => id === version_id).resources;
    return Object.fromEntries(bindings.map((binding) => [binding.name, binding]));
  });
}

/** Every version has dealt alike, and edition 3 begins on `date` in all but release 2. */
function assertSamePuzzles(account, date) {
  const [old, ...newer] = served(account);
  for (const bindings of newer) {
    for (const name of [
      "PUZZLE_SECRET",
      "HOST_KEY",
      "FIRST_DAY",
      "EDITION_2",
      "DB",
      "CLUBS",
      "ROOMS",
    ])
      assert.deepEqual(bindings[name], old[name]);
    assert.equal(bindings.EDITION_3.text, date);
  }
  assert.deepEqual([account.classes, account.migrationTag], [["Club", "Room"], "rooms"]);
}

/** A migration erases two removed cards of one deck. All else that release 2 stored is as it was. */
function essentials(tables) {
  const cardsOf = ({ number, data }) =>
    JSON.parse(data).flatMap(([front, back], place) =>
      [2, 149].includes(number * 100 + place) ? [] : [[front, back]],
    );
  const pruned = {
    decks: ({ format, outline, bytes, ...rest }) => rest,
    deck_chunks: (row) => (row.list === "cards" ? { ...row, data: cardsOf(row) } : row),
  };
  return Object.entries(STORED).map(([table, [first]]) =>
    tables[table].map((whole) => {
      const row = Object.fromEntries(Object.keys(first).map((column) => [column, whole[column]]));
      return (row.deck ?? row.id) === PRUNED ? pruned[table](row) : row;
    }),
  );
}

function assertDataIsWhole(account, before) {
  const { rows } = account.database.contents;
  assert.deepEqual(essentials(rows), essentials(before.database.contents.rows));
  assert.equal(
    rows.deck_storage[0].used,
    rows.decks.reduce((sum, { bytes }) => sum + bytes, 0),
  );
  const applied = rows.d1_migrations.map(({ name }) => name);
  const isMigrated = "deck_plans" in rows;
  assert.deepEqual(applied, isMigrated ? MIGRATIONS : MIGRATIONS.slice(0, LAST_MIGRATION[2]));
  assert.ok(isMigrated || served(account).length === 1, "the new code has its tables");
}

function assertFinished(checkout, before, date) {
  const account = checkout.cloudflare.save();
  assertSamePuzzles(account, date);
  assertDataIsWhole(account, before);
  assert.equal(account.deployments.at(-1).versions[0].version_id, account.versions.at(-1).id);
  for (const name of ["observability", "workersDev", "schedules"])
    assert.deepEqual(account[name], before[name]);
  const backedUp = Object.values(served(account).at(-1))
    .filter(({ name }) => /^(PUZZLE_SECRET|EDITION_|DEALT_)/.test(name))
    .map(({ name, text }) => [name, text]);
  assert.deepEqual(JSON.parse(checkout.read(BACKUP)), Object.fromEntries(backedUp));
  assert.equal(checkout.read(HOST_KEY_FILE).trim(), HOST_KEY.text);
  assert.deepEqual(checkout.cloudflare.strays, []);
}

test("the upgrade from release 2", { concurrency: 2 }, async (t) => {
  const checkout = withAllContent(clone(await Cloudflare.start(), t));
  installReleaseTwo(checkout);
  const before = checkout.cloudflare.save();
  checkout.setTime(FIRST.time);
  const [untouched, ...cuts] = await cutsOf(checkout);
  assertFinished(checkout, before, FIRST.free);
  // The deploy above is the one that follows a cut this early.
  assert.deepEqual(untouched.state.account, before);
  assert.deepEqual(
    cuts.map(({ moments }) => moments[0]),
    [
      "after POST /d1/database/*/import",
      "after POST /workers/assets/upload",
      "after POST /workers/scripts/daydeck/versions",
      "after POST /workers/scripts/daydeck/deployments",
    ],
  );

  const resumed = cuts.map((cut) =>
    t.test(`can be cut off from just ${cut.moments[0]} until ${cut.moments.at(-1)}`, async (t) => {
      const { account, files } = cut.state;
      assertSamePuzzles(account, FIRST.free);
      assertDataIsWhole(account, before);
      assert.deepEqual(files, untouched.state.files);

      const again = withAllContent(await reopen(cut, t));
      again.setTime(SECOND.time);
      const { ok, output } = await again.deploy();
      assert.ok(ok, output);
      assert.deepEqual(again.cloudflare.changes, ["upload"]);
      // Dates that opened on release 2 meanwhile keep its puzzles.
      assertFinished(again, before, served(account).length > 1 ? FIRST.free : SECOND.free);
    }),
  );
  await Promise.all(resumed);
});
