// The host's file of words, as `npm start` and the deploy send it.
import assert from "node:assert/strict";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, beforeEach, test } from "node:test";
import { sendWords } from "../../scripts/words/send.ts";
import { bodyOf, openApi, TODAY } from "../support/api.js";
import { HOST_KEY } from "../support/site.js";

const api = await openApi();

const folder = mkdtempSync(join(tmpdir(), "daydeck-words-"));
after(() => rmSync(folder, { recursive: true }));
const site = { url: api.url, hostKey: HOST_KEY, record: join(folder, "record.json") };
const cardsOf = (words) =>
  words.split(" ").map((front) => ({ front, back: `Clue ${[...front].reverse().join("")}` }));

beforeEach((t) => {
  t.mock.method(console, "log", () => {});
  return api.setVars({ WORDS: "words.txt" });
});

test("a new list that happens to keep a word is whole in today's puzzles", async () => {
  await sendWords({ name: "Ours", cards: cardsOf("storm cloud frost sleet breeze") }, site);
  await sendWords({ name: "Ours", cards: cardsOf("storm trout perch bream tench") }, site);
  const { rounds } = await api.start({ game: "quiz", date: TODAY });
  assert.equal(rounds, 5);
});

test("a record in format 1 tells a word that left the file from one that was never in it", async () => {
  const cards = ["otter=It swims", "heron=It wades", "stoat=It hunts"]
    .map((line) => line.split("="))
    .map(([front, back]) => ({ front, back }));
  await sendWords({ name: "Ours", cards }, site);

  copyFileSync("tests/samples/words-record-1.json", site.record);
  await sendWords({ name: "Ours", cards: cards.slice(0, 1) }, site);
  const { id, key } = bodyOf(
    await api.post("/api/host/words", {}, { authorization: `Bearer ${HOST_KEY}` }),
  );
  const list = bodyOf(await api.get(`/api/decks/${id}/cards`, { authorization: `Bearer ${key}` }));
  assert.deepEqual(
    list.cards.map(({ front }) => front),
    ["otter", "stoat"],
  );
});
