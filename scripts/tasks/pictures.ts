// Redraws the app icons and the manual's screenshots. Given the names of states, it draws those instead,
// and with --list it names them all: npm run pictures -- "a busy club" "stats over word game, won"
import { chromium } from "@playwright/test";
import { build } from "../lib/build.ts";
import { ensureChromium, launchOptions } from "../lib/chromium.ts";
import { USUAL_SETTINGS } from "../lib/settings.ts";
import { drawManual } from "../pictures/manual.ts";
import { drawState } from "../pictures/state.ts";
import { openStudio, stateNames } from "../pictures/studio.ts";

const names = process.argv.slice(2);
if (names.includes("--list")) console.log(stateNames().join("\n"));
else await drawPictures();

async function drawPictures(): Promise<void> {
  await build(USUAL_SETTINGS);
  ensureChromium();
  const browser = await chromium.launch(launchOptions());
  const studio = await openStudio(browser);
  try {
    if (names.length === 0) await drawManual(browser, studio);
    for (const name of names) await drawState(studio, name);
  } finally {
    await studio.close();
    await browser.close();
  }
}
