import type { Browser, Page } from "@playwright/test";
import type {
  CrosswordView,
  GameId,
  GroupsView,
  HangmanView,
  WordView,
} from "../../web/api/types.ts";
import type { LocalSite } from "../lib/local-site.ts";

const DATE = "2026-12-25";
const SETTLE_MS = 700;

/** Three games in mid-play, and the day that they end in, on a phone. */
export async function shootGames(browser: Browser, site: LocalSite): Promise<Buffer[]> {
  const viewport = { width: 380, height: 720 };
  const page = await browser.newPage({ viewport, reducedMotion: "reduce", timezoneId: "UTC" });
  await page.clock.setFixedTime(`${DATE}T12:00Z`);
  const shots: Buffer[] = [];

  /** Opens a daily, and gives the view that giving it up would bring. */
  async function open<View>(game: GameId, path = `/${game}`): Promise<View> {
    await page.goto(site.url + path);
    await page.locator("#name:not(:empty)").waitFor();
    const ask = async (route: string, data: object) =>
      (await page.request.post(`${site.url}/api/${route}`, { data })).json();
    const { token } = await ask("games", { game, date: DATE });
    return ask("moves", { token, move: "give_up" });
  }
  async function shoot(): Promise<void> {
    await page.waitForTimeout(SETTLE_MS);
    shots.push(await page.screenshot());
  }
  const type = (keys: string) => move(page, () => page.keyboard.type(keys));
  const tap = (name: string) => page.getByRole("button", { name, exact: true }).click();

  const word = await open<WordView>("word", "/");
  for (const guess of ["stone", "cried", "wager"]) await type(`${guess}\n`);
  await shoot();
  await type(`${word.answer}\n`);

  const { groups = [], tiles } = await open<GroupsView>("groups");
  for (const [found, group] of groups.entries()) {
    for (const [chosen, place] of group.tiles.entries()) {
      if (found === 2 && chosen === 2) await shoot();
      await page.locator(".word-tile").getByText(`${tiles[place]}`, { exact: true }).click();
    }
    await move(page, () => tap("Submit"));
  }

  await page.emulateMedia({ colorScheme: "dark" });
  const { entries } = await open<CrosswordView>("crossword");
  const letters = entries
    .slice(0, 5)
    .map(({ answer }) => answer)
    .join("");
  await page.keyboard.type(letters.slice(0, 11));
  await page.clock.setFixedTime(`${DATE}T12:01:12Z`);
  await shoot();
  await type(letters.slice(11));

  await page.emulateMedia({ colorScheme: "light" });
  for (const letter of new Set((await open<HangmanView>("hangman")).answer)) await type(letter);
  await page.locator("#day").click();
  await shoot();
  return shots;
}

async function move(page: Page, action: () => Promise<void>): Promise<void> {
  await Promise.all([page.waitForResponse("**/api/moves"), action()]);
  await page.waitForTimeout(SETTLE_MS);
}
