// The variable that starts an edition, through the real Worker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi, TODAY } from "../support/api.js";

const api = await openApi();
const read = async (path) => bodyOf(await api.get(`/api/${path}`));
const EVE = "2026-06-14";

test("a site with only release 1's settings stays on edition 1", async () => {
  const { edition, themes } = await read("themes");
  assert.deepEqual([edition, themes.length], [1, 11]);
  assert.equal((await api.start({ game: "quiz", seed: "s" })).edition, 1);
});

test("edition 2 begins on its date, and earlier dates and links deal as they did", async () => {
  const puzzles = [{ date: EVE }, { seed: "s", edition: 1 }, { date: TODAY }, { seed: "s" }];
  const deal = () => Promise.all(puzzles.map((puzzle) => api.start({ game: "quiz", ...puzzle })));
  const before = await deal();
  await api.setVars({ EDITION_2: TODAY });
  const after = await deal();
  assert.deepEqual(
    after.map(({ edition }) => edition),
    [1, 1, 2, 2],
  );
  const same = after.map(({ question }, n) => question.prompt === before[n].question.prompt);
  assert.deepEqual(same, [true, true, false, false]);

  const { edition, themes } = await read("themes");
  assert.deepEqual([edition, themes.length], [2, 25]);
  assert.deepEqual(new Set(themes.map(({ since }) => since)), new Set([null, TODAY]));
  assertFields(await read("health"), { ok: true, edition: 2 });
});

test("a date still to come shows nothing of it", async () => {
  await api.setVars({ EDITION_2: "2026-06-16" });
  const { edition, themes } = await read("themes");
  assert.deepEqual([edition, themes.length], [1, 11]);
});

test("a month's featured themes are those of its open dailies", async () => {
  await api.setVars({ EDITION_2: "2026-06-08" });
  const { days } = await read("featured?month=2026-06");
  assert.equal(days.at(-1).date, TODAY);
  assert.equal(days.length, 15);
  for (const { date, theme } of days)
    assert.equal((await api.start({ game: "word", date })).theme, theme);
  assert.deepEqual(await read("featured?month=2025-12"), { days: [] });
  assertProblem(await api.get("/api/featured?month=2026-13"), "bad_request", /YYYY-MM/);
});

test("a date or an edition that makes no sense is named", async () => {
  assertProblem(
    await api.post("/api/games", { game: "word", seed: "", edition: 99 }),
    "bad_request",
    /edition 99/,
  );
  await api.setVars({ EDITION_2: "soon" });
  assertProblem(await api.get("/api/themes"), "not_configured", /EDITION_2/);
  assertFields(bodyOf(await api.get("/api/health"), 503), { edition: null });
});
