// The entry module of the tests: the built Worker, with a clock and bindings that site.js can
// steer. It runs in workerd and is never deployed, so the shipped Worker needs no test switch.
import { env as initial } from "cloudflare:workers";
import built, { Club as BuiltClub } from "../../build/index.js";
import { watchedClub } from "../../scripts/lib/watched-club.js";

export { Room } from "./test-room.js";

const CONTROL_PATH = "/api/test-controls";
const DATABASE_PATH = "/api/test-database";
const BINDINGS = ["DB", ...["DECK", "EDIT", "RESULT", "GROUP", "MISS"].map((n) => `${n}_LIMITER`)];

const controls = JSON.parse(initial.TEST_CONTROLS);
const counters = {
  requests: 0,
  pending: 0,
  calls: 0,
  failures: 0,
  queries: 0,
  rowsRead: 0,
  bytesRead: 0,
  rowsWritten: 0,
  syncs: 0,
  syncRows: 0,
};

const RealDate = Date;
globalThis.Date = class extends RealDate {
  constructor(...args) {
    super(...(args.length > 0 ? args : [Date.now()]));
  }

  static now() {
    return controls.now ?? RealDate.now();
  }
};

export const Club = watchedClub(BuiltClub, () => RealDate.now() - Date.now());

export default {
  async fetch(request, env, context) {
    const room = request.headers.get("x-test-room");
    if (room) return env.ROOMS.getByName(room).fetch(request);
    const { pathname } = new URL(request.url);
    if (pathname === DATABASE_PATH) return query(env.DB, await request.json());
    if (pathname === CONTROL_PATH) {
      Object.assign(controls, await request.json());
      return Response.json(counters);
    }
    counters.requests++;
    const isSync = request.url.includes("/api/sync/");
    counters.syncs += isSync;
    return built.fetch(request, ...steered(env, context, isSync));
  },

  scheduled: (event, env, context) => built.scheduled(event, ...steered(env, context)),
};

async function query(db, statements) {
  try {
    const batch = statements.map(({ sql, values }) => db.prepare(sql).bind(...values));
    return Response.json(await db.batch(batch));
  } catch (error) {
    return new Response(error.message, { status: 500 });
  }
}

function steered(realEnv, context, isSync) {
  const env = { ...realEnv };
  for (const name of BINDINGS) if (name in env) env[name] = watched(name, env[name], isSync);
  for (const [name, value] of Object.entries(controls.vars)) env[name] = value ?? undefined;
  // Local workerd has no jurisdictions, so the EU's objects are those with other names.
  for (const name of ["CLUBS", "ROOMS"]) if (env[name]) env[name].jurisdiction = inJurisdiction;

  const waitUntil = context.waitUntil.bind(context);
  context.waitUntil = (promise) => {
    counters.pending++;
    waitUntil(promise.finally(() => counters.pending--));
  };
  return [env, context];
}

function inJurisdiction(place) {
  return { getByName: (name) => this.getByName(`${place} ${name}`) };
}

/** The real binding, but its calls are counted and can be made to fail or hang. */
function watched(name, binding, isSync) {
  return new Proxy(binding, {
    get(target, key) {
      if (["prepare", "bind"].includes(key)) {
        return (...args) => watched(name, target[key](...args), isSync);
      }
      if (["all", "run", "batch", "limit"].includes(key)) {
        return (...args) => call(name, () => target[key](...args), isSync);
      }
      return target[key];
    },
  });
}

async function call(name, proceed, isSync) {
  counters.calls++;
  while (controls.faults[name] === "hang") await scheduler.wait(20);
  if (controls.faults[name] === "fail once") {
    if (counters.failures++ === 0) throw new Error("D1_ERROR: Network connection lost.");
    return proceed();
  }
  if (controls.faults[name] === "fail") throw new Error(`${name} is down`);
  if (controls.faults[name]) throw new Error(controls.faults[name]);
  const result = await proceed();
  for (const { meta, results } of name === "DB" ? [result].flat() : []) {
    counters.queries++;
    counters.rowsRead += meta.rows_read;
    counters.rowsWritten += meta.rows_written;
    if (isSync) counters.syncRows += meta.rows_written;
    counters.bytesRead += JSON.stringify(results).length;
  }
  return result;
}
