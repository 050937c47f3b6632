// Draws the tests' states, each in a new browser profile, on one site.
import type { Browser, Page, ViewportSize } from "@playwright/test";

export interface Look {
  viewport: ViewportSize;
  colorScheme?: "light" | "dark";
}

export interface Studio {
  /** Draws a state in the first look, and gives a screenshot in each. */
  shoot(name: string, ...looks: [Look, ...Look[]]): Promise<Buffer[]>;
  close(): Promise<void>;
}

/** It deals the puzzles that the manual's guesses were chosen for. */
const SECRET = "a-secret-for-pictures-and-measurements";
/** For fonts, and for the parts of a page that are fetched last. */
const SETTLE_MS = 700;

/** Tests have no types, so their modules are loaded by address, out of the checker's sight. */
const fromTests = (path: string) => import(import.meta.resolve(`../../tests/${path}`));
const { STATES, stateNamed } = await fromTests("states/all.js");

export const stateNames = (): string[] => Object.keys(STATES);

export async function openStudio(browser: Browser): Promise<Studio> {
  const { draw } = await fromTests("states/draw.js");
  const { Player } = await fromTests("browser/player.js");
  const { NOON } = await fromTests("browser/today.js");
  const { default: config } = await fromTests("browser/playwright.config.js");
  const { timezoneId, locale, reducedMotion, serviceWorkers } = config.use;
  const site = await (await fromTests("support/site.js")).startSite({ secret: SECRET });
  const profile = { timezoneId, locale, reducedMotion, serviceWorkers, baseURL: site.url };

  return {
    async shoot(name, ...looks) {
      const state = stateNamed(name);
      if (!state) throw new Error(`No state is named "${name}". --list gives the names.`);
      const page = await browser.newPage({ ...profile, ...looks[0] });
      const player = new Player(page, site);
      await player.setTime(NOON);
      const shots: Buffer[] = [];
      await draw(player, state, async () => {
        for (const look of looks) shots.push(await screenshot(page, look));
      });
      await page.close();
      return shots;
    },
    close: () => site.close(),
  };
}

async function screenshot(page: Page, { viewport, colorScheme = "light" }: Look): Promise<Buffer> {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  await page.waitForTimeout(SETTLE_MS);
  return page.screenshot();
}
