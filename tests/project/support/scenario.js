// What the tests of whole deploys share.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Checkout } from "./checkout.js";
import { Cloudflare } from "./cloudflare.js";

export const BACKUP = ".secrets/daydeck.json";
export const HOST_KEY_FILE = ".secrets/daydeck-host-key.txt";
export const SECRET = { name: "PUZZLE_SECRET", type: "secret_text", text: "s".repeat(64) };
export const FIRST_DAY = { name: "FIRST_DAY", type: "plain_text", text: "2026-01-01" };

/** A test with an empty account and a fresh checkout of its own. */
export function scenario(name, body) {
  test(name, async (t) => {
    const cloudflare = await Cloudflare.start();
    await body(clone(cloudflare, t), cloudflare, t);
    assert.deepEqual(cloudflare.strays, []);
  });
}

export function clone(cloudflare, t) {
  const checkout = new Checkout(cloudflare);
  t.after(() => checkout.remove());
  // A host's own settings must not fail these tests.
  checkout.edit("wrangler.toml", /^EDITION_.*/gm, "");
  checkout.edit("wrangler.toml", /^FIRST_DAY = .*/m, `FIRST_DAY = "${FIRST_DAY.text}"`);
  checkout.edit("wrangler.toml", /^(SITE_ICON|HOME_THEME|JURISDICTION|WORDS) = .*/gm, '$1 = ""');
  return checkout;
}

/** Deploys, expecting success and exactly these changes to the account. */
export async function assertDeploys(checkout, changes, options) {
  const { ok, output } = await checkout.deploy(options);
  assert.ok(ok, output);
  assert.deepEqual(checkout.cloudflare.changes.splice(0), changes);
  return output;
}

/** Deploys, expecting a stop for this reason after exactly these changes to the account. */
export async function assertStops(checkout, reason, changes = [], options = {}) {
  const { ok, output } = await checkout.deploy(options);
  assert.ok(!ok, output);
  assert.match(output, reason);
  assert.deepEqual(checkout.cloudflare.changes.splice(0), changes);
  return output;
}
