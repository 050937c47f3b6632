// Which puzzle a date, or a seed and a round, deals.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi, TODAY, times } from "../support/api.js";
import { themeCards } from "../support/cards.js";

const api = await openApi();
const tryDaily = (date) => api.post("/api/games", { game: "word", theme: "animals", date });
const deal = async (puzzle) => api.answerOf(await api.start({ game: "word", ...puzzle }));
const dealAll = (count, puzzleAt) => Promise.all(times(count, (index) => deal(puzzleAt(index))));
const inMay = (index) => `2026-05-${String(index + 1).padStart(2, "0")}`;

test("every listed theme deals all three games, and each of its lengths", async () => {
  const { first_day, themes } = bodyOf(await api.get("/api/themes"));
  assert.equal(first_day, "2026-01-01");
  const ids = themes.map(({ id }) => id);
  for (const id of "animals arts body food home nature science sports travel work mixed".split(
    " ",
  )) {
    assert.ok(ids.includes(id), id);
  }
  for (const { id: theme, name, emoji, hue, lengths } of themes) {
    for (const game of ["word", "hangman", "quiz"]) {
      const view = await api.start({ game, theme, date: TODAY });
      assertFields(view, { game, theme, look: { name, emoji, hue } });
    }
    for (const length of [4, 5, 6, 7, 8]) {
      const reply = await api.post("/api/games", { game: "word", theme, seed: "s", length });
      if (lengths.includes(length)) assert.equal(bodyOf(reply).length, length);
      else assertProblem(reply, "not_playable", /too few words/);
    }
  }
});

test("a date opens when it begins at UTC+14", async () => {
  await api.setClock("2026-06-15T09:59:59.999Z");
  assertProblem(await tryDaily("2026-06-16"), "date_not_open", /not open yet/);
  await api.advance(1);
  assert.equal(bodyOf(await tryDaily("2026-06-16")).number, 167);
  assertProblem(await tryDaily("2026-06-17"), "date_not_open");
  assertProblem(await tryDaily("9999-12-31"), "date_not_open");
});

test("puzzle 1 is on FIRST_DAY, and nothing comes before it", async () => {
  assert.equal(bodyOf(await tryDaily("2026-01-01")).number, 1);
  assertProblem(await tryDaily("2025-12-31"), "date_not_open", /2026-01-01/);
  assertProblem(
    await api.post("/api/games", { game: "quiz", date: "0000-01-01" }),
    "date_not_open",
  );

  await api.setVars({ FIRST_DAY: "2026-06-10" });
  assert.equal(bodyOf(await tryDaily(TODAY)).number, 6);
  assertProblem(await tryDaily("2026-06-09"), "date_not_open");
});

test("a date must be a real one, in full", async () => {
  for (const date of ["2026-02-29", "2026-6-1", "15/06/2026", "", `${TODAY}T00:00`, "２026-06-1"]) {
    assertProblem(await tryDaily(date), "bad_request", /YYYY-MM-DD/);
  }
});

test("a daily is the same whenever and however it is asked for", async () => {
  const daily = { theme: "animals", date: TODAY };
  await api.setClock("2026-06-14T12:00:00Z"); // Midnight in Auckland.
  const answer = await deal(daily);
  await api.setClock("2026-06-16T06:59:00Z"); // A minute to midnight in Los Angeles.
  assert.equal(await deal({ ...daily, hard: true, length: 8, round: 3 }), answer);
  await api.setClock("2036-06-15T00:00:00Z");
  assert.equal(await deal(daily), answer);
});

test("a month of dailies repeats no word, and another secret deals another month", async () => {
  const month = () => dealAll(31, (index) => ({ theme: "animals", date: inMay(index) }));
  const answers = await month();
  assert.equal(new Set(answers).size, 31);
  await api.setVars({ PUZZLE_SECRET: "the-secret-of-some-other-daydeck-site" });
  assert.notDeepEqual(await month(), answers);
});

test("with no theme named, a daily features another each day and free play is mixed", async () => {
  const themeOf = async (puzzle) => (await api.start({ game: "word", ...puzzle })).theme;
  const featured = await Promise.all(times(10, (index) => themeOf({ date: inMay(index) })));
  assert.equal(new Set(featured).size, 10);
  assert.equal(await themeOf({ game: "quiz", date: inMay(0) }), featured[0]);
  assert.equal(await themeOf({ seed: "s" }), "mixed");
});

test("free play uses up the pool before it repeats a word", async () => {
  const fives = [...themeCards("animals").keys()].filter((word) => word.length === 5);
  const answers = await dealAll(60, (round) => ({ theme: "animals", seed: "pool", round }));
  assert.equal(new Set(answers).size, 60);
  assert.deepEqual(
    answers.filter((word) => !fives.includes(word)),
    [],
  );
});

test("free play deals by its seed and round alone", async () => {
  const rounds = (seed) => dealAll(4, (round) => ({ seed, round: round * 1_431_655_765 }));
  const answers = await rounds("one");
  await api.advance(24 * 3_600_000);
  assert.deepEqual(await rounds("one"), answers);
  assert.notDeepEqual(await rounds("two"), answers);
});

test("playing a built-in theme waits on no storage", async () => {
  const cost = await api.costOf(async () => {
    await api.move(await api.start({ game: "word", date: TODAY }), "crane");
    await api.move(await api.start({ game: "hangman", date: TODAY }), "e");
    await api.move(await api.start({ game: "quiz", date: TODAY }), "0");
  });
  assert.equal(cost.queries, 0);
});

test("a cover names the puzzle that a start would deal, and is refused alike", async () => {
  const tryCover = (query) => api.get(`/api/covers?${new URLSearchParams(query)}`);
  const deck = await api.save("otter\nbadger\n");
  for (const query of [
    { game: "quiz", date: TODAY },
    { game: "quiz" },
    { game: "word", theme: deck.id, date: TODAY },
  ]) {
    const {
      theme,
      look,
      number = null,
      featured = false,
    } = await api.start(query.date ? query : { ...query, seed: "s" });
    assert.deepEqual(bodyOf(await tryCover(query)), {
      theme,
      look,
      number,
      featured,
      edition: 1,
      revision: 1,
      cards_since: 1,
    });
  }
  assertProblem(await tryCover({ date: TODAY }), "bad_request");
  assertProblem(await tryCover({ game: "quiz", date: "2026-06-16" }), "date_not_open");
  assertProblem(await tryCover({ game: "quiz", theme: "dinosaurs" }), "unknown_theme");
  assertProblem(await tryCover({ game: "quiz", theme: deck.id }), "not_playable");
});

// The secret and the digest are those of tests/rules/pinned_answers, which runs on the host.
test("Wasm deals the answers that are pinned for the host", async () => {
  await api.setVars({ PUZZLE_SECRET: "a test secret that no real site should use" });
  const pins = readFileSync(new URL("../samples/answers.txt", import.meta.url), "utf8");
  const [columns, ...rows] = pins.split("\n").map((line) => line.split(" "));

  for (const [theme, date] of [
    ["animals", "2026-01-01"],
    ["travel", "2026-04-20"],
    ["mixed", TODAY],
  ]) {
    const words = [await deal({ theme, date }), await deal({ game: "hangman", theme, date })];
    for (let quiz = await api.start({ game: "quiz", theme, date }); quiz.question; ) {
      const { options } = quiz.question;
      quiz = await api.move(quiz, "timeout");
      words.push(quiz.last.answer, ...options);
    }
    const pinned = (column) => rows.find((row) => row[0] === date)[columns.indexOf(column)];
    const digest = createHash("sha256").update(words.join(" ")).digest("hex");
    assert.equal(digest.slice(0, 4), pinned(theme), `${theme} on ${date}: ${words}`);
    assert.equal((await api.start({ game: "word", date })).theme, pinned("featured"));
  }
});
