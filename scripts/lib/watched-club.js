// The built club, with a side door for the tests and the benchmark. It is never deployed.

/**
 * A request to /inspect takes `{ sql, values, ring, stuck }`: a statement to run, whether to ring the
 * alarm, and whether erasing fails until the next look. It gives the statement's `rows`, the `alarm`, and the `requests`
 * that the club has had and the rows that it has `read` and `written` since the last look.
 *
 * @param {any} Built
 * @param {() => number} clockLag How far the Worker's clock is held behind the one that alarms keep.
 */
export function watchedClub(Built, clockLag = () => 0) {
  return class {
    /** @type {any[]} */
    cursors = [];
    requests = 0;
    lag = 0;
    isStuck = false;

    /** @param {any} state @param {unknown} env */
    constructor({ id, storage }, env) {
      this.storage = storage;
      /** @param {unknown[]} query */
      const exec = (...query) => {
        this.cursors.push(storage.sql.exec(...query));
        return this.cursors.at(-1);
      };
      /** @param {Date} time */
      const setAlarm = (time) => {
        this.lag = clockLag();
        return storage.setAlarm(+time + this.lag);
      };
      const deleteAll = () =>
        this.isStuck ? Promise.reject(new Error("Stuck")) : storage.deleteAll();
      const deleteAlarm = () => storage.deleteAlarm();
      this.built = new Built(
        { id, storage: { sql: { exec }, setAlarm, deleteAll, deleteAlarm } },
        env,
      );
    }

    alarm() {
      return this.built.alarm();
    }

    /** @param {Request} request */
    async fetch(request) {
      if (!request.url.endsWith("/inspect")) {
        this.requests++;
        return this.built.fetch(request);
      }
      const { sql = "SELECT 1", values = [], ring, stuck = false } = await request.json();
      this.isStuck = stuck;
      if (ring)
        await this.alarm().catch((/** @type {Error} */ error) => stuck || Promise.reject(error));
      const [cursors, requests] = [this.cursors.splice(0), this.requests];
      this.requests = 0;
      const alarm = await this.storage.getAlarm();
      return Response.json({
        rows: this.storage.sql.exec(sql, ...values).toArray(),
        alarm: alarm && new Date(alarm - this.lag),
        requests,
        read: cursors.reduce((sum, cursor) => sum + cursor.rowsRead, 0),
        written: cursors.reduce((sum, cursor) => sum + cursor.rowsWritten, 0),
      });
    }
  };
}
