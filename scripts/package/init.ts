// Makes a site's folder, which holds only the host's own things, and installs this package into it.
import { spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";
import { inSite } from "../lib/places.ts";
import { announce } from "../setup/commands.js";

/** The project that npm or npx has installed this package into. */
const INSTALLED_IN = "../..";

const [given] = process.argv.slice(2);
if (!given) throw new Error("Name the folder to make, as in: daydeck init my-site");
const folder = inSite(given);
if (existsSync(folder) && readdirSync(folder).length > 0)
  throw new Error(`${given} already has files in it. Choose another name.`);

// It is also the Worker's and the database's, and so part of the site's address.
const name =
  basename(folder)
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 50)
    .replace(/^-|-$/g, "") || "daydeck";
const scripts = Object.fromEntries(
  ["start", "deploy", "wrangler"].map((task) => [task, `daydeck ${task}`]),
);
const origin = source();
const tarball = origin.startsWith("file:") && resolve(INSTALLED_IN, origin.slice("file:".length));
const manifest = {
  name: `${name}-site`,
  private: true,
  scripts,
  dependencies: { daydeck: tarball ? `file:${basename(tarball)}` : origin },
};
// Yesterday at UTC, so that puzzle 1 is open in every time zone.
const firstDay = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);

if (tarball && !existsSync(tarball))
  throw new Error(`${tarball} is gone. Install the tarball again from where it is now.`);

mkdirSync(folder, { recursive: true });
// With a copy of its own, the folder installs wherever it is taken.
if (tarball) cpSync(tarball, join(folder, basename(tarball)), { dereference: true });
cpSync("scripts/package/starter", folder, { recursive: true });
cpSync("web/pictures/icon-512.png", join(folder, "icon.png"));
// npm leaves a file of that name out of a package.
renameSync(join(folder, "gitignore"), join(folder, ".gitignore"));
const settings = readFileSync(join(folder, "wrangler.toml"), "utf8");
writeFileSync(
  join(folder, "wrangler.toml"),
  settings.replace("{{name}}", name).replace("{{first day}}", firstDay),
);
writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);

announce("Installing Daydeck");
const { status } = spawnSync("npm install --no-audit --no-fund", {
  cwd: folder,
  // From a git URL npm builds a clone, which must not take itself for the built package.
  env: { ...process.env, DAYDECK_SITE: undefined },
  stdio: "inherit",
  shell: true,
});
if (status !== 0)
  throw new Error(`The files are in ${given}, but "npm install" failed there. Run it again.`);
console.log(
  `\nYour site is in ${given}. Put your words in words.txt and your name in wrangler.toml, then:\n\n  cd ${given}\n  npm start`,
);

/** Where this package came from: a tarball, or a git URL. */
function source(): string {
  const path = join(INSTALLED_IN, "package.json");
  const { dependencies, devDependencies } = existsSync(path)
    ? JSON.parse(readFileSync(path, "utf8"))
    : ({} as Record<string, undefined>);
  const spec: string | undefined = dependencies?.daydeck ?? devDependencies?.daydeck;
  if (!spec)
    throw new Error('Run this from the tarball that "npm run package" makes, or from the git URL.');
  return spec;
}
