// Editing in place and saving in parts, on real D1. The rules' own tests cover what is dealt after.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  assertFields,
  assertProblem,
  bodyOf,
  newAddress,
  openApi,
  TODAY,
  times,
} from "../support/api.js";
import { manyCards, SPANISH, sidesOf, toFile } from "../support/cards.js";

const api = await openApi();
const send = (method, path, key, body) =>
  api.upload(`/api/${path}`, JSON.stringify(body), { method, key, address: newAddress() });
const patch = ({ id, key }, body) => send("PATCH", `decks/${id}`, key, body);
const listed = async (deck, query) => bodyOf(await api.cardsOf(deck, query));
const part = ({ id, key }, from, cards) =>
  send("POST", `uploads/${id}/cards`, key, { from, cards });
const finish = ({ id, key }, body) => send("POST", `uploads/${id}/finish`, key, body);
const used = async () => (await api.rows("SELECT used FROM deck_storage"))[0].used;

async function upload(cards, replaced) {
  const begun = bodyOf(
    await send("POST", "uploads", replaced?.key, { replaces: replaced?.id }),
    201,
  );
  for (let from = 0; from < cards.length; from += 200) {
    bodyOf(await part(begun, from, cards.slice(from, from + 200)));
  }
  return begun;
}

test("one request renames, corrects, adds, removes and pins, and other cards keep their ids", async () => {
  const deck = await api.save(toFile(SPANISH));
  const pin = { date: "2026-06-16", game: "word", id: 6 };
  const reply = await patch(deck, {
    revision: 1,
    name: "Animales",
    change: [{ id: 2, front: " perra\n", back: "a  <dog>" }],
    add: [{ front: "vaca", back: "a cow", group: "Farm" }],
    remove: [1],
    pin: [pin],
  });
  assertFields(bodyOf(reply), {
    name: "Animales",
    size: 5,
    revision: 2,
    cards_since: 1,
    added: [6],
  });
  const { cards, pins } = await listed(deck);
  assert.deepEqual(
    cards.map(({ id }) => id),
    [2, 3, 4, 5, 6],
  );
  assert.deepEqual(cards[0], { id: 2, front: "perra", back: "a <dog>" });
  assert.deepEqual([cards[4].group, pins], ["Farm", [pin]]);

  await api.advance(24 * 3_600_000);
  assert.equal(
    await api.answerOf(await api.start({ game: "word", theme: deck.id, date: pin.date })),
    "vaca",
  );
});

test("two browsers can't overwrite each other unawares", async () => {
  const deck = await api.save(toFile(SPANISH));
  const racing = await Promise.all(
    ["One", "Two"].map((name) => patch(deck, { revision: 1, name })),
  );
  assert.deepEqual(racing.map(({ status }) => status).sort(), [200, 409]);
  assertProblem(await patch(deck, { revision: 1, remove: [1] }), "deck_changed", /elsewhere/);
  assertProblem(await api.replace(deck, "otter\n", "?revision=1"), "deck_changed");
  assertProblem(
    await finish(await upload(SPANISH, deck), { size: 5, revision: 1 }),
    "deck_changed",
  );
  assert.deepEqual(sidesOf((await listed(deck)).cards), SPANISH);
});

test("a bad edit names its cause and changes nothing", async () => {
  const deck = await api.save(toFile(SPANISH));
  const before = await listed(deck);
  for (const [edit, code, detail] of [
    [{ remove: [1, 9] }, "bad_request", /no card 9/],
    [{ remove: [1], change: [{ id: 1, front: "x" }] }, "bad_request", /only once/],
    [{ remove: [1, 2, 3, 4, 5] }, "bad_deck", /at least one/],
    [{ add: [{ front: " \u0000", back: "x" }] }, "bad_deck", /front.*empty/],
    [{ add: [{ front: "vaca", back: "x".repeat(1_001) }] }, "bad_deck", /back.*vaca.*1,000/],
    [{ pin: [{ date: TODAY, game: "word", id: 1 }] }, "bad_request", /open already/],
  ]) {
    assertProblem(await patch(deck, { revision: 1, ...edit }), code, detail);
  }
  assertProblem(await patch({ ...deck, key: "other" }, { revision: 1 }), "wrong_key");
  assert.deepEqual(await listed(deck), before);
});

test("an upload appears whole or not at all, and each step can be repeated", async () => {
  const cards = manyCards(450);
  const begun = await upload(cards.slice(0, 400));
  assertProblem(await api.get(`/api/decks/${begun.id}`), "unknown_theme");
  assertProblem(await finish(begun, { size: 450 }), "deck_changed", /400 cards/);
  assertProblem(await part(begun, 401, cards.slice(401)), "deck_changed");
  assert.equal(bodyOf(await part(begun, 200, cards.slice(200, 400))).size, 400);
  assert.equal(bodyOf(await part(begun, 400, cards.slice(400))).size, 450);

  const request = { size: 450, name: "Big", first_day: TODAY };
  const deck = bodyOf(await finish(begun, request));
  assert.deepEqual(bodyOf(await finish(begun, request)), deck);
  assertProblem(await part(begun, 450, SPANISH), "deck_changed");
  assertFields(deck, { id: begun.id, name: "Big", size: 450, revision: 1 });
  assert.equal((await api.start({ game: "quiz", theme: deck.id, date: TODAY })).number, 1);
  assert.deepEqual(sidesOf((await listed(begun)).cards), cards);
});

test("a replacement in parts keeps the link and the name, and shrinks a deck on a full site", async () => {
  const deck = await api.save(toFile(manyCards(300)), "?name=Kept");
  await api.setVars({ DECK_STORAGE_MB: "0" });
  const [stale, begun] = [await upload(SPANISH, deck), await upload(SPANISH, deck)];
  assertProblem(await finish(stale, { size: 5 }), "unknown_theme", /another took its place/);
  assert.equal((await listed(deck)).cards.length, 300);
  for (const _ of times(2, String)) {
    const replaced = bodyOf(await finish(begun, { size: 5, revision: 1 }));
    assertFields(replaced, { id: deck.id, name: "Kept", size: 5, revision: 2, cards_since: 2 });
  }
  assert.deepEqual((await listed(deck)).cards[0], { id: 301, ...SPANISH[0] });
  assertProblem(await send("POST", "uploads", undefined, {}), "storage_full");
  assertProblem(await send("POST", "uploads", "other", { replaces: deck.id }), "wrong_key");
});

test("abandoned parts are swept after a day", async () => {
  await api.advance(10 * 24 * 3_600_000);
  await api.runSchedule();
  const before = await used();
  const begun = await upload(manyCards(250));
  await api.advance(23 * 3_600_000);
  await api.runSchedule();
  assert.ok((await used()) > before);
  await api.advance(2 * 3_600_000);
  await api.runSchedule();
  assert.equal(await used(), before);
  assert.deepEqual(await api.rows("SELECT 1 FROM deck_chunks WHERE deck = ?", begun.id), []);
});

test("the pages of a large deck are all its cards, and an edit reads few of them", async () => {
  const cards = manyCards(5_000);
  const deck = await api.save(toFile(cards));
  const { pages } = await listed(deck, "?page=0");
  const all = await Promise.all(times(pages + 1, (page) => listed(deck, `?page=${page}`)));
  assert.ok(pages >= 5);
  assert.deepEqual(sidesOf(all.flatMap((page) => page.cards)), cards);
  const { bytesRead } = await api.costOf(() => patch(deck, { revision: 1, add: [SPANISH[0]] }));
  assert.ok(bytesRead < 40_000, `${bytesRead} bytes`);
});

test("edits anywhere in a large deck reach its games and its review", async () => {
  const cards = manyCards(2_500);
  const begun = await upload(cards);
  bodyOf(await finish(begun, { size: cards.length }));
  const pin = { date: "2026-06-16", game: "word", id: 1_300 };
  const change = [
    { id: 251, front: "otters", back: "They swim" },
    { id: 1_001, front: "two words", back: "No word game" },
  ];
  const add = [{ front: "heron", back: "It wades" }];
  const edit = { revision: 1, change, remove: [1_000, 2_499], add, pin: [pin] };
  const { playable } = bodyOf(await patch(begun, edit));
  assertFields(playable, { word: 2_498, hangman: 2_499, quiz: 2_499 });

  const wordsOf = async (length) => {
    const view = await api.start({ game: "word", theme: begun.id, seed: "s", length });
    const { token } = await api.play(view, ["z".repeat(length), "give_up"]);
    return bodyOf(await api.post("/api/reviews", { token })).rows[0].left;
  };
  assert.deepEqual([await wordsOf(5), await wordsOf(6)], [2_497, 1]);
  await api.advance(24 * 3_600_000);
  const pinned = await api.start({ game: "word", theme: begun.id, date: pin.date });
  assert.equal(await api.answerOf(pinned), cards[1_299].front);
});

test("a download past the limit for files reads back, groups and bare cards too", async () => {
  const cards = times(1_200, (n) => ({
    front: `card ${n}`,
    back: n ? '"'.repeat(990) : "",
    group: `Unit ${n >> 8}`,
  }));
  const begun = bodyOf(await send("POST", "uploads", undefined, {}), 201);
  for (let from = 0; from < cards.length; from += 30)
    await part(begun, from, cards.slice(from, from + 30));
  bodyOf(await finish(begun, { size: cards.length }));
  const { text } = await api.cardsOf(begun, "?format=csv");
  assert.ok(text.length > 2 * 1024 * 1024);
  assert.deepEqual(bodyOf(await api.upload("/api/decks/preview", text)).cards, cards);
});

test("its cards are open to study only if the owner says so", async () => {
  const [closed, open] = [
    await api.save(toFile(SPANISH)),
    await api.save(toFile(SPANISH), "?study=true"),
  ];
  const study = ({ id }) => api.get(`/api/decks/${id}/study`);
  assertProblem(await study(closed), "not_shared");
  assert.deepEqual(sidesOf(bodyOf(await study(open)).cards), SPANISH);
  bodyOf(await patch(open, { revision: 1, study: false }));
  assertProblem(await study(open), "not_shared");
  assertProblem(await study({ id: "animals" }), "unknown_theme");
});
