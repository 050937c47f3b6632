// Redraws the app icons, the link preview and the README's screenshots.
import { readFileSync } from "node:fs";
import { type Browser, chromium } from "@playwright/test";
import { DETAILS } from "../../web/games/details.ts";
import { GAME_IDS, GAMES } from "../../web/games/registry.ts";
import { build } from "../lib/build.ts";
import { ensureChromium, launchOptions } from "../lib/chromium.ts";
import { startLocalSite } from "../lib/local-site.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { USUAL_SETTINGS } from "../lib/settings.ts";
import { shootGames } from "../pictures/games.ts";
import { shootGroups } from "../pictures/groups.ts";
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
  await draw(browser, `${PICTURES}/social.png`, 1200, 630, linkPreview());
  await draw(browser, "docs/games.png", 1670, 780, sideBySide(await shootGames(browser, site)));
  await draw(browser, "docs/groups.png", 1670, 780, sideBySide(await shootGroups(browser, site)));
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

function linkPreview(): string {
  const face = (name: string) =>
    `@font-face{font-family:${name};font-weight:400 700;src:url(data:font/woff2;base64,${readFileSync(`web/fonts/${name}.woff2`, "base64")})}`;
  const games = GAME_IDS.map((id) => {
    const { color, icon } = DETAILS[id];
    return `<div style="width:150px"><svg viewBox="0 0 24 24" width="64" fill="#1e2328" style="padding:28px;border-radius:36px 12px;background:${color}"><path d="${icon}"/></svg><br>${GAMES[id].title}</div>`;
  });
  return `<style>${face("fraunces")}${face("outfit")}body{background:#123f66!important}div{color:#fff}</style>
    <div style="display:flex;align-items:center;gap:24px;font:700 128px/1 fraunces">${logo(120)}${USUAL_SETTINGS.name}</div>
    <div style="font:44px outfit">Five puzzles. One theme. New every day.</div>
    <div style="display:flex;gap:20px;font:600 28px/1.6 outfit;text-align:center">${games.join("")}</div>`;
}

function sideBySide(screenshots: Buffer[]): string {
  const frame = "height:720px;border-radius:22px;box-shadow:0 6px 24px #0003";
  const images = screenshots.map(
    (png) => `<img style="${frame}" src="data:image/png;base64,${png.toString("base64")}">`,
  );
  return `<div style="display:flex;gap:30px">${images.join("")}</div>`;
}
