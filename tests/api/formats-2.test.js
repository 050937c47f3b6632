// A deck of format 2 and tokens of version 2, with what the Worker answered when it made them. Live
// sites hold the like, so when this fails, mend the code and never remake the sample.
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertFields, bodyOf, openApi } from "../support/api.js";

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

for (const { name, now, path, init, reply } of sample.exchanges) {
  test(name, async () => {
    await api.setClock(now);
    assertFields(bodyOf(await api.request(path, init)), reply);
  });
}
