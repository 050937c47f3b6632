// Redraws the app icons and the manual's screenshots.
import { readFileSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { build } from "../lib/build.ts";
import { ensureChromium, launchOptions } from "../lib/chromium.ts";
import { startLocalSite } from "../lib/local-site.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { USUAL_SETTINGS } from "../lib/settings.ts";
import { shootGames } from "../pictures/games.ts";
import { shootGroups } from "../pictures/groups.ts";
import { shootOwners } from "../pictures/owners.ts";
import { PAPER, PICTURES, SAFE_SHARE } from "../site/identity.ts";

const logo = (size: number) =>
  readFileSync(`${PICTURES}/icon.svg`, "utf8").replace("<svg", `<svg width="${size}"`);

keepWranglerOffline();
await build(USUAL_SETTINGS);
ensureChromium();
const browser = await chromium.launch(launchOptions());
const site = await startLocalSite();
try {
  for (const size of [192, 512]) {
    await draw(browser, `${PICTURES}/icon-${size}.png`, size, size, logo(size * SAFE_SHARE));
  }
  await draw(browser, "docs/games.png", 1670, 780, sideBySide(await shootGames(browser, site)));
  await draw(browser, "docs/groups.png", 1670, 780, sideBySide(await shootGroups(browser, site)));
  const { editor, homework, calendar } = await shootOwners(browser, site);
  await draw(browser, "docs/editor.png", 1060, 780, sideBySide(editor));
  await draw(browser, "docs/homework.png", 1060, 780, sideBySide(homework));
  await draw(browser, "docs/calendar.png", 760, 780, sideBySide(calendar));
} finally {
  await site.close();
  await browser.close();
}

async function draw(
  on: Browser,
  path: string,
  width: number,
  height: number,
  html: string,
): Promise<void> {
  const page = await on.newPage({ viewport: { width, height } });
  const centered = `margin:0;height:100vh;display:grid;place-content:center;justify-items:center;gap:44px`;
  await page.setContent(`<body style="${centered};background:${PAPER};color:#2b1d0e">${html}`);
  await page.evaluate("document.fonts.ready");
  await page.screenshot({ path });
  console.log(`Wrote ${path}.`);
}

function sideBySide(screenshots: Buffer[]): string {
  const frame = "height:720px;border-radius:22px;box-shadow:0 6px 24px #0003";
  const images = screenshots.map(
    (png) => `<img style="${frame}" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  return `<div style="display:flex;gap:30px">${images.join("")}</div>`;
}
