import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_COPY_BYTES } from "../../web/api/limits.ts";
import { assertProblem, newAddress, openApi } from "../support/api.js";

const api = await openApi();
const DAY_MS = 86_400_000;
let copies = 0;

function newCopy(address = newAddress()) {
  const [id, key] = [32, 64].map((digits) => `${++copies}`.padStart(digits, "a"));
  const ask = (method, headers, body) =>
    api.request(`/api/sync/${id}`, {
      method,
      body,
      headers: { authorization: `Bearer ${key}`, "cf-connecting-ip": address, ...headers },
    });
  return {
    id,
    key,
    ask,
    read: (headers) => ask("GET", headers),
    make: (body) => ask("PUT", { "if-none-match": "*" }, body),
    replace: (reply, body) => ask("PUT", { "if-match": reply.headers.get("etag") }, body),
  };
}

const used = async () => (await api.rows("SELECT used FROM deck_storage"))[0].used;

test("any bytes come back as they were put, and a caller that has them gets 304", async () => {
  const copy = newCopy();
  assertProblem(await copy.read(), "unknown_copy");
  const bytes = Uint8Array.from({ length: MOST_COPY_BYTES }, (_, place) => (place * 7) % 256);
  const made = await copy.make(bytes);
  assert.equal(made.status, 201);

  const headers = { authorization: `Bearer ${copy.key}` };
  const reply = await fetch(`${api.url}/api/sync/${copy.id}`, { headers });
  assert.deepEqual(await reply.bytes(), bytes);
  const etag = made.headers.get("etag");
  assert.equal(reply.headers.get("etag"), etag);
  for (const held of [etag, `W/${etag}`, `"other", ${etag}`, "*"])
    assert.equal((await copy.read({ "if-none-match": held })).status, 304, held);
  assert.equal((await copy.read({ "if-none-match": '"other"' })).status, 200);
  assertProblem(await copy.replace(made, new Uint8Array(MOST_COPY_BYTES + 1)), "too_large", /640/);
  assertProblem(await copy.replace(made, ""), "bad_request", /empty/);
});

test("a write must name the state that it replaces", async () => {
  const copy = newCopy();
  assertProblem(await copy.ask("PUT", {}, "one"), "precondition_required");
  assertProblem(await copy.ask("PUT", { "if-match": "*" }, "one"), "copy_changed");
  const first = await copy.make("one");
  assertProblem(await copy.make("two"), "copy_changed");
  const second = await copy.replace(first, "two");
  assert.equal(second.status, 204);
  assertProblem(await copy.replace(first, "three"), "copy_changed");
  assert.equal((await copy.read()).text, "two");

  assert.equal((await copy.ask("DELETE")).status, 204);
  assertProblem(await copy.replace(second, "four"), "copy_changed");
  assertProblem(await copy.read(), "unknown_copy");
  await copy.make("five");
  for (const stale of [first, second])
    assertProblem(await copy.replace(stale, "x"), "copy_changed");
});

test("of writes that race, one stands", async () => {
  const copy = newCopy();
  const bodies = [..."abcdefgh"];
  const race = async (write) => {
    const replies = await Promise.all(bodies.map(write));
    const winners = replies.filter(({ status }) => status !== 412);
    assert.equal(winners.length, 1);
    assert.equal((await copy.read()).text, bodies[replies.indexOf(winners[0])]);
    return winners[0];
  };
  const made = await race(copy.make);
  await race((body) => copy.replace(made, body));
});

test("another key can do nothing, and no key is stored", async () => {
  const copy = newCopy();
  const etag = (await copy.make("mine")).headers.get("etag");
  for (const key of ["b".repeat(64), "short"]) {
    const authorization = `Bearer ${key}`;
    assertProblem(await copy.read({ authorization, "if-none-match": etag }), "wrong_key");
    assertProblem(await copy.ask("PUT", { authorization, "if-match": etag }, "x"), "wrong_key");
    assertProblem(await copy.ask("DELETE", { authorization }), "wrong_key");
  }
  assertProblem(await api.get(`/api/sync/${copy.id}`), "key_needed");
  assert.equal((await copy.read()).text, "mine");
  assert.ok(!JSON.stringify(await api.rows("SELECT key_hash FROM sync_copies")).includes(copy.key));
});

test("copies count against the site's storage and the address's budget", async () => {
  const [copy, before] = [newCopy(), await used()];
  let last = await copy.make("x".repeat(30_000));
  assert.ok((await used()) - before >= 40_000);

  await api.setVars({ DECK_STORAGE_MB: `${(await used()) / 1e6}` });
  assertProblem(await newCopy().make("x"), "storage_full", /syncing/);
  assertProblem(await copy.replace(last, "x".repeat(60_000)), "storage_full");
  last = await copy.replace(last, "y".repeat(30_000));
  assert.equal(last.status, 204);

  await api.setVars({ ROWS_PER_VISITOR: "8" });
  assertProblem(await copy.replace(last, "z".repeat(60_000)), "budget_spent");
  assert.equal((await copy.read()).text[0], "y");
  assert.equal((await copy.replace(last, "z")).status, 204);
  assert.equal((await copy.ask("DELETE")).status, 204);
  assert.equal(await used(), before);
});

test("a usual write is one row and a read none, and no other write is charged less than it takes", async () => {
  const copy = newCopy();
  const charged = async () => (await api.rows("SELECT total(rows) AS n FROM budgets"))[0].n;
  let last;
  async function rowsOf(request) {
    const before = await charged();
    const { rowsWritten } = await api.costOf(async () => {
      last = await request();
    });
    assert.ok(last.status < 400 && (await charged()) - before >= rowsWritten, `${rowsWritten}`);
    return rowsWritten;
  }
  await rowsOf(() => copy.make("a"));
  await rowsOf(() => copy.replace(last, "b".repeat(9000)));
  await api.advance(DAY_MS);
  assert.equal(await rowsOf(copy.read), 0);
  assert.equal((await api.costOf(() => copy.replace(last, "c".repeat(9010)))).rowsWritten, 1);
  await rowsOf(() => copy.ask("DELETE"));
});

test("a copy is erased after 13 months without a read or a write", async () => {
  const [idle, read, written] = [newCopy(), newCopy(), newCopy()];
  const made = [await idle.make("a"), await read.make("b"), await written.make("c")];
  const left = async (time) => {
    await api.settle();
    await api.setClock(time);
    await api.runSchedule();
    const ids = (await api.rows("SELECT id FROM sync_copies")).map(({ id }) => id);
    return [idle, read, written].map(({ id }) => ids.includes(id));
  };
  await api.setClock("2027-01-01T00:00:00Z");
  await read.read();
  await written.replace(made[2], "d");
  assert.deepEqual(await left("2027-07-15T23:00:00Z"), [true, true, true]);
  assert.deepEqual(await left("2027-07-20T00:00:00Z"), [false, true, true]);
  assert.deepEqual(await left("2028-02-01T23:00:00Z"), [false, true, true]);
  assert.deepEqual(await left("2028-02-05T00:00:00Z"), [false, false, false]);
  assert.equal(await used(), 0);
});
