import type { Browser, Page } from "@playwright/test";
import type { CrosswordView } from "../../web/api/types.ts";
import type { LocalSite } from "../lib/local-site.ts";

const DATE = "2026-12-25";
const SETTLE_MS = 700;

/** Each game in mid-play, on a phone. */
export async function shootGames(browser: Browser, site: LocalSite): Promise<Buffer[]> {
  async function shoot(
    path: string,
    colorScheme: "light" | "dark",
    play: (page: Page) => Promise<void>,
  ): Promise<Buffer> {
    const viewport = { width: 380, height: 720 };
    const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce" });
    await page.goto(`${site.url}${path}&date=${DATE}`);
    await page.locator("#name:not(:empty)").waitFor();
    await play(page);
    await page.waitForTimeout(SETTLE_MS);
    return page.screenshot();
  }
  return [
    await shoot("/?theme=animals", "light", async (page) => {
      for (const guess of ["stone", "cried", "wager"]) await move(page, `${guess}\n`);
      await page.keyboard.type("ho");
    }),
    await shoot("/hangman?theme=science", "dark", async (page) => {
      for (const letter of "eaosn") await move(page, letter);
    }),
    await shoot("/quiz?theme=food", "light", async (page) => {
      await page.getByRole("button", { name: "Start" }).click();
      await page.getByRole("timer").getByText("7").waitFor();
    }),
    await shoot("/crossword?theme=nature", "light", async (page) => {
      const puzzle = { game: "crossword", theme: "nature", date: DATE };
      const ask = async (route: string, data: object): Promise<CrosswordView> =>
        (await page.request.post(`${site.url}/api/${route}`, { data })).json();
      const { token } = await ask("games", puzzle);
      const { entries } = await ask("moves", { token, move: "give_up" });
      for (const { answer = "" } of entries.slice(0, 3)) await move(page, answer);
    }),
  ];
}

async function move(page: Page, keys: string): Promise<void> {
  await Promise.all([page.waitForResponse("**/api/moves"), page.keyboard.type(keys)]);
  await page.waitForTimeout(SETTLE_MS);
}
