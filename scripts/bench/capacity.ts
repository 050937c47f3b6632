// What one player's day takes of each of the free plan's quotas, and so how many players it holds.
import { type Browser, type BrowserContext, chromium, type Page } from "@playwright/test";
import type { NewClub } from "../../web/api/types.ts";
import { GAME_IDS, GAMES } from "../../web/games/registry.ts";
import { ensureChromium, launchOptions } from "../lib/chromium.ts";
import type { Figure } from "./figure.ts";
import { giveUp, MOVES_A_DAY } from "./page.ts";
import { type SteeredSite, startSteeredSite } from "./steered-site.ts";

const FREE_DAY = {
  requests: 100_000,
  "rows written": 100_000,
  "rows read": 5_000_000,
  "object requests": 100_000,
  "object rows written": 100_000,
  "object rows read": 5_000_000,
};
const [GUESSES, CLUB_SIZE, MOST_FOR_SYNC] = [4, 30, 4];
/** Long enough for the page to send anything that it would. */
const LINGERING_MS = 2000;
/** By the last, a sweep has a day's games to remove, and a copy holds as many boards as it ever will. */
const DATES = [10, 11, 12, 13, 14, 15, 16].map((day) => `2026-12-${day}`);

interface Habit {
  isWordAlone?: boolean;
  isInClub?: boolean;
  syncs?: boolean;
}

const HABITS: Record<string, Habit> = {
  "Word alone": { isWordAlone: true },
  "All five games": {},
  "All five, with sync": { syncs: true },
  [`All five, in a club of ${CLUB_SIZE}`]: { isInClub: true },
  "All five, with both": { syncs: true, isInClub: true },
};

export async function measureCapacity(): Promise<Figure[]> {
  ensureChromium();
  const browser = await chromium.launch(launchOptions());
  const measure = async ([name, habit]: [string, Habit]) => {
    const site = await startSteeredSite();
    return usualDay(site, browser, name, habit).finally(() => site.close());
  };
  // These are counts, so the habits can share the machine.
  const figures = Promise.all(Object.entries(HABITS).map(measure));
  return (await figures.finally(() => browser.close())).flat();
}

async function usualDay(site: SteeredSite, browser: Browser, name: string, habit: Habit) {
  await site.setEdition(3);
  const [phone, laptop] = [await browser.newContext(), await browser.newContext()];
  const setDate = async (date = "") => {
    await site.setClock(`${date}T12:00:00Z`);
    for (const device of [phone, laptop]) await device.clock.setFixedTime(`${date}T12:00:00Z`);
  };
  await setDate(DATES[0]);
  const club = habit.isInClub ? await joinClub(site, phone) : undefined;
  if (habit.syncs) await link(site, phone, laptop);

  const games = habit.isWordAlone ? GAME_IDS.slice(0, 1) : GAME_IDS;
  let before = await site.counters();
  for (const date of DATES) {
    await setDate(date);
    if (club) await useOfClub(site, club);
    before = await site.counters();
    await visit(phone, site.url, async (page) => {
      for (const game of games) await playOn(page, GAMES[game].path);
    });
    if (club) await visit(phone, `${site.url}/club?id=${club}`, see(".club-results"));
    if (habit.syncs) await visit(laptop, site.url, see(".result"));
    await site.runSchedule();
  }
  const after = await site.counters();
  const used = (counter: keyof typeof after) => after[counter] - before[counter];
  const inClub = club ? await useOfClub(site, club) : { requests: 0, read: 0, written: 0 };
  const costs: typeof FREE_DAY = {
    // Each game was given up in one move, and a usual day has more.
    requests: used("requests") - games.length + (habit.isWordAlone ? GUESSES : MOVES_A_DAY),
    "rows written": used("rowsWritten"),
    "rows read": used("rowsRead"),
    "object requests": inClub.requests,
    "object rows written": inClub.written,
    "object rows read": inClub.read,
  };
  const ofSync = (what: string, count: number): Figure => ({
    name: `  ${what} for sync`,
    value: `${count}`,
    target: { text: `at most ${MOST_FOR_SYNC}`, met: count <= MOST_FOR_SYNC },
  });
  const sync = [ofSync("requests", used("syncs")), ofSync("rows written", used("syncRows"))];
  // The target is for one sitting, and the look at a club is a second.
  return [...capacity(name, costs), ...(habit.syncs && !club ? sync : [])];
}

function capacity(name: string, costs: typeof FREE_DAY): Figure[] {
  const quotas = Object.keys(costs) as (keyof typeof costs)[];
  const players = Math.floor(Math.min(...quotas.map((quota) => FREE_DAY[quota] / costs[quota])));
  return [
    { name, value: `${players} players a day` },
    ...quotas.map((quota) => ({ name: `  ${quota}`, value: `${costs[quota]}` })),
  ];
}

async function visit(device: BrowserContext, url: string, use: (page: Page) => Promise<void>) {
  const page = await device.newPage();
  await page.goto(url);
  await use(page);
  await page.waitForTimeout(LINGERING_MS);
  await page.goto("about:blank");
  await page.waitForTimeout(LINGERING_MS);
  await page.close();
}

function see(selector: string): (page: Page) => Promise<void> {
  return (page) => page.locator(selector).first().waitFor();
}

async function playOn(page: Page, path: string): Promise<void> {
  if (new URL(page.url()).pathname !== path) {
    await page.locator(`nav a[href^="${path}"]`).first().click();
    await page.waitForURL((url) => url.pathname === path);
  }
  await giveUp(page);
  await page.waitForTimeout(LINGERING_MS);
}

/** Gives the club's id. */
async function joinClub({ url }: SteeredSite, device: BrowserContext): Promise<string> {
  const post = async (path: string, name: string): Promise<NewClub> =>
    (await fetch(url + path, { method: "POST", body: JSON.stringify({ name }) })).json();
  const { id } = await post("/api/clubs", "A class");
  let key = "";
  for (let member = 1; member <= CLUB_SIZE; member++)
    ({ key } = await post(`/api/clubs/${id}/members`, `Member ${member}`));
  await visit(device, `${url}/club?id=${id}#${key}`, see("#news p"));
  return id;
}

/** Since the last look. */
async function useOfClub(site: SteeredSite, id: string) {
  const club = (await site.bindings()).CLUBS.getByName(id);
  const reply = await club.fetch("https://club/inspect", { method: "POST", body: "{}" });
  return (await reply.json()) as { requests: number; read: number; written: number };
}

async function link({ url }: SteeredSite, first: BrowserContext, second: BrowserContext) {
  let code = "";
  await visit(first, `${url}/sync`, async (page) => {
    await page.getByRole("button", { name: "Get my code" }).click();
    code = await page.locator("output").innerText();
  });
  await visit(second, `${url}/sync#${code}`, async (page) => {
    await page.getByRole("button", { name: "Link this device" }).click();
    await page.getByText("This device is linked").waitFor();
  });
}
