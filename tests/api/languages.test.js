// A deck's side and language through each route. The rules' own tests cover how each alphabet plays.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi } from "../support/api.js";

const api = await openApi();
const RUSSIAN = "dog,собака\ncat,кошка\nbook,книга\nwater,вода\nhand,рука\n";
const send = (method, path, key, body) =>
  api.upload(`/api/${path}`, JSON.stringify(body), { method, key });
const patch = ({ id, key }, body) => send("PATCH", `decks/${id}`, key, body);
const start = (game, { id }) => api.start({ game, theme: id, seed: "a" });
const idsOf = async (deck) => bodyOf(await api.cardsOf(deck)).cards.map(({ id }) => id);

test("a preview guesses the side and language, but only a choice changes how a deck plays", async () => {
  const guess = { spell: "back", language: "ru" };
  const plain = bodyOf(await api.upload("/api/decks/preview", RUSSIAN));
  assertFields(plain, { spell: "front", language: null, guess });
  const chosen = bodyOf(await api.upload("/api/decks/preview?language=ru", RUSSIAN));
  assertFields(chosen, {
    ...guess,
    playable: { word: 5, hangman: 5, quiz: 5, crossword: 5, groups: 0 },
  });
  assertFields(await api.save(RUSSIAN), { spell: "front", language: null });

  const tried = await send("POST", "decks/playable", "", { cards: plain.cards, side: "front" });
  assertFields(bodyOf(tried), { guess: { spell: "front", language: "en" }, language: null });
});

test("every spelling game and the review play in the chosen language, which outlasts new cards", async () => {
  const deck = await api.save(RUSSIAN, "?spell=back&language=ru");
  for (const game of ["word", "hangman", "crossword"]) {
    const view = await start(game, deck);
    assertFields(view, { language: "ru", keys: ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"] });
  }
  const word = await start("word", deck);
  const answer = await api.answerOf(word);
  const won = await api.move(word, answer.toUpperCase());
  const { rows } = bodyOf(await api.post("/api/reviews", { token: won.token }));
  assert.deepEqual([won.status, rows[0].guess], ["won", answer]);

  const kept = { spell: "back", language: "ru" };
  assertFields(bodyOf(await api.replace(deck, "bread,хлеб\nmilk,молоко\n")), kept);
  const upload = bodyOf(await send("POST", "uploads", deck.key, { replaces: deck.id }), 201);
  const cards = [{ front: "cheese", back: "сыр" }];
  bodyOf(await send("POST", `uploads/${upload.id}/cards`, deck.key, { from: 0, cards }));
  const finished = await send("POST", `uploads/${upload.id}/finish`, deck.key, { size: 1 });
  assertFields(bodyOf(finished), { ...kept, games: ["hangman"] });
});

test("a later choice starts the puzzles afresh, keeps the cards' ids, and can be undone", async () => {
  const deck = await api.save(RUSSIAN);
  const ids = await idsOf(deck);
  const changed = await patch(deck, { revision: 1, spell: "back", language: "ru" });
  assertFields(bodyOf(changed), { revision: 2, cards_since: 2, spell: "back", language: "ru" });
  assert.match(await api.answerOf(await start("hangman", deck)), /^[а-я]+$/);

  const undone = bodyOf(await patch(deck, { revision: 2, spell: "front", language: "" }));
  assertFields(undone, { cards_since: 3, language: null, playable: deck.playable });
  const again = bodyOf(await api.replace(deck, RUSSIAN, "?spell=back&language=ru"));
  assertFields(again, { cards_since: 4, spell: "back" });
  assert.deepEqual(await idsOf(deck), ids);
  const [{ bytes }] = await api.rows("SELECT bytes FROM decks WHERE id = ?", deck.id);
  const fresh = await api.save(RUSSIAN, "?spell=back&language=ru");
  assert.deepEqual(await api.rows("SELECT bytes FROM decks WHERE id = ?", fresh.id), [{ bytes }]);
});

test("a language that is no tag is refused by every route, and nothing changes", async () => {
  const deck = await api.save(RUSSIAN);
  for (const language of ["Russian", "ru_RU", "ru-", "ру"]) {
    const query = `?language=${encodeURIComponent(language)}`;
    for (const reply of [
      await api.upload(`/api/decks${query}`, RUSSIAN),
      await api.upload(`/api/decks/preview${query}`, RUSSIAN),
      await api.replace(deck, RUSSIAN, query),
      await patch(deck, { revision: 1, language }),
      await send("POST", "uploads", "", { language }),
      await send("POST", "decks/playable", "", { cards: [], language }),
    ])
      assertProblem(reply, "bad_request", /BCP 47/);
  }
  const pin = [{ date: "2027-01-01", game: "word", id: 3 }];
  assertProblem(await patch(deck, { revision: 1, language: "en", pin }), "bad_request", /pins/);
  assertFields(bodyOf(await api.get(`/api/decks/${deck.id}`)), { revision: 1, language: null });
});
