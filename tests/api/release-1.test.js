import assert from "node:assert/strict";
import { test } from "node:test";
import { recorded } from "../support/releases.js";
import { replay } from "../support/replay.js";

const api = await replay(1, ["word", "hangman", "quiz"]);

test("its decks now hold each card once, and the site's count of storage follows", async () => {
  const old = recorded(1, "database").decks.find(({ name }) => name === "large");
  const decks = await api.rows("SELECT id, format, bytes FROM decks");
  assert.ok(decks.every(({ format }) => format > 1));
  assert.ok(decks.find(({ id }) => id === old.id).bytes < old.bytes * 0.6);
  const [{ used }] = await api.rows("SELECT used FROM deck_storage");
  assert.equal(
    used,
    decks.reduce((sum, { bytes }) => sum + bytes, 0),
  );
});
