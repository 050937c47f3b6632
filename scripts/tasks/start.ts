import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs, parseEnv } from "node:util";
import { build } from "../lib/build.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { inSite } from "../lib/places.ts";
import { ensureLocalHostKey, ensureLocalSecret, LOCAL_SECRETS } from "../lib/secret.ts";
import { readSettings } from "../lib/settings.ts";
import { wranglerCommand } from "../lib/wrangler-command.ts";
import { announce } from "../setup/commands.js";
import { readWords, type Words } from "../words/file.ts";
import { sendWords } from "../words/send.ts";

const args = process.argv.slice(2);
const options = { "persist-to": { type: "string" }, "env-file": { type: "string" } } as const;
const { values } = parseArgs({ args, options, strict: false });
const [state, variables] = [values["persist-to"], values["env-file"]].map((it) =>
  typeof it === "string" ? it : undefined,
);

keepWranglerOffline();
const settings = readSettings();
await build(settings);
// Given a file of variables, wrangler reads nothing from .dev.vars.
if (!variables) {
  ensureLocalSecret();
  ensureLocalHostKey();
}
const words = settings.words && (await readWords(settings.words));
migrate();

announce("Starting the site");
// Local workerd has no jurisdictions.
const wrangler = spawn(...wranglerCommand(["dev", "--var", "JURISDICTION:", ...args]), {
  cwd: inSite(),
  stdio: ["inherit", "inherit", "inherit", "ipc"],
});
for (const signal of ["SIGINT", "SIGTERM"] as const) {
  process.on(signal, () => wrangler.kill(signal));
}
wrangler.on("exit", (code) => process.exit(code ?? 0));
if (words) wrangler.once("message", (ready) => putIn(words, JSON.parse(`${ready}`)));

function migrate(): void {
  // The migrations must reach the same database as the site.
  const where = state ? ["--persist-to", state] : [];
  // With no terminal to ask on, wrangler goes ahead without a question.
  const done = spawnSync(
    ...wranglerCommand(["d1", "migrations", "apply", "DB", "--local", ...where]),
    { cwd: inSite() },
  );
  if (done.status !== 0) {
    throw new Error(`The local database could not be set up:\n${done.stdout}${done.stderr}`);
  }
}

async function putIn(words: Words, { ip, port }: { ip: string; port: number }): Promise<void> {
  const { HOST_KEY: hostKey = "" } = parseEnv(
    readFileSync(inSite(variables ?? LOCAL_SECRETS), "utf8"),
  );
  const url = `http://${ip.includes(":") ? `[${ip}]` : ip}:${port}`;
  await sendWords(words, {
    url,
    hostKey,
    record: inSite(`${state ?? ".wrangler/state"}/words.json`),
  }).catch((error) => console.error(`Your words could not be saved. ${error.message}`));
}
