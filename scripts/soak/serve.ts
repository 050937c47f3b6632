// The process that the soak run kills: the built Worker with wrangler.toml's bindings, on the local D1
// and Durable Objects of `npm start`, stored in the given folder.
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";

const [folder = "", variables = "{}"] = process.argv.slice(2);
const { workerOptions } = unstable_getMiniflareWorkerOptions("wrangler.toml");

// If the soak run dies, this process and workerd go with it.
process.on("disconnect", () => process.kill(-process.pid, "SIGKILL"));

const worker = {
  ...workerOptions,
  name: "daydeck",
  modulesRules: undefined,
  modules: [
    { type: "ESModule" as const, path: "build/index.js" },
    { type: "CompiledWasm" as const, path: "build/index_bg.wasm" },
  ],
  bindings: { ...(workerOptions.bindings as object), ...JSON.parse(variables) },
  // Wrangler's proxy and the router of pages would each cost more than the Worker does.
  assets: undefined,
  unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
};
const options = { cf: false, resourcePersistencePath: `${folder}/v3`, workers: [worker] };
const miniflare = new Miniflare(convertV4MiniflareOptions(options));
process.send?.(Number((await miniflare.unsafeGetDirectURL()).port));
