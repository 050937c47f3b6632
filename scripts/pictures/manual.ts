// The app icons, and the manual's screenshots.
import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import { PAPER, PICTURES, SAFE_SHARE } from "../site/identity.ts";
import type { Studio } from "./studio.ts";

type Shot = [state: string, width: number, colorScheme?: "dark"];

/** Each picture's width, and the states that stand side by side in it. */
const SHEETS: Record<string, [number, ...Shot[]]> = {
  games: [
    1670,
    ["three guesses", 380],
    ["two groups found", 380],
    ["a mini, half done", 380, "dark"],
    ["a day with one game to go", 380],
  ],
  groups: [1670, ["a family's club", 380], ["a class's reveal", 1200]],
  editor: [1060, ["everyday words, pasted", 590], ["everyday words, saved", 380]],
  homework: [1060, ["a class's homework", 380], ["a class's markbook", 590]],
  calendar: [760, ["everyday words, by date", 700]],
};

const logo = (size: number) =>
  readFileSync(`${PICTURES}/icon.svg`, "utf8").replace("<svg", `<svg width="${size}"`);

export async function drawManual(browser: Browser, studio: Studio): Promise<void> {
  for (const size of [192, 512]) {
    await draw(browser, `${PICTURES}/icon-${size}.png`, size, size, logo(size * SAFE_SHARE));
  }
  for (const [name, [across, ...shots]] of Object.entries(SHEETS)) {
    const pngs: Buffer[] = [];
    for (const [state, width, colorScheme] of shots) {
      pngs.push(...(await studio.shoot(state, { viewport: { width, height: 720 }, colorScheme })));
    }
    await draw(browser, `docs/${name}.png`, across, 780, sideBySide(pngs));
  }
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
