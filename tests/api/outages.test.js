// A site that is not set up, or whose bindings are down: what it answers, reports and logs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertFields, assertProblem, bodyOf, openApi, TODAY } from "../support/api.js";
import { SPANISH, toFile } from "../support/cards.js";
import { openapi } from "../support/contract.js";
import { SECRET } from "../support/site.js";

const api = await openApi();
const FILE = toFile(SPANISH);
const deck = await api.save(FILE);
const daily = { game: "word", theme: "animals", date: TODAY };
const health = async (status) => bodyOf(await api.get("/api/health"), status);

const OUTAGES = {
  missing: (...names) => api.setVars(Object.fromEntries(names.map((name) => [name, null]))),
  failing: (...names) => api.setFaults(Object.fromEntries(names.map((name) => [name, "fail"]))),
};

async function assertThemesPlayOn() {
  for (const [game, move] of Object.entries({ word: "crane", hangman: "e", quiz: "0" })) {
    const over = await api.play(await api.start({ ...daily, game }), [move, "give_up"]);
    assert.equal(over.outcome, "lost");
  }
}

async function assertNotConfigured(detail) {
  assertProblem(await api.get("/api/themes"), "not_configured", detail);
  assertProblem(await api.post("/api/games", daily), "not_configured", detail);
  assertProblem(await api.tryMove({ token: "AQ" }, "crane"), "not_configured", detail);
  assertProblem(await api.upload("/api/decks", FILE), "not_configured", detail);
}

test("a healthy site reports its version and first day", async () => {
  assert.deepEqual(await health(200), {
    ok: true,
    version: openapi.info.version,
    secret: true,
    database: true,
    first_day: "2026-01-01",
    edition: 1,
  });
});

test("a secret needs 32 characters", async () => {
  for (const secret of ["", "s".repeat(31)]) {
    await api.setVars({ PUZZLE_SECRET: secret });
    await assertNotConfigured(/PUZZLE_SECRET.*32/);
    assertFields(await health(503), { ok: false, secret: false, database: true });
  }
  await api.setVars({ PUZZLE_SECRET: "s".repeat(32) });
  await assertThemesPlayOn();
});

test("a variable that makes no sense is named", async () => {
  await api.setVars({ FIRST_DAY: "New Year" });
  await assertNotConfigured(/FIRST_DAY/);
  assertFields(await health(503), { secret: true, first_day: null });

  await api.setVars({ DECK_STORAGE_MB: "plenty" });
  assertProblem(await api.upload("/api/decks", FILE), "not_configured", /DECK_STORAGE_MB/);
});

for (const [how, takeDown] of Object.entries(OUTAGES)) {
  test(`with D1 ${how}, decks and results say so and the themes play on`, async () => {
    await takeDown("DB");
    for (const reply of [
      await api.upload("/api/decks", FILE),
      await api.get(`/api/decks/${deck.id}`),
      await api.cardsOf(deck),
      await api.replace(deck, FILE),
      await api.remove(deck),
      await api.post("/api/games", { ...daily, theme: deck.id }),
      await api.get(`/api/results?${new URLSearchParams(daily)}`),
    ]) {
      assertProblem(reply, "unavailable", /built-in themes still play/);
    }
    await assertThemesPlayOn();
    assertProblem(await api.post("/api/games", { ...daily, theme: "anmals" }), "unknown_theme");
    assert.deepEqual(bodyOf(await api.upload("/api/decks/preview", FILE)).cards, SPANISH);
    assertFields(await health(503), { ok: false, secret: true, database: false });
    assert.equal((await api.runSchedule()).outcome, "ok");
  });

  test(`with the limiters ${how}, nothing is stored and everything plays on`, async () => {
    await takeDown("DECK_LIMITER", "RESULT_LIMITER");
    const cost = await api.costOf(async () => {
      assertProblem(await api.upload("/api/decks", FILE), "unavailable", /Saving/);
      await assertThemesPlayOn();
    });
    assert.equal(cost.queries, 0);
    assert.equal((await api.start({ ...daily, theme: deck.id })).status, "playing");
  });
}

for (const table of ["tallies", "class_codes", "meters"]) {
  test(`a database that lacks the migration for ${table} is not usable`, async (t) => {
    await api.rows(`ALTER TABLE ${table} RENAME TO hidden`);
    t.after(() => api.rows(`ALTER TABLE hidden RENAME TO ${table}`));
    assertFields(await health(503), { database: false });
  });
}

test("logs are structured, and hold no answer, token, key or secret", async () => {
  await api.setFaults({ DB: "fail" });
  const view = await api.start(daily);
  await api.tryMove(view, "zzzzz");
  const over = await api.move(view, "give_up");
  await api.cardsOf(deck);
  await api.settle();

  // Lines come through a pipe, some time after their replies. This one marks the end.
  await api.setFaults({});
  await api.rows("ALTER TABLE deck_storage RENAME TO hidden");
  await health(503);
  await api.rows("ALTER TABLE hidden RENAME TO deck_storage");
  const isMark = ({ message }) => message.includes("no such table: deck_storage");
  for (let tries = 0; tries < 1_000 && !api.logs().some(isMark); tries++) await sleep(20);
  assert.ok(api.logs().some(isMark));

  for (const { level, message } of api.logs()) {
    assert.equal(level, "error");
    assert.match(message, /^\{\s+error: .+,\s+event: '(database|limiter)_failed'\s+\}$/s);
    for (const secret of [over.answer, view.token, over.token, deck.id, deck.key, SECRET]) {
      assert.ok(!message.includes(secret), message);
    }
  }
});

test("a site deployed without a secret refuses: there is no default", async (t) => {
  await api.restart({ secret: null });
  t.after(() => api.restart());
  await assertNotConfigured(/PUZZLE_SECRET/);
  assertFields(await health(503), { ok: false, secret: false });
  assert.equal(bodyOf(await api.get("/api/openapi.json")).openapi, "3.1.0");
});

test("a wait for the database is not taken from a quiz question's time", async () => {
  await api.setFaults({ DB: "hang" });
  const { calls } = await api.counters();
  const starting = api.start({ game: "quiz", theme: deck.id, seed: "slow" });
  while ((await api.counters()).calls === calls) await sleep(20);
  await api.advance(8000);
  await api.setFaults({});
  const { last } = await api.move(await starting, "0");
  assert.equal(Math.abs(last.points), 10);
});
