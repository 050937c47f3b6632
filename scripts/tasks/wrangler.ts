// Runs the project's own wrangler on a Node that is new enough for it.
import { spawnSync } from "node:child_process";
import { inSite } from "../lib/places.ts";
import { wranglerCommand } from "../lib/wrangler-command.ts";

const { status } = spawnSync(...wranglerCommand(process.argv.slice(2)), {
  stdio: "inherit",
  cwd: inSite(),
});
process.exitCode = status ?? 1;
