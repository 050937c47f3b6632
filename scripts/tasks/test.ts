// Runs every suite, or one of them with its runner's own arguments: npm test -- browser -g quiz
import { build } from "../lib/build.ts";
import { ensureChromium } from "../lib/chromium.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { USUAL_SETTINGS } from "../lib/settings.ts";
import { announce, run } from "../setup/commands.js";

const suites: Record<string, (args: string[]) => void> = {
  rules: (args) => run("cargo", ["test", "--locked", ...args]),
  api: (args) => nodeTests("tests/api", args),
  page: (args) => nodeTests("tests/page", args),
  project: (args) => nodeTests("tests/project", args),
  browser: (args) => {
    ensureChromium();
    run("playwright", ["test", "--config", "tests/browser", ...args]);
  },
};

const [only, ...args] = process.argv.slice(2);
if (only !== undefined && !(only in suites)) {
  throw new Error(`There is no "${only}" suite. Choose from: ${Object.keys(suites).join(", ")}.`);
}

keepWranglerOffline();
// A host's own name or home theme must not fail the tests.
if (only !== "rules" && only !== "page") await build(USUAL_SETTINGS);
for (const [name, suite] of Object.entries(suites)) {
  if (only !== undefined && only !== name) continue;
  announce(`Testing: ${name}`);
  suite(args);
}

function nodeTests(folder: string, args: string[]): void {
  run("node", [
    "--test",
    "--test-reporter=spec",
    "--test-concurrency=2",
    ...args,
    `${folder}/**/*.test.js`,
  ]);
}
