// No request's cost grows with the site's age. `npm run bench -- old` has the same at full size.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { test } from "node:test";
import { AgeingSite } from "../../scripts/bench/old-site.ts";
import { bodyOf, openApi, TODAY } from "../support/api.js";
import { SPANISH, toFile } from "../support/cards.js";
import { HOST_KEY } from "../support/site.js";

const api = await openApi();
const site = new AgeingSite(api);
const count = async (table) => (await api.rows(`SELECT count(*) AS n FROM ${table}`))[0].n;

test("deleting or replacing a deck leaves its results to the sweep, which takes a few at a time", async () => {
  for (const method of ["DELETE", "PUT"])
    assert.equal(await site.rowsToEnd(method, 10), await site.rowsToEnd(method, 1));
  const left = [];
  for (let hour = 0; hour < 4; hour++) {
    await api.runSchedule();
    left.push(await count("tallies"));
  }
  assert.deepEqual([left, await count("stale_tallies")], [[416, 216, 16, 0], 0]);
});

test("new cards' results stand apart from the old ones', before the sweep and after it", async () => {
  const deck = await api.save(toFile(SPANISH));
  async function playAndCount() {
    await api.move(await api.start({ game: "hangman", theme: deck.id, date: TODAY }), "give_up");
    await api.settle();
    return bodyOf(await api.get(`/api/results?game=hangman&theme=${deck.id}&date=${TODAY}`)).played;
  }
  assert.deepEqual([await playAndCount(), await playAndCount()], [1, 2]);
  bodyOf(await api.replace(deck, toFile(SPANISH.slice(1))));
  assert.equal(await playAndCount(), 1);
  await api.runSchedule();
  assert.equal(await playAndCount(), 2);
});

test("a member's board reads no more for past tasks", async () => {
  assert.equal(await site.rowsOfBoard(20), await site.rowsOfBoard(1));
});

test("the host's list reads no more for more decks", async () => {
  const few = await site.rowsOfHostsList(100, HOST_KEY);
  assert.ok((await site.rowsOfHostsList(2000, HOST_KEY)) <= few + 5);
});

test("a deal reads a part of a deck's history, and its old dates are dealt from the whole", async () => {
  const bytes = await site.bytesOfDeal(120);
  const [{ id, whole }] = await api.rows(
    "SELECT id, length(outline) AS whole FROM decks WHERE recent IS NOT NULL",
  );
  assert.ok(bytes < whole / 3, `${bytes} bytes of ${whole}`);

  const dates = ["2026-06-20", "2026-10-10", "2026-10-12", "2026-10-13"];
  const deal = async (date) => api.answerOf(await api.start({ game: "hangman", theme: id, date }));
  const answers = await Promise.all(dates.map(deal));
  // As if an older release had written the deck since.
  await api.rows(
    "UPDATE decks SET writes = writes + 1, recent = json_set(recent, '$.outline.lists', json('{}')) WHERE id = ?",
    id,
  );
  assert.deepEqual(await Promise.all(dates.map(deal)), answers);
});

test("on upgrading, a deck from before plays were noted gets the date of its last result", () => {
  const database = new DatabaseSync(":memory:");
  for (const path of globSync("migrations/*.sql").sort()) {
    database.exec(readFileSync(path, "utf8"));
    if (path.includes("0004")) {
      database.exec(`INSERT INTO decks (id, key_hash, name, first_day, format, outline, bytes)
        VALUES ('old', '', '', '2026-01-01', 1, '{}', 1);
        INSERT INTO tallies VALUES ('old', '2026-03-01', 'word', '3', 1)`);
    }
  }
  const row = database.prepare("SELECT last_played, decks FROM decks, deck_storage").get();
  assert.deepEqual({ ...row }, { last_played: "2026-03-01", decks: 1 });
});
