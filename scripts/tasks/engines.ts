// Plays each game in Firefox and WebKit. Playwright drives only its own builds of those.
import { build } from "../lib/build.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { USUAL_SETTINGS } from "../lib/settings.ts";
import { announce, run } from "../setup/commands.js";
import { ensureEngines } from "../setup/engines.js";

keepWranglerOffline();
ensureEngines();
await build(USUAL_SETTINGS);
announce("Testing: Firefox and WebKit");
const tests = [
  "--test",
  "--test-reporter=spec",
  ...process.argv.slice(2),
  "tests/engines/*.test.js",
];
// WebKit has no headless mode.
run("xvfb-run", ["--auto-servernum", "node", ...tests]);
