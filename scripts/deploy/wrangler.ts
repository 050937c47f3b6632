// Runs wrangler, and learns what happened from its machine-readable report rather than its prose.

import { type StdioOptions, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inSite } from "../lib/places.ts";
import { wranglerCommand } from "../lib/wrangler-command.ts";

/** A line of the file that wrangler writes to WRANGLER_OUTPUT_FILE_PATH. */
interface Entry {
  type: string;
  code?: number;
  message?: string;
  version_id?: string | null;
  targets?: string[];
}

export class WranglerError extends Error {
  /** Cloudflare's error code, if it was Cloudflare that refused. */
  code?: number;
  /** The error in wrangler's own words. */
  reason = "";
}

/** Runs a command on the host's terminal, where it may ask questions, and returns its report. */
export function wrangler(...args: string[]): Entry[] {
  return spawnWrangler(args, "inherit").report;
}

/** Runs a command that prints JSON. It asks no questions, and its errors are thrown, not shown. */
export function wranglerJson<T>(...args: string[]): T {
  return JSON.parse(spawnWrangler(args, ["ignore", "pipe", "pipe"]).stdout);
}

function spawnWrangler(args: string[], stdio: StdioOptions): { stdout: string; report: Entry[] } {
  const folder = mkdtempSync(join(tmpdir(), "daydeck-"));
  const reportFile = join(folder, "report.jsonl");
  const env = {
    ...process.env,
    WRANGLER_OUTPUT_FILE_PATH: reportFile,
    WRANGLER_HIDE_BANNER: "true",
    // Any other level would hide the JSON or mix lines into it.
    WRANGLER_LOG: "log",
  };
  const { status, stdout, stderr } = spawnSync(...wranglerCommand(args), {
    cwd: inSite(),
    stdio,
    env,
    encoding: "utf8",
  });
  const lines = existsSync(reportFile) ? readFileSync(reportFile, "utf8").split("\n") : [];
  rmSync(folder, { recursive: true });
  const report: Entry[] = lines.filter(Boolean).map((line) => JSON.parse(line));
  if (status === 0) return { stdout, report };

  const output = `${stdout ?? ""}${stderr ?? ""}`;
  const [command] = args.join(" ").split(" --");
  const error = new WranglerError(`"wrangler ${command}" failed.\n${output}`.trim());
  const failure = report.find((entry) => entry.type === "command-failed");
  error.code = failure?.code;
  error.reason = failure?.message ?? "";
  throw error;
}
