// What a list keeps besides its sides: its own wrong options, and which cards repeat others.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertProblem, bodyOf, openApi, times } from "../support/api.js";
import { openRoom } from "../support/rooms.js";

const api = await openApi();
const SHEET = `Question,Answer 1,Answer 2,Answer 3,Answer 4,Correct answer
Which is NOT a tree?,Oak,Fern,Ash,Elm,2
Which is a metal?,Tin,Salt,Clay,Wax,1
Which is a planet?,Moon,Sun,Mars,Vega,3
Ice is warm.,True,False,,,2
`;
const OPTIONS = {
  "Which is NOT a tree?": ["Ash", "Elm", "Fern", "Oak"],
  "Which is a metal?": ["Clay", "Salt", "Tin", "Wax"],
  "Which is a planet?": ["Mars", "Moon", "Sun", "Vega"],
  "Ice is warm.": ["False", "True"],
};
const send = (method, path, key, body) =>
  api.upload(`/api/${path}`, JSON.stringify(body), { method, key });
const cardsOf = async (deck) => bodyOf(await api.cardsOf(deck)).cards;

async function questionsOf({ id }, options) {
  const asked = [];
  let view = await api.start({ game: "quiz", theme: id, seed: "a", timed: false, ...options });
  for (; view.question; view = await api.move(view, "0"))
    asked.push([view.question.prompt, view.question.options.toSorted()]);
  return asked;
}

test("the quiz offers a question's own options, and so does a deck saved from its download", async () => {
  const deck = await api.save(SHEET);
  assert.deepEqual(Object.fromEntries(await questionsOf(deck)), OPTIONS);
  const headers = { authorization: `Bearer ${deck.key}` };
  const download = await fetch(`${api.url}/api/decks/${deck.id}/cards?format=csv`, { headers });
  const again = await api.save(await download.bytes());
  assert.deepEqual(await cardsOf(again), await cardsOf(deck));

  const [[, reversed]] = await questionsOf(deck, { reverse: true });
  assert.deepEqual(reversed, Object.keys(OPTIONS).sort());
});

test("a live round offers them too", async () => {
  const room = await openRoom(api, { theme: (await api.save(SHEET)).id });
  const [host, player] = await Promise.all([room.host(), room.join("Ada")]);
  await host.until(() => host.view.standings.length === 1);
  const asked = {};
  for (const _ in OPTIONS) {
    await host.next();
    asked[host.view.question.prompt] = host.view.question.options.toSorted();
    await host.next();
  }
  assert.deepEqual(asked, OPTIONS);
  for (const socket of [host, player]) socket.close();
});

test("a correction keeps them unless it names others, and too many are refused", async () => {
  const deck = await api.save(SHEET);
  const [{ id, front }] = await cardsOf(deck);
  const correct = (revision, card) =>
    send("PATCH", `decks/${deck.id}`, deck.key, { revision, change: [{ id, front, ...card }] });
  const wrong = async () => (await cardsOf(deck))[0].wrong;
  bodyOf(await correct(1, { back: "Moss" }));
  assert.deepEqual(await wrong(), ["Oak", "Ash", "Elm"]);
  bodyOf(await correct(2, { back: "Moss", wrong: ["Yew", "Moss", " Yew "] }));
  assert.deepEqual(await wrong(), ["Yew"]);
  const many = await correct(3, { back: "Moss", wrong: times(6, String) });
  assertProblem(many, "bad_deck", /5 wrong options/);
});

test("a card that repeats one from an earlier part is stored, and dealt once", async () => {
  const word = (n) => [...n.toString(6).padStart(5, "0")].map((digit) => "aenrst"[digit]).join("");
  const card = (n) => ({ front: word(n), back: `meaning ${n}` });
  const { id, key } = bodyOf(await send("POST", "uploads", "", { side: "front" }), 201);
  const parts = [0, 100, 200, 0].map((first) => times(100, (n) => card(first + n)));
  for (const [part, cards] of parts.entries())
    bodyOf(await send("POST", `uploads/${id}/cards`, key, { from: 100 * part, cards }));
  const deck = bodyOf(await send("POST", `uploads/${id}/finish`, key, { size: 400 }));
  const { word: words, hangman, quiz } = deck.playable;
  assert.deepEqual([deck.size, words, hangman, quiz], [400, 300, 300, 300]);

  // Its twin takes the place of a card that is removed.
  const [first] = await cardsOf({ id: deck.id, key });
  const removal = { revision: deck.revision, remove: [first.id] };
  const edited = bodyOf(await send("PATCH", `decks/${deck.id}`, key, removal));
  assert.equal(edited.size, 399);
});
