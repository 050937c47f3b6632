// The built Room, on the tests' clock and with handles for what only its runtime could do to it.
import { Room as Built } from "../../build/index.js";

const LONGEST_TIMER_MS = 500;
const realNow = Date.now;

export class Room {
  constructor(state, env) {
    const { storage } = state;
    const setAlarm = storage.setAlarm.bind(storage);
    // A time on a frozen clock may be long past, and the alarm would ring without end.
    storage.setAlarm = (time) => setAlarm(Number(time) - Date.now() + realNow());
    const exec = storage.sql.exec.bind(storage.sql);
    storage.sql.exec = (...query) => {
      if (this.isFull && query[0].startsWith("INSERT")) throw new Error("The disk is full");
      const cursor = exec(...query);
      this.rowsWritten += cursor.rowsWritten;
      return cursor;
    };
    this.rowsWritten = 0;
    this.handles = {
      ring: () => this.alarm(),
      hibernate: async () => {
        // The runtime waits for a room's timers, and timers run in order.
        await scheduler.wait(LONGEST_TIMER_MS);
        this.built = new Built(state, env);
      },
      fill: () => {
        this.isFull = !this.isFull;
      },
      dump: () => ({ rows: exec("SELECT * FROM records").toArray() }),
      restore(rows) {
        exec("CREATE TABLE records (id INTEGER PRIMARY KEY, json TEXT NOT NULL)");
        for (const { id, json } of rows) exec("INSERT INTO records VALUES (?, ?)", id, json);
      },
      async look() {
        const tables = exec("SELECT name FROM sqlite_master WHERE name NOT GLOB '_*'").toArray();
        return { tables: tables.length, hasAlarm: (await storage.getAlarm()) !== null };
      },
    };
    this.built = new Built(state, env);
  }

  async fetch(request) {
    const handle = this.handles[request.headers.get("x-test-handle")];
    if (!handle) return this.built.fetch(request);
    const given = request.body && (await request.json());
    return Response.json({ ...(await handle(given)), rowsWritten: this.rowsWritten });
  }

  alarm() {
    return this.built.alarm();
  }

  webSocketMessage(...event) {
    return this.built.webSocketMessage(...event);
  }

  webSocketClose(...event) {
    return this.built.webSocketClose(...event);
  }

  webSocketError(...event) {
    return this.built.webSocketError(...event);
  }
}
