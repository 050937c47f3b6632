// Rows that an earlier version stored must open and deal as they did.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi } from "../support/api.js";
import { SPANISH, sidesOf } from "../support/cards.js";

const api = await openApi();
const sample = readFileSync(new URL("../samples/deck-format-1.sql", import.meta.url), "utf8");
await api.db.exec(sample);

const deck = { id: "465deed8febde71bdd09a9877a33631b", key: sample.match(/key is (\w+)/)[1] };
const daily = (game) => ({ game, theme: deck.id, date: "2026-06-01" });

test("a format-1 deck opens, to its key too", async () => {
  assertFields(bodyOf(await api.get(`/api/decks/${deck.id}`)), {
    name: "Animales",
    first_day: "2026-06-01",
    games: ["word", "hangman", "quiz", "crossword"],
    lengths: [4, 5, 6, 7],
  });
  const { cards } = bodyOf(await api.cardsOf(deck));
  assert.deepEqual(sidesOf(cards), [...SPANISH, { front: "estrella de mar", back: "a starfish" }]);
});

test("its dailies are the ones that it dealt then", async () => {
  const word = await api.move(await api.start(daily("word")), "caballo");
  assertFields(word, { status: "won", clue: "a horse", number: 1 });
  const [row] = bodyOf(await api.post("/api/reviews", { token: word.token })).rows;
  assert.deepEqual(row.words, ["caballo"]);

  assert.equal((await api.play(await api.start(daily("hangman")), "pero")).status, "won");

  const quiz = await api.start(daily("quiz"));
  const options = ["a starfish", "a bird", "a horse", "a sheep"];
  assert.deepEqual(quiz.question, { prompt: "pájaro", options });
  assertFields(await api.move(quiz, "1"), { round: 2, rounds: 6, score: 10 });
});

test("its results are still there", async () => {
  const results = bodyOf(await api.get(`/api/results?${new URLSearchParams(daily("quiz"))}`));
  assert.deepEqual(results, { played: 1, distribution: { lost: 1 } });
});

test("a deck in a format from the future is refused, not misread", async () => {
  await api.rows("UPDATE decks SET format = 999");
  assertProblem(await api.post("/api/games", daily("word")), "unavailable", /can't read/);
});
