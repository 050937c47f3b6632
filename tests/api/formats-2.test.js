// A deck of format 2 and tokens of version 2, with what the Worker answered when it made them. Live
// sites hold the like, so when this fails, mend the code and never remake the sample.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertFields, bodyOf, narrowed, openApi } from "../support/api.js";

const sample = JSON.parse(readFileSync(new URL("../samples/formats-2.json", import.meta.url)));
const api = await openApi({ vars: sample.vars });
for (const [table, rows] of Object.entries(sample.tables)) {
  for (const row of rows) {
    const [columns, values] = [Object.keys(row), Object.values(row)];
    await api.rows(
      `INSERT INTO ${table} (${columns}) VALUES (${values.map(() => "?")})`,
      ...values,
    );
  }
}

// The deck's first card was removed, and is no longer dealt.
const DEALT_WITH_IT = ["a link from before its edit deals as it did", "so does its crossword"];
const [dealtWithIt, others] = [true, false].map((is) =>
  sample.exchanges.filter(({ name }) => DEALT_WITH_IT.includes(name) === is),
);

test("puzzles from before a removal open without the removed card", async () => {
  assert.equal(dealtWithIt.length, 2);
  for (const { now, path, init, reply } of dealtWithIt) {
    await api.setClock(now);
    const view = bodyOf(await api.request(path, init));
    assertFields(view, { revision: reply.revision, status: "playing" });
    assert.doesNotMatch(JSON.stringify({ ...view, token: "" }), /perro|dog/);
  }
});

for (const { name, now, path, init, reply } of others) {
  test(name, async () => {
    await api.setClock(now);
    const { side: _, games: __, ...kept } = reply;
    assert.deepEqual(narrowed(bodyOf(await api.request(path, init)), kept), kept);
  });
}
