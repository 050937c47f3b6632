// A site for one file of API tests. Its every reply is held to the OpenAPI document.
import assert from "node:assert/strict";
import { after, beforeEach } from "node:test";
import { checkExchange } from "./contract.js";
import { startSite } from "./site.js";

export const TODAY = "2026-06-15";
/** At this time TODAY is both the newest date that is open and the date at UTC. */
export const NOW = `${TODAY}T09:00:00Z`;

let addresses = 0;

/** Each test begins at NOW, with the bindings and variables as they started. */
export async function openApi(settings) {
  const site = await startSite({ now: NOW, ...settings });
  after(() => site.close());
  beforeEach(async () => {
    await site.setFaults({});
    await site.settle();
    await site.setEdition(1);
    await site.setClock(NOW);
  });

  const { request } = site;
  const api = Object.assign(site, {
    async request(path, init) {
      const reply = await request(path, init);
      checkExchange(path, init, reply);
      return reply;
    },

    start: async (puzzle) => bodyOf(await api.post("/api/games", puzzle)),
    tryMove: ({ token }, move, extra) => api.post("/api/moves", { token, move, ...extra }),
    move: async (view, move, extra) => bodyOf(await api.tryMove(view, move, extra)),
    async play(view, moves) {
      for (const move of moves) view = await api.move(view, move);
      return view;
    },

    /** Peeks by giving up and going back to the earlier token. A daily counts that as a loss. */
    answerOf: async (view) => (await api.move(view, "give_up")).answer,
    /** Starts a game on a word of the test's choosing. */
    async startOn(game, word, { clue, ...setup } = {}) {
      const { challenge } = bodyOf(await api.post("/api/challenges", { game, word, clue }));
      return api.start({ game, challenge, ...setup });
    },

    /** Each upload comes from an address of its own, unless it names one, to pass the limiter. */
    upload: (path, body, { method = "POST", address = newAddress(), key } = {}) =>
      api.request(path, {
        method,
        body,
        duplex: "half",
        headers: { "cf-connecting-ip": address, ...(key && bearer(key)) },
      }),
    save: async (file, query = "") => bodyOf(await api.upload(`/api/decks${query}`, file), 201),
    replace: ({ id, key }, file, query = "") =>
      api.upload(`/api/decks/${id}${query}`, file, { method: "PUT", key }),
    remove: ({ id, key }) =>
      api.request(`/api/decks/${id}`, { method: "DELETE", headers: bearer(key) }),
    cardsOf: ({ id, key }, query = "") => api.get(`/api/decks/${id}/cards${query}`, bearer(key)),

    rows: async (sql, ...values) =>
      (
        await api.db
          .prepare(sql)
          .bind(...values)
          .all()
      ).results,
    /** What `action` cost in D1 `queries`, `rowsRead`, `bytesRead` and `rowsWritten`. */
    async costOf(action) {
      await api.settle();
      const before = await api.counters();
      await action();
      await api.settle();
      const after = await api.counters();
      const names = ["queries", "rowsRead", "bytesRead", "rowsWritten"];
      return Object.fromEntries(names.map((name) => [name, after[name] - before[name]]));
    },
  });
  return api;
}

export function bodyOf(reply, status = 200) {
  assert.equal(reply.status, status, reply.text);
  return reply.body;
}

/** The document ties each code to its status, so the code says it all. */
export function assertProblem(reply, code, detail = /./) {
  assert.equal(reply.body?.code, code, reply.text.slice(0, 500));
  assert.match(reply.body.detail, detail);
}

/** Like `deepEqual`, on the fields that `expected` names. */
export function assertFields(actual, expected) {
  const fields = Object.keys(expected).map((name) => [name, actual[name]]);
  assert.deepEqual(Object.fromEntries(fields), expected);
}

/** A body that is sent in chunks, without a Content-Length. */
export const streamed = (bytes) => new Blob([bytes]).stream();

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export function newAddress() {
  addresses++;
  return `198.18.${addresses >> 8}.${addresses & 255}`;
}

/** The limiter's windows are the real clock's minutes, so a run that straddles two is repeated. */
export async function withinOneMinute(run) {
  const minute = () => Math.floor(Date.now() / 60_000);
  for (let attempt = 1; attempt <= 3; attempt++) {
    const began = minute();
    const result = await run(attempt);
    if (minute() === began) return result;
  }
  throw new Error("Three runs in a row straddled a minute.");
}

const bearer = (key) => ({ authorization: `Bearer ${key}` });

/** `value` with only the fields that `old` has, at every depth. */
export function narrowed(value, old) {
  if (Array.isArray(value)) return value.map((item, n) => narrowed(item, old?.[n]));
  if (!value || !old || typeof old !== "object") return value;
  return Object.fromEntries(
    Object.keys(old).map((name) => [name, narrowed(value[name], old[name])]),
  );
}
