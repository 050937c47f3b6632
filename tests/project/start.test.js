// The start task and the real wrangler, around a Worker that only reports its variables.
import assert from "node:assert/strict";
import { editionsIn } from "../../scripts/lib/editions.ts";
import { scenario } from "./support/scenario.js";

const REPORTER = `
  export * from "./build/index.js";
  export default { fetch: (_, env) => Response.json(env) };`;

scenario(
  "npm start has the newest edition and a host's key, unless it is given other variables",
  async (checkout) => {
    const editions = checkout.addEdition();
    checkout.write("reporter.js", REPORTER);
    checkout.edit("wrangler.toml", /^main = .*/m, 'main = "reporter.js"');
    const variablesAt = async (url) => (await fetch(`${url}/api/variables`)).json();

    await checkout.start([], async (url) => {
      const fromTheStart = Object.fromEntries(editions.map((name) => [name, "0001-01-01"]));
      const variables = await variablesAt(url);
      assert.deepEqual(editionsIn(variables), fromTheStart);
      assert.match(variables.HOST_KEY, /^[0-9a-f]{64}$/);
    });

    checkout.write("other.env", "PUZZLE_SECRET=another\n");
    await checkout.start(["--env-file", "other.env"], async (url) => {
      const variables = await variablesAt(url);
      assert.deepEqual([variables.PUZZLE_SECRET, editionsIn(variables)], ["another", {}]);
    });
  },
);
