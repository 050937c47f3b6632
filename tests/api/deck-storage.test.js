// Saving, keeping and removing decks.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import {
  assertFields,
  assertProblem,
  bodyOf,
  newAddress,
  openApi,
  withinOneMinute,
} from "../support/api.js";
import { manyCards, SPANISH, sidesOf, toFile } from "../support/cards.js";

const api = await openApi();
const FILE = toFile(SPANISH);
const cardsOf = async (deck) => sidesOf(bodyOf(await api.cardsOf(deck)).cards);
const everything = async () => ({
  decks: await api.rows("SELECT * FROM decks"),
  chunks: await api.rows("SELECT * FROM deck_chunks"),
  used: (await api.rows("SELECT used FROM deck_storage"))[0].used,
});

test("a saved deck is described to anyone, without its key or cards", async () => {
  const { key, ...deck } = await api.save(FILE, "?name=%20Year%0A5%20%3Cb%3E");
  assertFields(deck, {
    name: "Year 5 <b>",
    size: 5,
    games: ["word", "hangman", "quiz", "crossword"],
  });
  assert.deepEqual(bodyOf(await api.get(`/api/decks/${deck.id}`)), deck);
  assert.deepEqual(await cardsOf({ ...deck, key }), SPANISH);
});

test("the same file saved twice is two decks, and only a hash of each key is stored", async () => {
  const [one, two] = [await api.save(FILE), await api.save(FILE)];
  assert.ok(one.id !== two.id && one.key !== two.key);
  const stored = JSON.stringify(await everything());
  assert.ok(!stored.includes(one.key));
  assert.ok(stored.includes(createHash("sha256").update(one.key).digest("hex")));
});

test("ids, keys and nonces differ from one start of the Worker to the next", async () => {
  const firstDraws = async () => {
    await api.restart();
    const { id, key } = await api.save(FILE);
    return [id, key, (await api.start({ game: "word", seed: "s" })).token.slice(0, 32)];
  };
  assert.equal(new Set([...(await firstDraws()), ...(await firstDraws())]).size, 6);
});

test("listing, replacing and deleting each need the deck's own key", async () => {
  const [deck, other] = [await api.save(FILE), await api.save(FILE)];
  const [{ key_hash }] = await api.rows("SELECT key_hash FROM decks WHERE id = ?", deck.id);
  for (const [method, path] of [
    ["GET", "/cards"],
    ["PUT", ""],
    ["DELETE", ""],
  ]) {
    const send = (headers) => api.request(`/api/decks/${deck.id}${path}`, { method, headers });
    assertProblem(await send({}), "key_needed");
    assertProblem(await send({ authorization: `Basic ${deck.key}` }), "key_needed");
    assertProblem(await send({ authorization: `Bearer ${other.key}` }), "wrong_key");
    assertProblem(await send({ authorization: `Bearer ${key_hash}` }), "wrong_key");
  }
  assert.deepEqual(await cardsOf(deck), SPANISH);
});

test("a save takes the preview's overrides", async () => {
  const [first] = await cardsOf(await api.save(FILE, "?swap=true"));
  assert.deepEqual(first, { front: "a cat", back: "gato" });
});

test("a file without cards, or too long a name, is refused", async () => {
  assertProblem(await api.upload("/api/decks", "\n\n"), "bad_deck");
  assertProblem(await api.upload(`/api/decks?name=${"n".repeat(81)}`, FILE), "bad_request", /80/);
});

test("replacing the cards keeps the link, the key and the first day", async () => {
  const deck = await api.save(toFile(manyCards(250)), "?name=Old");
  await api.advance(5 * 24 * 3_600_000);
  const { id, first_day } = deck;
  assertFields(bodyOf(await api.replace(deck, FILE)), { id, first_day, name: "Old", size: 5 });
  assert.deepEqual(await cardsOf(deck), SPANISH);
  assert.equal(bodyOf(await api.replace(deck, FILE, "?name=New")).name, "New");
});

test("deleting a deck leaves nothing of it", async () => {
  const before = await everything();
  const deck = await api.save(FILE);
  bodyOf(await api.replace(deck, toFile(manyCards(250))));
  assert.equal((await api.remove(deck)).status, 204);
  assert.deepEqual(await everything(), before);
  for (const reply of [
    await api.get(`/api/decks/${deck.id}`),
    await api.post("/api/games", { game: "quiz", theme: deck.id, seed: "s" }),
    await api.cardsOf(deck),
    await api.replace(deck, FILE),
    await api.remove(deck),
  ]) {
    assertProblem(reply, "unknown_theme", /deleted/);
  }
});

test("the CSV has no live formula, and reads back as the same cards", async () => {
  const cards = [
    { front: "=1+1", back: 'say "two", please' },
    { front: "@home", back: "-ing" },
    { front: "+44", back: "בריטניה" },
  ];
  const deck = await api.save(toFile(cards));
  const { text, headers } = await api.cardsOf(deck, "?format=csv");
  assert.deepEqual(text.split("\r\n"), [
    '\uFEFF"front","back"',
    `"'=1+1","say ""two"", please"`,
    `"'@home","'-ing"`,
    `"'+44","בריטניה"`,
    "",
  ]);
  assert.match(headers.get("content-disposition"), /^attachment/);
  assert.deepEqual(await cardsOf(await api.save(text)), cards);
  assertProblem(await api.cardsOf(deck, "?format=xlsx"), "bad_request");
});

test("a save or a replacement that fails part of the way changes nothing", async (t) => {
  const deck = await api.save(FILE);
  const before = await everything();
  await api.rows(`CREATE TRIGGER fault BEFORE INSERT ON deck_chunks
    WHEN NEW.list = 'questions' BEGIN SELECT RAISE(ABORT, 'disk on fire'); END`);
  t.after(() => api.rows("DROP TRIGGER fault"));

  // Enough cards to take several statements, of which the last one fails.
  const file = toFile(manyCards(9_000));
  assertProblem(await api.upload("/api/decks", file), "unavailable");
  assertProblem(await api.replace(deck, file), "unavailable");
  assert.deepEqual(await everything(), before);
});

test("the storage cap refuses what would pass it, until room is made", async () => {
  const { used } = await everything();
  const deck = await api.save(FILE);
  const size = (await everything()).used - used;
  await api.setVars({ DECK_STORAGE_MB: String((used + 2.5 * size) / 1e6) });

  const racing = await Promise.all([FILE, FILE, FILE].map((f) => api.upload("/api/decks", f)));
  assert.deepEqual(racing.map(({ status }) => status).sort(), [201, 507, 507]);
  assertProblem(await api.replace(deck, toFile(manyCards(100))), "storage_full", /full/);
  assert.deepEqual(await cardsOf(deck), SPANISH);

  await api.remove(deck);
  assert.equal((await api.upload("/api/decks", FILE)).status, 201);
});

test("a replacement that shrinks a deck is taken even when the site is over its cap", async () => {
  const deck = await api.save(toFile(manyCards(100)));
  await api.setVars({ DECK_STORAGE_MB: "0" });
  assert.equal(bodyOf(await api.replace(deck, FILE)).size, 5);
});

test("an address may save 90 decks a minute, and still preview", async () => {
  const [saves, replaced, previewed, neighbor] = await withinOneMinute(async () => {
    const address = newAddress();
    const saves = [];
    while (saves.length < 91) saves.push(await api.upload("/api/decks", FILE, { address }));
    const { id, key } = saves[0].body;
    return [
      saves,
      await api.upload(`/api/decks/${id}`, FILE, { address, method: "PUT", key }),
      await api.upload("/api/decks/preview", FILE, { address }),
      await api.upload("/api/decks", FILE),
    ];
  });
  assert.deepEqual(
    saves.map(({ status }) => status),
    [...Array(90).fill(201), 429],
  );
  assertProblem(replaced, "rate_limited");
  assert.deepEqual([previewed.status, neighbor.status], [200, 201]);
});

test("an IPv6 subscriber's /64 counts as one address", async () => {
  const statuses = await withinOneMinute(async (attempt) => {
    const statuses = [];
    for (let host = 1; host <= 91; host++) {
      const address = `2001:db8:0:${attempt}::${host}`;
      statuses.push((await api.upload("/api/decks", FILE, { address })).status);
    }
    return statuses;
  });
  assert.deepEqual(statuses.slice(89), [201, 429]);
});

test("a deck survives a restart, and years without a player", async () => {
  const deck = await api.save(FILE);
  await api.restart();
  await api.setClock("2036-01-01T00:00:00Z");
  await api.runSchedule();
  assert.deepEqual(await cardsOf(deck), SPANISH);
});
