import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { keepClub } from "../../web/store/clubs.ts";
import { categoryOf, finishedGames } from "../../web/store/finished.ts";
import { monthSlot, record } from "../../web/store/history.ts";
import { keepDeck } from "../../web/store/my-decks.ts";
import { streakOf } from "../../web/store/streak.ts";
import { exportFile } from "../../web/store/transfer.ts";
import { recorded } from "../support/releases.js";
import { importHistory, newStorage, useStorage } from "./storage.js";

const DAY = "2026-12-25";
const outcomes = () => [...finishedGames().values()].map(({ outcome }) => outcome);

function device(outcome, time) {
  const storage = newStorage();
  const at = time ? Date.parse(`${DAY}T${time}Z`) : 0;
  record({
    day: DAY,
    game: "word",
    theme: "food",
    puzzle: DAY,
    outcome,
    variant: "",
    at,
    revision: 1,
  });
  return { storage, file: exportFile() };
}

for (const [when, first, second] of [
  ["the earlier", ["lost", "08:00"], ["2", "09:00"]],
  ["one from before times were kept", ["lost"], ["2", "09:00"]],
  ["the same one, if neither has a time", ["4"], ["lost"]],
]) {
  test(`of two endings on one day, both devices keep ${when}`, async () => {
    const [a, b] = [device(...first), device(...second)];
    for (const [here, there, corrected] of [
      [a, b, 0],
      [b, a, 1],
      [b, a, 0],
    ]) {
      useStorage(here.storage);
      assert.deepEqual(await importHistory(there.file), { added: 0, corrected });
      assert.deepEqual(outcomes(), [first[0]]);
    }
  });
}

test("a history in format 2 imports whole, and exports as it came", async () => {
  newStorage();
  const sample = readFileSync(new URL("../samples/history-2.json", import.meta.url), "utf8");
  assert.deepEqual(await importHistory(sample), { added: 5, corrected: 0 });
  assert.deepEqual(JSON.parse(exportFile()).months, JSON.parse(sample).months);
});

test("a daily that was stored as won early is read as won on its date", () => {
  newStorage();
  monthSlot("2026-12").write(["31 word food 2027-01-01 3"]);
  const [game] = finishedGames().values();
  assert.deepEqual([game.day, categoryOf(game)], ["2027-01-01", "daily"]);
});

test("a win dated ahead never shortens a streak", () => {
  const current = (...days) =>
    streakOf(
      days.map((day) => `2026-12-${day}`),
      DAY,
    ).current;
  assert.equal(current(22, 23, 24, 26), 4);
  assert.equal(current(22, 23, 24, 25, 26), 5);
  assert.equal(current(21, 22, 26), 1);
  assert.equal(current(21, 22), 0);
});

for (const [version, text] of [
  [3, readFileSync(new URL("../samples/history-3-clubs.json", import.meta.url), "utf8")],
  [3, JSON.stringify(recorded(2, "history"))],
  [4, readFileSync(new URL("../samples/history-4.json", import.meta.url), "utf8")],
]) {
  test(`a version ${version} history imports whole, and is exported with all that it had`, async () => {
    newStorage();
    await importHistory(text);
    const exported = JSON.parse(exportFile());
    for (const [name, part] of Object.entries({ ...JSON.parse(text), version: 4 }))
      assert.deepEqual(exported[name], part, name);
  });
}

test("the keys of decks and clubs move with the history", async () => {
  const [id, key] = ["a".repeat(32), "b".repeat(64)];
  newStorage();
  keepDeck({ id, key, name: "Unit 3" });
  keepClub({ id, name: "Class 7", theme: null, ownerKey: key });
  const [here, file] = [{ ...localStorage }, exportFile()];
  newStorage();
  await importHistory(file);
  assert.deepEqual({ ...localStorage }, here);

  const storage = newStorage();
  await assert.rejects(importHistory(file.replace(key, "b")), /its keys can’t be read/);
  assert.deepEqual(Object.keys(storage), []);
});
