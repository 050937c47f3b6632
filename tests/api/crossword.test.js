// The crossword through the real Worker. Its rules and grids are tested in tests/rules.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi, TODAY, times } from "../support/api.js";
import { recorded, restoreRows } from "../support/releases.js";

const api = await openApi();
const start = (puzzle = { date: TODAY }) => api.start({ game: "crossword", ...puzzle });
const answersOf = async (view) => (await api.move(view, "give_up")).entries;
const guess = ({ id, answer }) => `${id}:${answer}`;

const sample = (name) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8").trim();
const SAMPLES_SITE = {
  PUZZLE_SECRET: "a test secret that no real site should use",
  FIRST_DAY: "2026-01-01",
};

test("a version 2 token plays on", async () => {
  await api.setVars(SAMPLES_SITE);
  const view = await api.move({ token: sample("crossword-token-2.txt") }, "1a:wasp", {
    elapsed_ms: 0,
  });
  assertFields(view, { status: "playing", hints: [[1, 6]], elapsed_ms: 9000 });
  assert.deepEqual(view.grid.slice(0, 2), ["#wasp#_##", "###_##n#_"]);
  assert.ok(view.entries.every(({ clue }) => clue));
});

test("the Wasm lays out the same grids as the native code", async () => {
  for (const line of sample("crosswords.tsv").split("\n")) {
    const [edition, date, rows] = line.split("\t");
    await api.setVars({
      ...SAMPLES_SITE,
      ...(edition === "2" && { EDITION_2: "2026-01-01" }),
    });
    const view = await start({ date });
    const solved = await api.move(view, (await answersOf(view)).map(guess).join());
    assert.equal(solved.grid.join(" "), rows);
  }
});

test("a daily is solved an entry at a time, with no storage read, and is counted", async () => {
  const answers = await answersOf(await start());
  let view = await start();
  const clues = view.entries.map(({ clue }) => clue);
  const { id, length } = answers[0];
  const cost = await api.costOf(async () => {
    view = await api.play(view, [`hint:${id}`, `${id}:${"z".repeat(length)}`]);
  });
  assert.equal(cost.queries, 0);
  assertFields(view, { last: { id, correct: false }, status: "playing" });
  assert.equal(view.grid.join("").replace(/[#_]/g, ""), answers[0].answer[0]);
  assertProblem(await api.tryMove(view, `${id}:z`), "wrong_length");

  for (const entry of answers) {
    assert.ok(view.entries.every(({ answer }, n) => !answer && view.entries[n].clue === clues[n]));
    await api.advance(60_000);
    view = await api.move(view, guess(entry), { elapsed_ms: entry.id === id ? 50_000 : 0 });
    assert.deepEqual(view.last, { id: entry.id, correct: true });
  }
  assertFields(view, { status: "won", outcome: "1", elapsed_ms: 50_000 });
  assert.match(view.share, /^Daydeck Crossword #\d+ .* 0:50, 1 hint\n\n[⬛🟩\n]*🟨[⬛🟩\n]+$/u);
  await api.settle();
  const results = bodyOf(await api.get(`/api/results?game=crossword&date=${TODAY}`));
  assert.equal(results.distribution[1], 1);
});

test("on a deck a move reads only its own clues", async () => {
  const word = (n) => [...n.toString(6).padStart(5, "0")].map((digit) => "aenrst"[digit]).join("");
  const deck = await api.save(times(3000, (n) => `${word(n)}\t${n} ${"-".repeat(20)}`).join("\n"));
  let view;
  const dealt = await api.costOf(async () => {
    view = await start({ theme: deck.id, seed: "s" });
  });
  const hint = `hint:${view.entries[0].id}`;
  const whole = await api.costOf(() => api.move(view, hint));
  assert.ok(whole.bytesRead < dealt.bytesRead / 2, JSON.stringify([whole, dealt]));
  assert.deepEqual((await api.move(view, hint, { brief: true })).entries, view.entries);
});

test("a deck with too few clued words is not offered, and says why", async () => {
  const deck = await api.save(
    "otter\tIt swims\nheron\tIt wades\nstoat\tIt hunts\nice cream\tIt melts",
  );
  assert.ok(!deck.games.includes("crossword"));
  const reply = await api.post("/api/games", { game: "crossword", theme: deck.id, seed: "s" });
  assertFields(reply.body, { code: "not_playable", detail: deck.unplayable.crossword });
});

test("a deck saved with release 1 has a crossword", async () => {
  const old = await openApi();
  await restoreRows(old.db, 1);
  const { id } = recorded(1, "database").decks.find(({ name }) => name === "large");
  const view = await old.start({ game: "crossword", theme: id, seed: "s" });
  assert.ok(view.entries.length >= 6 && view.entries.every(({ clue }) => clue));
});
