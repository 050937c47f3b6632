// A deploy that is killed leaves what there was at that moment. So one deploy yields every cut: a
// copy of the account and of the host's secrets before and after each request that may change anything.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Cloudflare } from "./cloudflare.js";
import { clone } from "./scenario.js";

/** Deploys. Returns each state that a cut could leave, in order, with the moments that leave it. */
export async function cutsOf(checkout) {
  const { cloudflare } = checkout;
  const cuts = [];
  const note = (when) => (line) => {
    if (line.startsWith("GET ")) return;
    const paths = readdirSync(checkout.path(".secrets")).map((name) => `.secrets/${name}`);
    const files = Object.fromEntries(paths.map((path) => [path, checkout.read(path)]));
    const state = { account: cloudflare.save(), files };
    if (!isDeepStrictEqual(state, cuts.at(-1)?.state)) cuts.push({ state, moments: [] });
    cuts.at(-1).moments.push(`${when} ${line.replace(cloudflare.database.uuid, "*")}`);
  };
  Object.assign(cloudflare, { onRequest: note("before"), onDone: note("after") });
  const { ok, output } = await checkout.deploy();
  assert.ok(ok, output);
  return cuts;
}

/** A checkout and an account of their own, as a cut left them. */
export async function reopen({ state: { account, files } }, t) {
  const checkout = clone(await Cloudflare.start(), t);
  checkout.cloudflare.restore(account);
  for (const [path, text] of Object.entries(files)) checkout.write(path, text);
  return checkout;
}
