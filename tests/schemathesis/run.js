// Runs Schemathesis against a throwaway site. Arguments go to `schemathesis run`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { SPANISH, toFile } from "../support/cards.js";
import { HOST_KEY, startSite } from "../support/site.js";

const DATE = "2026-06-15";
// The other checks judge a reply by the generated request, which hooks.py has since changed.
const CHECKS = [
  "not_a_server_error",
  "status_code_conformance",
  "content_type_conformance",
  "response_headers_conformance",
  "response_schema_conformance",
];

const site = await startSite({ now: `${DATE}T09:00:00Z` });
const scratch = mkdtempSync(join(tmpdir(), "daydeck-schemathesis-"));
try {
  const options = ["--checks", CHECKS.join(), "--max-time", "180", ...process.argv.slice(2)];
  const run = spawn("schemathesis", ["run", `${site.url}/api/openapi.json`, ...options], {
    cwd: scratch,
    stdio: "inherit",
    env: {
      ...process.env,
      PYTHONDONTWRITEBYTECODE: "1",
      SCHEMATHESIS_HOOKS: fileURLToPath(new URL("hooks.py", import.meta.url)),
      DAYDECK_HOST_KEY: HOST_KEY,
      DAYDECK_SEEDS: JSON.stringify(await seeds()),
    },
  });
  [process.exitCode] = await once(run, "exit");
} finally {
  await site.close();
  rmSync(scratch, { recursive: true });
}

/** Real values for what no generator could guess. */
async function seeds() {
  const post = async (path, json) => (await site.post(path, json)).body;
  const deck = (await site.request("/api/decks", { method: "POST", body: toFile(SPANISH) })).body;
  const themes = ["animals", "mixed", deck.id];
  const [tokens, challenges] = [[], []];
  for (const game of ["word", "hangman", "quiz", "crossword"]) {
    for (const theme of themes) {
      const { token } = await post("/api/games", { game, theme, date: DATE });
      tokens.push(token, (await post("/api/moves", { token, move: "give_up" })).token);
    }
  }
  for (const game of ["word", "hangman"]) {
    challenges.push((await post("/api/challenges", { game, word: "otter" })).challenge);
  }
  return { token: tokens, challenge: challenges, theme: themes, date: [DATE] };
}
