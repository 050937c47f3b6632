// Starts the built site in workerd, on a free loopback port and with a database of its own.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createTestHarness, experimental_readRawConfig } from "wrangler";
import { THE_START } from "../../scripts/lib/editions.ts";
import { keepWranglerOffline } from "../../scripts/lib/offline.ts";
import { upgradeDatabase } from "./releases.js";

// A test file may be run by itself.
keepWranglerOffline();

export const SECRET = "a-secret-for-tests-and-nothing-else";
export const HOST_KEY = "a-host-key-for-tests-and-nothing-else";
/** A host's own settings must not fail the tests. */
const USUAL = {
  SITE_NAME: "",
  HOME_THEME: "",
  CREATING: "",
  JURISDICTION: "",
  WORDS: "",
  GAMES: "",
  HOST_KEY,
};

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/**
 * @typedef {object} Settings
 * @property {string | null} [secret] `PUZZLE_SECRET`; null leaves it unset.
 * @property {Record<string, string>} [vars] Variables to lay over wrangler.toml's.
 * @property {string} [pages] A folder of built pages, to serve in place of public/.
 * @property {string[]} [without] Bindings to leave out, such as "DB" or "DECK_LIMITER".
 * @property {object[]} [ratelimits] Limiters to have in place of wrangler.toml's.
 */

/**
 * The harness can't keep storage in a folder. To show that something outlives the Worker, use
 * `restart()`.
 *
 * @param {Settings & { now?: string, release?: number }} [options] `now` freezes the Worker's clock from
 * the start, and `release` begins with that release's sample database.
 */
export async function startSite({ now = null, release, ...settings } = {}) {
  // Wrangler reads .dev.vars and .env from the root, so the tests get an empty one.
  const root = mkdtempSync(join(tmpdir(), "daydeck-test-"));
  const controls = { now: null, vars: {}, faults: {} };
  const optionsFor = (changes) => ({
    root,
    workers: [{ config: configFor({ ...settings, ...changes }, controls) }],
  });
  const harness = createTestHarness(optionsFor({}));
  const url = (await harness.listen()).url.origin;
  const worker = harness.getWorker();

  let editions = {};
  async function steer(changes = {}) {
    const body = JSON.stringify(Object.assign(controls, changes));
    return (await worker.fetch("/api/test-controls", { method: "POST", body })).json();
  }

  const site = {
    url,
    /** The Worker's D1 database. */
    db: (await worker.getEnv()).DB,
    bindings: () => worker.getEnv(),

    /** Gives `{ status, headers, text, body }`, where `body` is the reply's JSON if it has any. */
    async request(path, init) {
      const response = await fetch(url + path, init);
      const { status, headers } = response;
      // Unlike `response.text()`, this keeps a byte-order mark.
      const text = Buffer.from(await response.arrayBuffer()).toString();
      const isJson = text !== "" && /json/.test(headers.get("content-type"));
      return { status, headers, text, body: isJson ? JSON.parse(text) : undefined };
    },
    get: (path, headers) => site.request(path, { headers }),
    post: (path, json, headers) =>
      site.request(path, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
        body: JSON.stringify(json),
      }),

    /** Freezes the Worker's clock at an ISO time. Null gives it real time again. */
    setClock: (time) => steer({ now: time === null ? null : new Date(time).getTime() }),
    /** Moves the Worker's clock on, and leaves it frozen. */
    advance: (ms) => steer({ now: (controls.now ?? Date.now()) + ms }),
    /** Lays variables over the running Worker's until the next call. Null removes one, or a binding. */
    setVars: (vars) => steer({ vars: { ...editions, ...vars } }),

    /** Gives the site an edition from its first day, which `setVars` then keeps. It starts on edition 1. */
    setEdition(edition) {
      const later = Array.from({ length: edition - 1 }, (_, place) => [
        `EDITION_${place + 2}`,
        THE_START,
      ]);
      editions = Object.fromEntries(later);
      return site.setVars({});
    },
    /**
     * Makes bindings misbehave until the next call: `{ DB: "hang", DECK_LIMITER: "fail" }`. Any other
     * text is the message to fail with.
     */
    setFaults: (faults) => steer({ faults }),

    /** Running totals of the Worker's `requests`, and its D1 `queries`, `rowsRead`, `bytesRead` and `rowsWritten`. */
    counters: () => steer(),
    /** Waits for the work that the Worker does after its replies, such as counting results. */
    async settle() {
      while ((await steer()).pending > 0) await sleep(20);
    },
    runSchedule: () => worker.scheduled({}),
    logs: () => harness.getLogs(),

    /**
     * Replaces the workerd process as a deploy would. The URL, the clock and the database stay.
     * @param {Settings} [changes]
     */
    async restart(changes = {}) {
      await harness.update(optionsFor(changes));
      site.db = (await worker.getEnv()).DB;
      await steer();
    },
    async close() {
      await harness.close();
      rmSync(root, { recursive: true, force: true });
    },
  };
  if (release) await upgradeDatabase(site.db, release);
  else if (site.db) await worker.applyD1Migrations("DB");
  await site.setClock(now);
  return site;
}

/** wrangler.toml as it is deployed, but for the entry module and the test's own settings. */
function configFor({ secret = SECRET, vars = {}, without = [], pages, ratelimits }, controls) {
  const { rawConfig: config } = experimental_readRawConfig({
    config: inRepository("wrangler.toml"),
  });
  return {
    ...config,
    main: inRepository("tests/support/test-worker.js"),
    assets: { ...config.assets, directory: pages ?? inRepository(config.assets.directory) },
    vars: {
      ...config.vars,
      ...USUAL,
      ...vars,
      // A restarted Worker must not see the real date, even for a moment.
      TEST_CONTROLS: JSON.stringify(controls),
      ...(secret === null ? {} : { PUZZLE_SECRET: secret }),
    },
    d1_databases: config.d1_databases
      .filter(({ binding }) => !without.includes(binding))
      .map((database) => ({ ...database, migrations_dir: inRepository("migrations") })),
    ratelimits: (ratelimits ?? config.ratelimits).filter(({ name }) => !without.includes(name)),
  };
}
