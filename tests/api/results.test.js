// How everyone did.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  assertProblem,
  bodyOf,
  newAddress,
  openApi,
  TODAY,
  times,
  withinOneMinute,
} from "../support/api.js";
import { SPANISH, toFile } from "../support/cards.js";

const api = await openApi();
const daily = { game: "word", theme: "animals", date: TODAY };
const NOBODY = { played: 0, distribution: {} };
const ONE_LOSS = { played: 1, distribution: { lost: 1 } };

const tryResults = (query) => api.get(`/api/results?${new URLSearchParams(query)}`);
const giveUp = async (puzzle) => api.move(await api.start(puzzle), "give_up");

async function resultsOf(puzzle) {
  await api.settle();
  return bodyOf(await tryResults(puzzle));
}

async function forgetResults() {
  await api.settle();
  await api.db.exec("DELETE FROM finished_games; DELETE FROM tallies");
}

const { answer } = await giveUp(daily);
beforeEach(forgetResults);

test("200 games finished at once, each last move sent twice, add exactly 200", async () => {
  const views = await Promise.all(times(200, () => api.start(daily)));
  const finish = (view, index) => times(2, () => api.move(view, index < 150 ? answer : "give_up"));
  await Promise.all(views.flatMap(finish));
  assert.deepEqual(await resultsOf(daily), { played: 200, distribution: { 1: 150, lost: 50 } });
});

test("a game counts by its first ending however it is rewound, and a fresh start again", async () => {
  const view = await api.start(daily);
  await api.move(view, "give_up");
  await api.settle();
  await api.move(view, answer);
  await api.play(view, ["crane", answer]);
  assert.deepEqual(await resultsOf(daily), ONE_LOSS);

  await api.play(await api.start(daily), ["crane", answer]);
  assert.deepEqual(await resultsOf(daily), { played: 2, distribution: { 2: 1, lost: 1 } });
});

test("each game, theme and date is counted apart", async () => {
  await api.play(await api.start({ ...daily, game: "quiz" }), Array(10).fill("timeout"));
  const quiz = await resultsOf({ ...daily, game: "quiz" });
  assert.deepEqual(quiz, { played: 1, distribution: { "-100": 1 } });
  for (const other of [{ game: "hangman" }, { theme: "food" }, { date: "2026-06-14" }]) {
    assert.deepEqual(await resultsOf({ ...daily, game: "quiz", ...other }), NOBODY);
  }
});

test("with no theme named, they are the featured theme's", async () => {
  const featured = { game: "hangman", date: TODAY };
  const { theme } = await giveUp(featured);
  assert.deepEqual(await resultsOf(featured), ONE_LOSS);
  assert.deepEqual(await resultsOf({ ...featured, theme }), ONE_LOSS);
});

test("a daily counts until its date ends at UTC−12", async () => {
  const [early, late] = [await api.start(daily), await api.start(daily)];
  await api.setClock("2026-06-16T11:59:59.999Z");
  await api.move(early, "give_up");
  await api.advance(1);
  await api.move(late, answer);
  assert.deepEqual(await resultsOf(daily), ONE_LOSS);
});

test("the archive, free play, challenges, untimed quizzes and open games don't count", async () => {
  await giveUp({ ...daily, date: "2026-06-01" });
  await giveUp({ game: "word", theme: "animals", seed: "s" });
  await api.move(await api.startOn("word", "otter"), "otter");
  await api.play(await api.start({ ...daily, game: "quiz", timed: false }), Array(10).fill("0"));
  await api.move(await api.start(daily), "crane");
  await api.settle();
  assert.deepEqual(await api.rows("SELECT * FROM finished_games"), []);
});

test("nothing that identifies a player is stored", async () => {
  await giveUp(daily);
  await api.settle();
  const [{ id, ...row }] = await api.rows("SELECT * FROM finished_games");
  assert.match(id, /^[0-9a-f]{24}$/);
  assert.deepEqual(row, { ...daily, outcome: "lost", deck_revision: null });
});

test("a deck's daily has results, which go with the deck for good", async () => {
  const deck = await api.save(toFile(SPANISH));
  const puzzle = { ...daily, theme: deck.id };
  const unfinished = await api.start(puzzle);
  await giveUp(puzzle);
  assert.deepEqual(await resultsOf(puzzle), ONE_LOSS);

  await api.remove(deck);
  await api.move(unfinished, "give_up");
  await api.settle();
  await api.runSchedule();
  assert.deepEqual(await api.rows("SELECT * FROM tallies"), []);
});

test("a query must name a game and an open daily", async () => {
  assertProblem(await tryResults({ date: TODAY }), "bad_request", /game/);
  assertProblem(await tryResults({ game: "word" }), "bad_request", /date/);
  assertProblem(await tryResults({ ...daily, theme: "dinosaurs" }), "unknown_theme");
  assertProblem(await tryResults({ ...daily, date: "2026-06-16" }), "date_not_open");
});

/** Adds lost games straight to the database. */
const addGames = (count, date) =>
  api.rows(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
     INSERT INTO finished_games SELECT ?, hex(randomblob(12)), 'animals', 'word', 'lost', NULL FROM n`,
    count,
    date,
  );

test("reading them costs the same rows at 20,000 players as at ten", async () => {
  const rowsRead = async () => (await api.costOf(() => resultsOf(daily))).rowsRead;
  await addGames(10, TODAY);
  const atTen = await rowsRead();
  await addGames(19_990, TODAY);
  assert.equal((await resultsOf(daily)).played, 20_000);
  assert.ok(atTen > 0);
  assert.equal(await rowsRead(), atTen);
});

test("the schedule clears old games' rows, and keeps their counts", async () => {
  await addGames(10_500, "2026-06-12"); // More than one sweep.
  for (const date of ["2026-06-13", "2026-06-14", TODAY]) await addGames(1, date);
  assert.equal((await api.runSchedule()).outcome, "ok");
  const kept = await api.rows("SELECT DISTINCT date FROM finished_games ORDER BY date");
  assert.deepEqual(
    kept.map(({ date }) => date),
    ["2026-06-13", "2026-06-14", TODAY],
  );
  assert.equal((await resultsOf({ ...daily, date: "2026-06-12" })).played, 10_500);
});

test("past its limit an address plays on uncounted, and others still count", async () => {
  const { RESULT_LIMITER } = await api.bindings();
  const results = await withinOneMinute(async () => {
    await forgetResults();
    const address = newAddress();
    // The local limiter can spend many uses at once, which leaves the address its 2,000th.
    await RESULT_LIMITER.limit({ key: address, delta: 1_999 });
    for (const from of [address, address, newAddress()]) {
      const { token } = await api.start(daily);
      bodyOf(await api.post("/api/moves", { token, move: answer }, { "cf-connecting-ip": from }));
    }
    return resultsOf(daily);
  });
  assert.equal(results.played, 2);
});

// If the reply waited for D1 it would never come, since D1 is let go only after it.
test("a hung database doesn't delay the last move", { timeout: 30_000 }, async () => {
  await api.setFaults({ DB: "hang" });
  assert.equal((await giveUp(daily)).status, "lost");
  assert.deepEqual(await api.rows("SELECT * FROM tallies"), []);
  await api.setFaults({});
  assert.deepEqual(await resultsOf(daily), ONE_LOSS);
});
