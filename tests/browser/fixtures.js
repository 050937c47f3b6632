import { test as base, expect } from "@playwright/test";
import { startSite } from "../support/site.js";
import { Player } from "./player.js";
import { NOON, TODAY } from "./today.js";

export { expect, NOON, TODAY };

/** `prepare` may give settings for `startSite`. */
function siteFixture(prepare) {
  return [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const site = await startSite(await prepare?.());
      await use(site);
      await site.close();
    },
    { scope: "worker", timeout: 120_000 },
  ];
}

export const test = base.extend({
  site: siteFixture(),

  baseURL: ({ site }, use) => use(site.url),

  /** Makes a player with a browser profile of their own. No page may throw or break its CSP. */
  newPlayer: async ({ browser, site }, use) => {
    const [contexts, errors] = [[], []];
    await site.setClock(NOON);
    await use(async ({ now = NOON, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) errors.push(message.text());
      });
      const player = new Player(await context.newPage(), site);
      await player.setTime(now);
      return player;
    });
    for (const context of contexts) await context.close();
    await site.setFaults({});
    await site.setEdition(1);
    expect(errors).toEqual([]);
  },

  player: async ({ newPlayer }, use) => use(await newPlayer()),
  page: ({ player }, use) => use(player.page),
});

/** For a file whose tests share their site with no others. */
export const testOnOwnSite = (prepare) => test.extend({ site: siteFixture(prepare) });
