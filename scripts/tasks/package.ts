// Makes the npm tarball, with the Worker compiled and the commands as JavaScript: Node won't run
// TypeScript from inside node_modules. With --no-tarball it stops short, for npm to pack it.
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { compile } from "../lib/build.ts";
import { announce, run } from "../setup/commands.js";
import { notices, PACKED_NOTICES } from "../site/notices.ts";

const args = process.argv.slice(2);
await compile();

announce("Packing");
rmSync("dist", { recursive: true, force: true });
await build({
  entryPoints: ["start", "deploy", "wrangler"]
    .map((task) => `scripts/tasks/${task}.ts`)
    .concat("scripts/package/init.ts", "scripts/deploy/prepare-restore.js"),
  entryNames: "[name]",
  outdir: "dist",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  packages: "external",
});
writeFileSync(PACKED_NOTICES, notices());
if (!args.includes("--no-tarball")) run("npm", ["pack", "--loglevel=error", ...args]);
