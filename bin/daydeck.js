#!/usr/bin/env node
// The package's command. It runs in the package's own folder, and tells the tasks where the site's is.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const TASKS = ["init", "start", "deploy", "wrangler", "prepare-restore"];
const [task = ""] = process.argv.splice(2, 1);

try {
  if (!TASKS.includes(task)) throw new Error(`Usage: daydeck ${TASKS.join(" | ")}`);
  if (task !== "init" && !existsSync("wrangler.toml"))
    throw new Error(
      'This folder has no wrangler.toml. Make a site with "daydeck init my-site", and go into it.',
    );
  process.env.DAYDECK_SITE = process.cwd();
  if (task !== "prepare-restore") process.chdir(fileURLToPath(new URL("..", import.meta.url)));
  await import(`../dist/${task}.js`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
