// The replay of release 1: its requests, tokens, links and database, on a site with its settings.
// A reply may have gained fields, and a deck may have gained games. Nothing else may differ.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFields, openApi } from "../support/api.js";
import { recorded, restoreDatabase } from "../support/release-1.js";

const { now, reads, games } = recorded("replies");
const FIRST_GAMES = ["word", "hangman", "quiz"];
const api = await openApi();
await restoreDatabase(api.db);

/** `value` with only the fields that `old` has, at every depth. */
function narrowed(value, old) {
  if (Array.isArray(value)) return value.map((item, n) => narrowed(item, old?.[n]));
  if (!value || !old || typeof old !== "object") return value;
  return Object.fromEntries(
    Object.keys(old).map((name) => [name, narrowed(value[name], old[name])]),
  );
}

function assertAsBefore({ status, body }, before, what) {
  const reply = { ...body, token: undefined, version: undefined };
  reply.games &&= reply.games.filter((game) => FIRST_GAMES.includes(game));
  const old = { ...before.reply, token: undefined, version: undefined };
  assert.deepEqual([status, narrowed(reply, old)], [before.status, old], JSON.stringify(what));
}

test("its themes, decks, cards and results read the same", async () => {
  await api.setClock(now);
  for (const read of reads) {
    const reply = await api.get(read.path, read.key && { authorization: `Bearer ${read.key}` });
    assertAsBefore(reply, read, read.path);
    if (read.reply.distribution) assertFields(reply.body, read.reply);
  }
});

test("its puzzles and challenge links deal and play the same", async () => {
  await api.setClock(now);
  assert.ok(games.length > 150);
  for (const game of games) {
    const started = await api.post("/api/games", game.start);
    assertAsBefore(started, game, game.start);
    let { token } = started.body;
    for (const step of game.steps) {
      const reply = await api.post(step.path, { token, ...step.fields });
      assertAsBefore(reply, step, [game.start, step.fields]);
      token = reply.body.token ?? token;
    }
  }
});

test("its tokens play on, from mid-game and from the end", async () => {
  await api.setClock(now);
  for (const { start, steps } of games) {
    for (const step of steps.slice(-3)) {
      const reply = await api.post(step.path, { token: step.token, ...step.fields });
      assertAsBefore(reply, step, [start, step.fields]);
    }
  }
});

test("its decks now hold each card once, and the site's count of storage follows", async () => {
  const old = recorded("database").decks.find(({ name }) => name === "large");
  const decks = await api.rows("SELECT id, format, bytes FROM decks");
  assert.ok(decks.every(({ format }) => format > 1));
  assert.ok(decks.find(({ id }) => id === old.id).bytes < old.bytes * 0.6);
  const [{ used }] = await api.rows("SELECT used FROM deck_storage");
  assert.equal(
    used,
    decks.reduce((sum, { bytes }) => sum + bytes, 0),
  );
});
