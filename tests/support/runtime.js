// wrangler.toml's Worker, pages and bindings as options for Miniflare, with the tests' entry module.
// Wrangler would add a bundler and a second workerd as a proxy, which cost more than the tests do.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { convertV4MiniflareOptions } from "miniflare";
import { parse } from "smol-toml";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const config = parse(readFileSync(inRepository("wrangler.toml"), "utf8"));

/** The entry module, and then all that it imports. */
const MODULES = [
  "tests/support/test-worker.js",
  "tests/support/test-room.js",
  "scripts/lib/watched-club.js",
  "build/index.js",
  "build/index_bg.wasm",
];

/** `log` is given each line that the Worker writes. */
export function runtimeOptions({ vars, pages, without = [], ratelimits = config.ratelimits }, log) {
  const bindings = (entries) =>
    Object.fromEntries(entries.filter(([name]) => !without.includes(name)));
  const { directory, run_worker_first, not_found_handling } = config.assets;
  const { compatibility_date, compatibility_flags = [] } = config;
  const worker = {
    name: config.name,
    compatibilityDate: compatibility_date,
    compatibilityFlags: compatibility_flags,
    modulesRoot: inRepository(""),
    modules: MODULES.map((path) => ({
      type: path.endsWith(".wasm") ? "CompiledWasm" : "ESModule",
      path: inRepository(path),
    })),
    bindings: { ...config.vars, ...vars },
    d1Databases: bindings(config.d1_databases.map(({ binding }) => [binding, binding])),
    durableObjects: bindings(
      config.durable_objects.bindings.map(({ name, class_name }) => [
        name,
        { className: class_name, useSQLite: true },
      ]),
    ),
    ratelimits: bindings(ratelimits.map(({ name, ...limiter }) => [name, limiter])),
    assets: {
      directory: pages ?? inRepository(directory),
      run_worker_first,
      routerConfig: { has_user_worker: true, static_routing: { user_worker: run_worker_first } },
      assetConfig: { not_found_handling, compatibility_date, compatibility_flags },
    },
  };
  return convertV4MiniflareOptions({
    host: "127.0.0.1",
    port: 0,
    cf: false,
    unsafeTriggerHandlers: true,
    handleStructuredLogs: log,
    workers: [worker],
  });
}
