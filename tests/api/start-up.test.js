// Starting, and starting again after a CPU kill: src/entry.ts, and src/api/warm_up.rs.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_splitSqlQuery as statementsOf } from "wrangler";
import { SECRET } from "../support/site.js";

/** Keeps each start of the Wasm, the requests that the rehearsal makes up, and what is logged. */
const SPY = `
  export const [starts, requests, errors] = [[], [], []];
  console.error = (error) => errors.push(error);
  const kept = (Class, list) =>
    new Proxy(Class, { construct: (_, args) => list[list.push(new Class(...args)) - 1] });
  WebAssembly.Instance = kept(WebAssembly.Instance, starts);
  globalThis.Request = kept(Request, requests);`;

/** After a CPU kill, the runtime raises a flag in the Wasm's memory. */
const MAIN = `
  import { errors, requests, starts } from "./spy.js";
  import built from "./index.js";
  export { Room } from "./index.js";
  export default {
    fetch(request, env, context) {
      if (request.url.includes("/api/")) return built.fetch(request, env, context);
      const { memory, __instance_terminated: flag } = starts.at(-1).exports;
      if (request.url.endsWith("/kill")) new Int32Array(memory.buffer)[flag.value / 4] = 1;
      return Response.json({ starts: starts.length, rehearsed: requests.length, errors });
    },
  };`;

async function startWorker(t) {
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      cf: false,
      compatibilityDate: "2026-09-01",
      modules: [
        { type: "ESModule", path: "build/main.js", contents: MAIN },
        { type: "ESModule", path: "build/spy.js", contents: SPY },
        { type: "ESModule", path: "build/index.js" },
        { type: "CompiledWasm", path: "build/index_bg.wasm" },
      ],
      bindings: { PUZZLE_SECRET: SECRET },
      durableObjects: { ROOMS: { className: "Room", useSQLite: true } },
      d1Databases: ["DB"],
      ratelimits: { GROUP_LIMITER: { namespace_id: "1", simple: { limit: 10, period: 60 } } },
      handleStructuredLogs() {},
    }),
  );
  t.after(() => miniflare.dispose());
  const [url, db] = [await miniflare.ready, await miniflare.getD1Database("DB")];
  for (const path of globSync("migrations/*.sql").sort()) {
    await db.batch(statementsOf(readFileSync(path, "utf8")).map((sql) => db.prepare(sql)));
  }
  return async (path, json) => {
    const init = json && { method: "POST", body: JSON.stringify(json) };
    return (await fetch(new URL(path, url), init)).json();
  };
}

test("the Worker rehearses at start-up, but not when it starts again inside a request", async (t) => {
  const ask = await startWorker(t);
  const { rehearsed, ...others } = await ask("/counts");
  assert.ok(rehearsed > 0);
  assert.deepEqual(others, { starts: 1, errors: [] });
  await ask("/kill");
  assert.equal((await ask("/api/games", { game: "word", seed: "s" })).status, "playing");
  assert.deepEqual(await ask("/counts"), { starts: 2, rehearsed, errors: [] });
});

test("a Durable Object that outlives the Wasm wakes from its storage", async (t) => {
  const ask = await startWorker(t);
  const { code } = await ask("/api/rooms", { theme: "animals" });
  const before = await ask(`/api/rooms/${code}`);
  assert.equal(before.look.name, "Animals");
  await ask("/kill");
  assert.deepEqual(await ask(`/api/rooms/${code}`), before);
  assert.equal((await ask("/counts")).starts, 2);
});
