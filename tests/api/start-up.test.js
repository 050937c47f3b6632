// The rehearsal of src/api/warm_up.rs: when it runs, and when it must not.
import assert from "node:assert/strict";
import { test } from "node:test";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { SECRET } from "../support/site.js";

/** Counts each start of the Wasm, and each rehearsal, which ends by making a request. */
const SPY = `
  export const counts = { starts: 0, rehearsals: 0 };
  const counted = (Class, name) =>
    new Proxy(Class, { construct: (_, args) => (counts[name]++, new Class(...args)) });
  WebAssembly.Instance = counted(WebAssembly.Instance, "starts");
  globalThis.Request = counted(Request, "rehearsals");`;

/** A trap is how the Worker learns that its Wasm was cut off. It starts it again at the next request. */
const MAIN = `
  import { counts } from "./spy.js";
  import Built from "./index.js";
  export default {
    fetch(request, env, context) {
      if (request.url.endsWith("/trap")) reportError(new WebAssembly.RuntimeError("killed"));
      if (!request.url.includes("/api/")) return Response.json(counts);
      return new Built(context, env).fetch(request);
    },
  };`;

test("the Worker rehearses at start-up, but not when it starts again inside a request", async (t) => {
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
      handleStructuredLogs() {},
    }),
  );
  t.after(() => miniflare.dispose());
  const url = await miniflare.ready;
  const ask = async (path, init) => (await fetch(new URL(path, url), init)).json();

  assert.deepEqual(await ask("/counts"), { starts: 1, rehearsals: 1 });
  await ask("/trap");
  const body = JSON.stringify({ game: "word", seed: "s" });
  assert.equal((await ask("/api/games", { method: "POST", body })).status, "playing");
  assert.deepEqual(await ask("/counts"), { starts: 2, rehearsals: 1 });
});
