// What a replacement does to the games and results of the cards before it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi, TODAY } from "../support/api.js";
import { manyCards, SPANISH, toFile } from "../support/cards.js";

const api = await openApi();
const daily = (game, { id }) => ({ game, theme: id, date: TODAY });
const read = async (route, query) =>
  bodyOf(await api.get(`/api/${route}?${new URLSearchParams(query)}`));

async function played(puzzle) {
  await api.settle();
  return (await read("results", puzzle)).played;
}

test("a quiz ends at its next move with what was answered, and counts in no tally", async () => {
  const deck = await api.save(toFile(manyCards(30)), "?name=Old");
  const quiz = await api.play(await api.start(daily("quiz", deck)), Array(5).fill("timeout"));
  bodyOf(await api.replace(deck, toFile(manyCards(40)), "?name=New"));

  const over = await api.move(quiz, "timeout");
  assertFields(over, { status: "finished", interrupted: "deck_replaced", round: 6, rounds: 10 });
  assert.match(over.share, /Old -60 points, 0\/10 \(cut short\)/);
  assert.equal(await played(daily("quiz", deck)), 0);
  assertFields(await api.start(daily("quiz", deck)), { status: "playing", revision: 2 });
});

test("results belong to the cards that they were played on", async () => {
  const deck = await api.save(toFile(SPANISH));
  const puzzle = daily("word", deck);
  const [early, late] = [await api.start(puzzle), await api.start(puzzle)];
  await api.move(early, "give_up");
  assert.equal(await played(puzzle), 1);

  bodyOf(await api.replace(deck, toFile(SPANISH), "?name=Renamed"));
  assert.equal(await played(puzzle), 1);
  assertFields(await read("covers", puzzle), { revision: 2, cards_since: 1 });

  bodyOf(await api.replace(deck, toFile(manyCards(9))));
  assertFields(await read("covers", puzzle), { revision: 3, cards_since: 3 });
  assertFields(await api.move(late, "give_up"), { status: "lost", revision: 1 });
  assert.equal(await played(puzzle), 0);
  await api.move(await api.start(puzzle), "give_up");
  assert.equal(await played(puzzle), 1);
});

test("a link to a round of the old cards says that they were replaced", async () => {
  const deck = await api.save(toFile(SPANISH));
  const link = { game: "word", theme: deck.id, seed: "s", edition: 1, revision: 1 };
  await api.start(link);
  bodyOf(await api.replace(deck, toFile(manyCards(9))));
  assertProblem(await api.post("/api/games", link), "deck_changed", /replaced/);
  assertProblem(await api.get(`/api/covers?${new URLSearchParams(link)}`), "deck_changed");
});

test("of two replacements at once, each lands whole or says that it did not", async () => {
  const deck = await api.save(toFile(SPANISH));
  const replies = await Promise.all([200, 300].map((n) => api.replace(deck, toFile(manyCards(n)))));
  const landed = replies.filter(({ status }) => status === 200).map(({ body }) => body);
  for (const reply of replies) if (reply.status !== 200) assertProblem(reply, "deck_changed");
  const { revision, cards } = bodyOf(await api.cardsOf(deck));
  assert.equal(revision, 1 + landed.length);
  assert.equal(cards.length, landed.find((body) => body.revision === revision).size);
});
