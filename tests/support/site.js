// Starts the built site in workerd, on a free loopback port and with a database of its own.
import { setTimeout as sleep } from "node:timers/promises";
import { Miniflare } from "miniflare";
import { THE_START } from "../../scripts/lib/editions.ts";
import { databaseAt } from "./database.js";
import { migrate } from "./releases.js";
import { runtimeOptions } from "./runtime.js";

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

/**
 * @typedef {object} Settings
 * @property {string | null} [secret] `PUZZLE_SECRET`; null leaves it unset.
 * @property {Record<string, string>} [vars] Variables to lay over wrangler.toml's.
 * @property {string} [pages] A folder of built pages, to serve in place of public/.
 * @property {string[]} [without] Bindings to leave out, such as "DB" or "DECK_LIMITER".
 * @property {object[]} [ratelimits] Limiters to have in place of wrangler.toml's.
 */

/**
 * To show that something outlives the Worker, use `restart()`.
 *
 * @param {Settings & { now?: string, release?: number }} [options] `now` freezes the Worker's clock from
 * the start, and `release` begins with that release's sample database.
 */
export async function startSite({ now = null, release, ...settings } = {}) {
  const controls = { now: null, vars: {}, faults: {} };
  const logs = [];
  function optionsFor(changes) {
    const { secret = SECRET, vars, ...rest } = { ...settings, ...changes };
    const all = {
      ...USUAL,
      ...vars,
      // A restarted Worker must not see the real date, even for a moment.
      TEST_CONTROLS: JSON.stringify(controls),
      ...(secret === null ? {} : { PUZZLE_SECRET: secret }),
    };
    return runtimeOptions({ ...rest, vars: all }, (line) => logs.push(line));
  }
  const runtime = new Miniflare(optionsFor({}));
  const url = (await runtime.ready).origin;

  let editions = {};
  async function steer(changes = {}) {
    const body = JSON.stringify(Object.assign(controls, changes));
    return (await fetch(`${url}/api/test-controls`, { method: "POST", body })).json();
  }

  const site = {
    url,
    /** The Worker's D1 database. */
    db: databaseAt(url),
    bindings: () => runtime.getBindings(),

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
    runSchedule: async () => (await fetch(`${url}/cdn-cgi/local/scheduled?format=json`)).json(),
    logs: () => [...logs],

    /**
     * Replaces the workerd process as a deploy would. The URL, the clock and the database stay.
     * @param {Settings} [changes]
     */
    async restart(changes = {}) {
      await runtime.setOptions(optionsFor(changes));
      await steer();
    },
    close: () => runtime.dispose(),
  };
  if (!settings.without?.includes("DB")) await migrate(site.db, release);
  await site.setClock(now);
  return site;
}
