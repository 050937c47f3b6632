import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi, TODAY, times } from "../support/api.js";
import { manyCards, SPANISH, sidesOf, toFile } from "../support/cards.js";

const api = await openApi();
const spanish = await api.save(toFile(SPANISH), "?name=Animales");
const free = (game, { id }, extra) => ({ game, theme: id, seed: "s", ...extra });
const plain = (word) => word.normalize("NFD").replace(/\p{M}/gu, "");

test("a deck's first day is the date at UTC−12 when it was saved", async () => {
  await api.setClock("2026-06-15T11:59:59.999Z");
  assert.equal((await api.save(toFile(SPANISH))).first_day, "2026-06-14");
  await api.advance(1);
  const { id, first_day } = await api.save(toFile(SPANISH));
  assert.equal(first_day, "2026-06-15");

  const tryDaily = (date) => api.post("/api/games", { game: "word", theme: id, date });
  assertProblem(await tryDaily("2026-06-14"), "date_not_open");
  assert.equal(bodyOf(await tryDaily("2026-06-15")).number, 1);
  assert.equal(bodyOf(await tryDaily("2026-06-16")).number, 2);
  assertProblem(await tryDaily("2026-06-17"), "date_not_open");
});

for (const [mode, puzzle, title] of [
  ["the daily", { theme: spanish.id, date: TODAY }, "#2"],
  ["free play", { theme: spanish.id, seed: "s" }, "free play"],
]) {
  test(`${mode}: the word game takes any letters as a guess`, async () => {
    const view = await api.start({ game: "word", ...puzzle });
    const answer = await api.answerOf(view);
    const won = await api.play(view, ["z".repeat(view.length), plain(answer)]);
    assertFields(won, { status: "won", clue: SPANISH.find(({ front }) => front === answer).back });
    assert.ok(won.share.startsWith(`Daydeck Word ${title} 📚 Animales 2/6\n`), won.share);
  });

  test(`${mode}: hangman is won by the plain letters`, async () => {
    const view = await api.start({ game: "hangman", ...puzzle });
    const answer = await api.answerOf(view);
    assertFields(await api.play(view, new Set(plain(answer))), { status: "won", shown: answer });
  });

  test(`${mode}: the quiz asks each front once and offers backs`, async () => {
    let view = await api.start({ game: "quiz", ...puzzle });
    const asked = [];
    while (view.status === "playing") {
      const { prompt, options } = view.question;
      const { back } = SPANISH.find(({ front }) => front === prompt);
      asked.push(prompt);
      view = await api.move(view, String(options.indexOf(back)));
    }
    assertFields(view, { rounds: 5, score: 50 });
    assert.deepEqual(asked.sort(), SPANISH.map(({ front }) => front).sort());
  });
}

test("dailies, and rounds of free play, each walk the whole deck", async () => {
  await api.setClock("2026-07-01T00:00:00Z");
  for (const puzzleAt of [
    (index) => ({ game: "hangman", theme: spanish.id, date: `2026-06-${14 + index}` }),
    (round) => free("word", spanish, { round }),
  ]) {
    const deal = async (index) => api.answerOf(await api.start(puzzleAt(index)));
    assert.equal(new Set(await Promise.all(times(5, deal))).size, 5);
  }
});

test("free play can ask for a length that the deck has", async () => {
  assert.equal(
    await api.answerOf(await api.start(free("word", spanish, { length: 7 }))),
    "caballo",
  );
  const reply = await api.post("/api/games", free("word", spanish, { length: 8 }));
  assertProblem(reply, "not_playable", /8 letters/);
});

test("a game that the deck can't play is refused with the reason", async () => {
  const deck = await api.save("otter\nbadger\n");
  const reply = await api.post("/api/games", free("quiz", deck));
  assertFields(reply.body, { code: "not_playable", detail: deck.unplayable.quiz });
});

test("the side with more words is played, spelled out, and masked in its hint", async () => {
  const deck = await api.save("Eine Straße in der Stadt\tStraße\n", "?separator=tab");
  assert.equal(deck.spell, "back");
  assertFields(await api.move(await api.start(free("word", deck)), "strasse"), {
    status: "won",
    written: "Straße",
    clue: "Eine Straße in der Stadt",
  });
  const hinted = await api.move(await api.start(free("hangman", deck)), "hint");
  assert.equal(hinted.clue, "Eine ______ in der Stadt");
});

test("the quiz never offers another back of the same front as wrong", async () => {
  const cards = [...SPANISH, { front: "gato", back: "a car jack" }];
  let view = await api.start(free("quiz", await api.save(toFile(cards))));
  assert.equal(view.rounds, 6);
  for (; view.status === "playing"; view = await api.move(view, "timeout")) {
    const { prompt, options } = view.question;
    const right = cards.filter(({ front, back }) => front === prompt && options.includes(back));
    assert.equal(right.length, 1, `${prompt}: ${options}`);
  }
});

test("a move reads about as much on 10,000 cards as on 100", async () => {
  async function costOn(size) {
    const cards = manyCards(size);
    const deck = await api.save(toFile(cards));
    assert.deepEqual(sidesOf(bodyOf(await api.cardsOf(deck)).cards), cards);
    return api.costOf(async () => {
      await api.move(await api.start(free("word", deck)), "zzzzz");
      await api.move(await api.start(free("hangman", deck)), "z");
      const quiz = await api.start(free("quiz", deck, { rounds: "all" }));
      const { last } = await api.move(quiz, "0");
      assert.equal(quiz.rounds, size);
      assert.equal(last.answer, cards.find(({ front }) => front === quiz.question.prompt).back);
    });
  }
  const [small, large] = [await costOn(100), await costOn(10_000)];
  assert.equal(large.queries, small.queries);
  assert.ok(large.rowsRead <= 1.5 * small.rowsRead, `${large.rowsRead} and ${small.rowsRead} rows`);
  assert.ok(
    large.bytesRead <= 1.5 * small.bytesRead,
    `${large.bytesRead} and ${small.bytesRead} B`,
  );
});

test("the longest cards fit in a token that can be sent back", async () => {
  const long = (index) => `${index}${"𝕏".repeat(999)}`;
  const deck = await api.save(
    toFile(times(4, (i) => ({ front: `word${"abcd"[i]}`, back: long(i) }))),
  );
  assert.equal(
    [...(await api.move(await api.start(free("hangman", deck)), "hint")).clue].length,
    1_000,
  );
  assert.equal((await api.move(await api.start(free("quiz", deck)), "0")).round, 2);
});

test("games in progress outlast a change of cards", async () => {
  const deck = await api.save(toFile(manyCards(30)));
  const word = await api.start(free("word", deck));
  const answer = await api.answerOf(word);
  const quiz = await api.play(await api.start(free("quiz", deck)), Array(6).fill("timeout"));

  bodyOf(await api.replace(deck, toFile(SPANISH)));
  assertFields(await api.move(quiz, "timeout"), { status: "finished", round: 7, rounds: 10 });

  await api.remove(deck);
  assert.equal((await api.move(word, answer)).status, "won");
  assertProblem(await api.tryMove(quiz, "timeout"), "unknown_theme", /deleted/);
  assert.equal((await api.move(quiz, "give_up")).status, "finished");
});

test("cards that vanish between two reads are a conflict to retry", async () => {
  const deck = await api.save(toFile(SPANISH));
  await api.rows("DELETE FROM deck_chunks WHERE deck = ?", deck.id);
  assertProblem(await api.post("/api/games", free("word", deck)), "deck_changed", /try again/);
});
