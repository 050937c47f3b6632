// Bindings for start-up's rehearsal, when there is no I/O. They accept everything and keep nothing, so
// that the code which talks to the real ones is compiled before a request needs it.

/** As platform/draw.sql gives it. */
const HAND = Array.from({ length: 40 }, (_, turn) => [turn % 7, turn, turn, ["front", "back"]]);

/** Has the columns of a deck, of a chunk and of a synced copy. */
const ROW = {
  ...{ id: "", key_hash: "", name: "", first_day: "", format: 3, outline: "{}", upload: null },
  ...{ bytes: 0, revision: 1, cards_since: 1, writes: 1, list: "", number: 0 },
  ...{ data: JSON.stringify(HAND), etag: "", used_on: "2026-01-01" },
};

/** workers-rs knows a binding by the name of its class. */
function binding(name: string, methods: object): object {
  return { constructor: { name }, ...methods };
}

const result = async () => ({ success: true, results: [ROW], meta: { changes: 0, duration: 0.1 } });
const statement = { bind: () => statement, all: result, run: result };
const limiter = binding("Ratelimit", { limit: async () => ({ success: true }) });
const objects = binding("DurableObjectNamespace", {
  getByName: () => ({ fetch: async () => new Response() }),
});

export const STAND_INS = {
  FIRST_DAY: "2026-01-01",
  DECK_STORAGE_MB: "300",
  DB: binding("D1Database", { prepare: () => statement, batch: async () => [await result()] }),
  CLUBS: objects,
  ROOMS: objects,
  DECK_LIMITER: limiter,
  EDIT_LIMITER: limiter,
  GROUP_LIMITER: limiter,
  RESULT_LIMITER: limiter,
};
