// The rate limiters of a site that runs from the package.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

const site = mkdtempSync(join(tmpdir(), "daydeck-limiters-"));
after(() => rmSync(site, { recursive: true }));

function limitersOf(settings) {
  writeFileSync(join(site, "wrangler.toml"), settings);
  const program = 'import("./scripts/lib/wrangler-command.ts").then((it) => it.configFile())';
  execFileSync(process.execPath, ["--eval", program], { env: { DAYDECK_SITE: site } });
  return JSON.parse(readFileSync(join(site, ".wrangler.json"), "utf8")).ratelimits;
}

test("two sites share no limiter's namespace", () => {
  const limiters = [...limitersOf('name = "one"'), ...limitersOf('name = "two"')];
  const ids = limiters.map(({ namespace_id }) => namespace_id);
  assert.equal(new Set(ids).size, 12);
  for (const id of ids) assert.match(id, /^[1-9]\d*$/);
});

test("a host's own limit keeps the site's namespace", () => {
  const [usual, ...others] = limitersOf('name = "one"');
  const own = `name = "one"\n[[ratelimits]]\nname = "${usual.name}"\nsimple = { limit = 7, period = 10 }`;
  assert.deepEqual(limitersOf(own), [{ ...usual, simple: { limit: 7, period: 10 } }, ...others]);
});
