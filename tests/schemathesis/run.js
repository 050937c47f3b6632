// Runs Schemathesis against a throwaway site. Arguments go to `schemathesis run`.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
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
const reached = join(scratch, "reached.json");
try {
  await site.setEdition(3);
  const options = ["--checks", CHECKS.join(), "--max-time", "480", ...process.argv.slice(2)];
  const run = spawn("schemathesis", ["run", `${site.url}/api/openapi.json`, ...options], {
    cwd: scratch,
    stdio: "inherit",
    env: {
      ...process.env,
      PYTHONDONTWRITEBYTECODE: "1",
      PYTHONPATH: fileURLToPath(new URL(".", import.meta.url)),
      SCHEMATHESIS_HOOKS: "hooks",
      DAYDECK_URL: site.url,
      DAYDECK_DATE: DATE,
      DAYDECK_HOST_KEY: HOST_KEY,
      DAYDECK_REACHED: reached,
    },
  });
  [process.exitCode] = await once(run, "exit");
  report(JSON.parse(readFileSync(reached, "utf8")));
} finally {
  await site.close();
  rmSync(scratch, { recursive: true });
}

/** Fails the run if it got no further than the refusals of some operation or kind of game. */
function report({ cases, missed }) {
  const rows = Object.entries(cases).sort(([, a], [, b]) => a.accepted - b.accepted);
  console.table(Object.fromEntries(rows));
  if (missed.length === 0) return;
  console.error(`Never accepted: ${missed.join(", ")}`);
  process.exitCode = 1;
}
