import { spawn, spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { build } from "../lib/build.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { ensureLocalHostKey, ensureLocalSecret } from "../lib/secret.ts";
import { announce } from "../setup/commands.js";

const args = process.argv.slice(2);
const options = { "persist-to": { type: "string" }, "env-file": { type: "string" } } as const;
const { values } = parseArgs({ args, options, strict: false });

keepWranglerOffline();
// Given a file of variables, wrangler reads nothing from .dev.vars.
if (!values["env-file"]) {
  ensureLocalSecret();
  ensureLocalHostKey();
}
await build();
migrate();

announce("Starting the site");
// Local workerd has no jurisdictions.
const wrangler = spawn("wrangler", ["dev", "--var", "JURISDICTION:", ...args], {
  stdio: "inherit",
});
for (const signal of ["SIGINT", "SIGTERM"] as const) {
  process.on(signal, () => wrangler.kill(signal));
}
wrangler.on("exit", (code) => process.exit(code ?? 0));

function migrate(): void {
  // The migrations must reach the same database as the site.
  const folder = values["persist-to"];
  const where = typeof folder === "string" ? ["--persist-to", folder] : [];
  // With no terminal to ask on, wrangler goes ahead without a question.
  const done = spawnSync("wrangler", ["d1", "migrations", "apply", "DB", "--local", ...where]);
  if (done.status !== 0) {
    throw new Error(`The local database could not be set up:\n${done.stdout}${done.stderr}`);
  }
}
