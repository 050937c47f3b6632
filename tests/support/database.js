// The Worker's D1 database, by way of test-worker.js. Miniflare's own proxy starts a thread, which
// costs more than most files' tests.

/** As much of D1's interface as the tests use. */
export function databaseAt(url) {
  async function batch(statements) {
    const init = { method: "POST", body: JSON.stringify(statements) };
    const reply = await fetch(`${url}/api/test-database`, init);
    if (!reply.ok) throw new Error(await reply.text());
    return reply.json();
  }
  function prepare(sql, values = []) {
    const all = async () => (await batch([{ sql, values }]))[0];
    return {
      sql,
      values,
      bind: (...given) => prepare(sql, given),
      all,
      run: all,
      first: async (column) => (await all()).results[0]?.[column] ?? null,
    };
  }
  return { prepare, batch, exec: (sql) => prepare(sql).run() };
}
