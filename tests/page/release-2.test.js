// Release 2's keys, settings and study. players.test.js and history.test.js open its games and clubs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { hostKey } from "../../web/store/host-key.ts";
import { myDecks } from "../../web/store/my-decks.ts";
import { hostedRooms, seats } from "../../web/store/rooms.ts";
import { settings } from "../../web/store/settings.ts";
import { upgradeClubs } from "../../web/store/upgrade-clubs.ts";
import { openProgress } from "../../web/study/progress.ts";
import { standingOf } from "../../web/study/schedule.ts";
import { recorded } from "../support/releases.js";
import { importHistory, newStorage } from "./storage.js";

const { now, deck, cards, storage, exported } = JSON.parse(
  readFileSync(new URL("../samples/release-2/keys.json", import.meta.url)),
);

function assertStudied() {
  const questions = openProgress(deck.id, { cards }).filter(({ side }) => side === "front");
  const standings = questions.slice(0, 3).map(({ memory }) => standingOf(memory, now));
  assert.deepEqual(standings, ["learned", "weak", "new"]);
}

test("release 2's browser keeps its keys, seats, settings and study", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now });
  Object.assign(newStorage(), recorded(2, "storage"), storage);
  upgradeClubs();
  const { code, key, seat } = recorded(2, "objects").room;
  assert.deepEqual(myDecks(), [deck]);
  assert.deepEqual([hostedRooms.find(code).key, seats.find(code).key], [key, seat]);
  assert.equal(hostKey.read().key, "h".repeat(64));
  assert.deepEqual(settings(), { scheme: "dark", hard: true });
  assertStudied();
});

test("the study that release 2 exported fits the same cards", async (t) => {
  t.mock.timers.enable({ apis: ["Date"], now });
  newStorage();
  await importHistory(JSON.stringify(exported));
  assertStudied();
});
