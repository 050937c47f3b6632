// One visitor's share of the storage and of a day's writes, in rows as D1 itself counts them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LONGEST_SIDE, MOST_CARDS } from "../../web/api/limits.ts";
import { partFrom } from "../../web/decks/saving/parts.ts";
import { assertProblem, bodyOf, newAddress, openApi, times } from "../support/api.js";
import { manyCards, SPANISH, toFile } from "../support/cards.js";
import { config } from "../support/runtime.js";

const { vars, ratelimits } = config;
const FREE_ROWS = 100_000;
const DAY_MS = 24 * 3_600_000;
const FILE = toFile(SPANISH);

// A patient visitor is not held up by the limiters.
const simple = { limit: 100_000, period: 60 };
const api = await openApi({ ratelimits: ratelimits.map((limiter) => ({ ...limiter, simple })) });
const used = async () => (await api.rows("SELECT used FROM deck_storage"))[0].used;
const charged = async () => (await api.rows("SELECT total(rows) AS rows FROM budgets"))[0].rows;

function visitor(address = newAddress()) {
  const send = (method, path, key, body) =>
    api.upload(`/api/${path}`, typeof body === "object" ? JSON.stringify(body) : body, {
      method,
      key,
      address,
    });
  const self = {
    save: (file) => send("POST", "decks", undefined, file),
    replace: ({ id, key }, file) => send("PUT", `decks/${id}`, key, file),
    edit: ({ id, key }, edit) => send("PATCH", `decks/${id}`, key, edit),
    remove: ({ id, key }) => send("DELETE", `decks/${id}`, key),
    begin: (old) => send("POST", "uploads", old?.key, { replaces: old?.id }),
    part: ({ id, key }, from, cards) => send("POST", `uploads/${id}/cards`, key, { from, cards }),
    finish: ({ id, key }, size) => send("POST", `uploads/${id}/finish`, key, { size }),
    /** Sends the cards as the page would. */
    async upload(cards, old) {
      const upload = bodyOf(await self.begin(old), 201);
      for (let from = 0; from < cards.length; ) {
        from = bodyOf(await self.part(upload, from, partFrom(cards, from))).size;
      }
      return upload;
    },
  };
  return self;
}

async function rowsWrittenBy(action) {
  const before = await api.counters();
  await action();
  return (await api.counters()).rowsWritten - before.rowsWritten;
}

/** Repeats `step` until it gives a refusal, which must be the budget's. */
async function untilSpent(step) {
  let reply = await step();
  while (reply.status < 300) reply = await step();
  assertProblem(reply, "budget_spent");
  return reply;
}

/** Words of every length, which makes the most lists. */
function wordsOfAllLengths(count, padding = "") {
  return manyCards(count).map(({ front, back }, n) => ({
    front: `${front.slice(1)}wxyz`.slice(0, 4 + (n % 5)),
    back: `${back} ${padding}`.trim(),
  }));
}

test("every kind of write is charged at least the rows that it writes", async (t) => {
  const me = visitor();
  const cards = wordsOfAllLengths(450);
  const pin = [{ date: "2026-07-01", game: "word", id: 1 }];
  let deck;
  let upload;
  const writes = {
    "a save": async () => (deck = bodyOf(await me.save(toFile(cards)), 201)),
    "a correction": () =>
      me
        .edit(deck, { revision: 1, change: [{ id: 1, front: "otter", back: "Swims" }] })
        .then(bodyOf),
    "a pin": () => me.edit(deck, { revision: 2, pin }).then(bodyOf),
    "an addition": () => me.edit(deck, { revision: 3, add: SPANISH }).then(bodyOf),
    "a change of side": () => me.edit(deck, { revision: 4, spell: "back" }).then(bodyOf),
    "a replacement": () => me.replace(deck, toFile(cards.slice(9))).then(bodyOf),
    "an upload": () => me.upload(cards, deck),
    "an upload in its place": async () => (upload = await me.upload(cards, deck)),
    "its finish": () => me.finish(upload, cards.length).then(bodyOf),
    "a deletion": async () => bodyOf(await me.remove(deck), 204),
  };
  for (const [name, write] of Object.entries(writes)) {
    const before = await charged();
    const [rows, charge] = [await rowsWrittenBy(write), (await charged()) - before];
    t.diagnostic(`${name}: ${rows} rows written, ${charge} charged`);
    assert.ok(rows > 0 && rows <= charge, `${name}: ${rows} rows written, ${charge} charged`);
  }
  const [{ bytes }] = await api.rows("SELECT total(bytes) AS bytes FROM budgets");
  assert.deepEqual([bytes, await used()], [0, 0]);
});

test("a teacher can save the largest deck, and replace it the next day", async (t) => {
  const teacher = visitor();
  const cards = wordsOfAllLengths(MOST_CARDS, "o".repeat(550));
  const save = async (old) =>
    bodyOf(await teacher.finish(await teacher.upload(cards, old), MOST_CARDS));
  const [before, paid] = [await used(), await charged()];
  let deck;
  const rows = await rowsWrittenBy(async () => {
    const upload = await teacher.upload(cards);
    deck = { ...bodyOf(await teacher.finish(upload, MOST_CARDS)), key: upload.key };
  });
  const bytes = (await used()) - before;
  t.diagnostic(`${bytes} bytes: ${rows} rows written, ${(await charged()) - paid} charged`);
  assert.ok(bytes > 0.98 * 6 * 2 ** 20, `${bytes} bytes is not the largest`);

  await api.advance(DAY_MS);
  assert.equal((await save(deck)).revision, 2);
  bodyOf(await teacher.remove(deck), 204);
});

test("one address needs over a month to fill the storage", async () => {
  const me = visitor();
  const before = await used();
  for (const count of [1_500, 100, 5]) {
    const file = toFile(wordsOfAllLengths(count, "o".repeat(LONGEST_SIDE - 20)));
    assert.match((await untilSpent(() => me.save(file))).body.detail, /more room/);
  }
  const taken = (await used()) - before;
  // The first day and the last need only be moments.
  const days = Math.ceil((vars.DECK_STORAGE_MB * 1e6) / taken) - 2;
  assert.ok(taken > 8.9e6 && days > 31, `${taken} bytes a day is ${days} days`);
});

test("one address spends under a tenth of a day's writes, with the sweep of what it abandons", async (t) => {
  const me = visitor();
  const cards = wordsOfAllLengths(1_200);
  await api.advance(10 * DAY_MS);
  await api.runSchedule();
  // A fifth of the budget, to be quick.
  await api.setVars({ ROWS_PER_VISITOR: String(vars.ROWS_PER_VISITOR / 5) });
  // Parts with many chunks leave the most rows for their cost.
  const saving =
    5 *
    (await rowsWrittenBy(() =>
      untilSpent(async () => {
        const begun = await me.begin();
        return begun.status === 201 ? me.part(begun.body, 0, cards) : begun;
      }),
    ));
  await api.advance(DAY_MS + 1);
  const sweeping = 5 * (await rowsWrittenBy(() => api.runSchedule()));
  t.diagnostic(`${saving} rows written, and ${sweeping} to sweep them`);
  assert.ok(saving <= vars.ROWS_PER_VISITOR);
  assert.ok(sweeping > vars.ROWS_PER_VISITOR / 4 && sweeping <= vars.ROWS_PER_VISITOR / 2);
  // Deleting has 1,000 rows more, and one day's sweeps can meet the uploads of two.
  assert.ok(2 * vars.ROWS_PER_VISITOR + 1_000 <= FREE_ROWS / 10);
});

test("a spent budget changes nothing, says when it returns, and troubles nobody else", async () => {
  await api.setVars({ ROWS_PER_VISITOR: "200" });
  const me = visitor("2001:db8:0:1::1");
  const deck = bodyOf(await me.save(FILE), 201);
  let { revision } = deck;
  const rename = () => me.edit(deck, { revision, name: "Mine" });
  const { body, headers } = await untilSpent(() => rename().finally(() => revision++));
  revision--;
  assert.match(body.detail, /one network in a day.*in about 15 hours, at 00:00 UTC/);
  assert.equal(headers.get("retry-after"), String(15 * 3600));
  assert.equal(bodyOf(await api.get(`/api/decks/${deck.id}`)).revision, revision);

  for (const reply of [
    await me.save(FILE),
    await me.replace(deck, FILE),
    await me.begin(),
    await visitor("2001:db8:0:1::2").save(FILE),
  ]) {
    assertProblem(reply, "budget_spent");
  }
  bodyOf(await visitor().save(FILE), 201);
  await api.start({ game: "quiz", theme: deck.id, seed: "s" });

  await api.setClock("2026-06-15T23:59:30Z");
  assertProblem(await rename(), "budget_spent", /in a minute/);
  bodyOf(await me.remove(deck), 204);
  await api.advance(30_000);
  bodyOf(await me.save(FILE), 201);
});

test("requests that race can't overspend", async () => {
  await api.setVars({ ROWS_PER_VISITOR: "100" });
  const me = visitor();
  const rows = await rowsWrittenBy(() => Promise.all(times(20, () => me.save(FILE))));
  assert.ok(rows > 0 && rows <= 100, `${rows} rows`);
});

test("a budget is filed under 16 bits that change each day, and goes when the day ends", async () => {
  await api.setClock("2027-01-01T12:00:00Z");
  await api.runSchedule();
  const me = visitor();
  await me.save(FILE);
  await api.advance(DAY_MS);
  await me.save(FILE);
  const [first, second] = await api.rows("SELECT visitor FROM budgets ORDER BY date");
  assert.ok(first.visitor !== second.visitor && Math.max(first.visitor, second.visitor) < 2 ** 16);
  await api.runSchedule();
  assert.deepEqual(await api.rows("SELECT date FROM budgets"), [{ date: "2027-01-02" }]);
});

test("a spent quota of D1's is told, with when it returns, and the themes play on", async () => {
  const deck = await api.save(FILE);
  await api.setClock("2026-06-15T23:15:00Z");
  for (const kind of ["read", "write"]) {
    await api.setFaults({
      DB: `D1_ERROR: Your account has exceeded D1's free tier daily row ${kind} limit.`,
    });
    for (const reply of [
      await visitor().save(FILE),
      await api.post("/api/games", { game: "quiz", theme: deck.id, seed: "s" }),
      await api.get("/api/results?game=word&date=2026-06-15"),
    ]) {
      assertProblem(reply, "quota_spent", /returns in 45 minutes, at 00:00 UTC.*themes still play/);
      assert.equal(reply.headers.get("retry-after"), String(45 * 60));
    }
    await api.move(await api.start({ game: "word", date: "2026-06-15" }), "give_up");
  }
});
