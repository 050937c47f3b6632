// A school is one address, which must be able to do a school's work and not spend the site's day.
import assert from "node:assert/strict";
import { test } from "node:test";
import { CARDS } from "../../scripts/lib/words.ts";
import { assertProblem, bodyOf, openApi, TODAY, times } from "../support/api.js";
import { manyCards, toFile } from "../support/cards.js";
import { makeClub } from "../support/clubs.js";
import { openRoom } from "../support/rooms.js";

const DAY_MS = 86_400_000;
const api = await openApi();
const charged = async () => (await api.rows("SELECT total(rows) AS rows FROM budgets"))[0].rows;
const from = (address) => (method, path, body, key) =>
  api.upload(`/api/${path}`, JSON.stringify(body), { method, key, address });

test("thirty teachers each save two decks, make a club and open two rounds", async (t) => {
  const send = from("203.0.113.1");
  const before = await charged();
  const cards = CARDS.slice(0, 30).map(([front, back], n) => ({
    front,
    back,
    group: `Week ${n % 4}`,
  }));
  async function saveAndHost() {
    const { id, key } = bodyOf(await send("POST", "uploads", { parts: 1, bytes: 2000 }), 201);
    bodyOf(await send("POST", `uploads/${id}/cards`, { from: 0, cards }, key));
    bodyOf(await send("POST", `uploads/${id}/finish`, { size: cards.length }, key));
    bodyOf(await send("POST", "rooms", { theme: id }), 201);
  }
  const teacher = async () => {
    await saveAndHost();
    await saveAndHost();
    bodyOf(await send("POST", "clubs", { name: "Year 4" }), 201);
  };
  await Promise.all(times(30, teacher));
  t.diagnostic(`${(await charged()) - before} rows charged`);
});

test("a club and a room are charged what they write", async () => {
  let before = await charged();
  const { written } = await (await makeClub(api)).inspect();
  const forClub = (await charged()) - before;
  before = await charged();
  const { rowsWritten } = await (await openRoom(api, { theme: "animals" })).pull("look");
  // Each also sets an alarm, and the payment is a row.
  assert.equal(forClub, Math.max(written, rowsWritten) + 2);
  assert.equal((await charged()) - before, forClub);
});

test("an upload that can't fit is refused before it starts, and takes nothing", async () => {
  const send = from("203.0.113.2");
  const before = await charged();
  for (const size of [{ parts: 220 }, { bytes: 10e6 }])
    assertProblem(await send("POST", "uploads", size), "budget_spent");
  assert.equal(await charged(), before);
  bodyOf(await send("POST", "uploads", { parts: 105, bytes: 6.3e6 }), 201);
});

test("a large deck takes a language in steps that are paid for, and plays as if it had come with it", async (t) => {
  const cards = manyCards(2500).map(({ front, back }) => ({
    front: front.replace("a", "ñ"),
    back,
  }));
  const [deck, twin] = [
    await api.save(toFile(cards)),
    await api.save(toFile(cards), "?language=es"),
  ];
  const before = await charged();
  const steps = [];
  const { rowsWritten } = await api.costOf(async () => {
    const change = { revision: 1, language: "es", in_steps: true };
    let now = bodyOf(await from("203.0.113.3")("PATCH", `decks/${deck.id}`, change, deck.key));
    for (; now.steps_left; now = bodyOf(await api.get(`/api/decks/${deck.id}`)))
      steps.push(now.steps_left);
  });
  assert.deepEqual(
    steps,
    times(20, (step) => 20 - step),
  );
  const charge = (await charged()) - before;
  t.diagnostic(`${rowsWritten} rows written, ${charge} charged`);
  assert.ok(rowsWritten <= charge);
  const stored = ({ id }) =>
    api.rows(
      "SELECT list, number, data, bytes FROM deck_chunks JOIN decks ON id = deck WHERE id = ? ORDER BY 1, 2",
      id,
    );
  assert.deepEqual(await stored(deck), await stored(twin));
});

test("the same part of an upload, sent twice at once, is taken once", async () => {
  const send = from("203.0.113.4");
  const { id, key } = bodyOf(await send("POST", "uploads", {}), 201);
  const part = () => send("POST", `uploads/${id}/cards`, { from: 0, cards: manyCards(9) }, key);
  for (const reply of await Promise.all(times(4, part)))
    assert.deepEqual(bodyOf(reply), { size: 9 });
});

test("a deck whose cards go between its two reads is not given as empty", async () => {
  const deck = await api.save(toFile(manyCards(9)));
  await api.rows("DELETE FROM deck_chunks WHERE deck = ?", deck.id);
  assertProblem(await api.cardsOf(deck), "deck_changed");
});

test("results are counted up to the day's bound for one address, and another's go on", async () => {
  await api.setVars({ RESULTS_PER_VISITOR: "20" });
  async function finish(address) {
    const { token } = await api.start({ game: "word", date: TODAY });
    bodyOf(await from(address)("POST", "moves", { token, move: "give_up" }));
    await api.settle();
  }
  for (let game = 0; game < 23; game++) await finish("203.0.113.5");
  await finish("203.0.113.6");
  assert.equal(bodyOf(await api.get(`/api/results?game=word&date=${TODAY}`)).played, 21);
});

test("a result outlasts a transient error of the database", async () => {
  const game = await api.start({ game: "hangman", date: TODAY });
  await api.setFaults({ DB: "fail once" });
  await api.move(game, "give_up");
  await api.settle();
  assert.equal(bodyOf(await api.get(`/api/results?game=hangman&date=${TODAY}`)).played, 1);
});

test("past the day's bound an address can't write to a club, but can read and erase it", async () => {
  await api.setVars({ GROUP_ROWS_PER_VISITOR: "100" });
  const send = from("203.0.113.7");
  const { id, key } = bodyOf(await send("POST", "clubs", { name: "Owls" }), 201);
  const rename = () => send("PATCH", `clubs/${id}`, { name: "Larks" }, key).finally(api.settle);
  let renames = 0;
  while (renames < 200 && (await rename()).status === 200) renames++;
  assert.ok(renames > 90 && renames < 100, `${renames}`);
  assertProblem(await send("POST", "rooms", { theme: "animals" }), "budget_spent");
  bodyOf(await from("203.0.113.8")("PATCH", `clubs/${id}`, { name: "Wrens" }, key));
  bodyOf(await send("GET", `clubs/${id}`, undefined, key));
  await api.advance(DAY_MS);
  bodyOf(await rename());
});

test("a host's switches stop at the day's bound", async () => {
  await api.restart({ vars: { GROUP_ROWS_PER_VISITOR: "100" } });
  const room = await openRoom(api, { theme: "animals" });
  let [host, news, switches] = [await room.host(), {}, 0];
  for (
    ;
    switches < 300 && news.problem?.code !== "budget_spent" && news.code !== "budget_spent";
    switches++
  ) {
    // Slowly enough for the room's own limit on messages.
    await api.advance(1000);
    news = await host.ask({ type: "set", locked: switches % 2 === 0 });
  }
  assert.ok(switches > 90 && switches < 120, `${switches}`);
  await assert.rejects(room.host());
  await api.restart();
});

test("a club whose alarm fails is erased by the sweep once it can be", async () => {
  const club = await makeClub(api);
  await club.join("Ann");
  await api.advance(400 * DAY_MS);
  const tables = { sql: "SELECT 1 FROM sqlite_master WHERE name = 'ledger'" };
  await club.inspect({ ring: true, stuck: true });
  await api.runSchedule();
  assert.equal((await club.inspect(tables)).rows.length, 1);
  await api.runSchedule();
  assert.deepEqual((await club.inspect(tables)).rows, []);
  assert.deepEqual(await api.rows("SELECT id FROM failed_alarms"), []);
});

test("a site in the EU keeps its clubs and rooms in that jurisdiction", async () => {
  await api.setVars({ JURISDICTION: "eu" });
  const [club, room] = [await makeClub(api), await openRoom(api, { theme: "animals" })];
  const statuses = async () => [
    (await club.ask(null, "GET")).status,
    (await room.request("")).status,
  ];
  assert.deepEqual(await statuses(), [200, 200]);
  await api.setVars({});
  assert.deepEqual(await statuses(), [404, 404]);
});
