// The page on a slow connection: how soon it takes a letter, what it weighs, and whether it jumps.
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { type Browser, type BrowserContext, chromium, type Page } from "@playwright/test";
import { GAME_IDS, GAMES } from "../../web/games/registry.ts";
import { ensureChromium, launchOptions } from "../lib/chromium.ts";
import { startLocalSite } from "../lib/local-site.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { BUDGETS, isFont, layoutShift, total, weigh } from "../lib/page-weight.ts";
import type { Figure } from "./figure.ts";

const VISITS = 7;
/** Four guesses, six tries, one full grid, ten letters and ten answers. */
export const MOVES_A_DAY = 31;
const MOST_REQUESTS = 38;
/** What each game but Word shows once it takes input. */
const READY = ".word-tile:enabled, .square, .slot, .start .primary";
const BYTES_A_SECOND = 400_000 / 8;
const SLOW = {
  offline: false,
  latency: 400,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

export async function measurePage(): Promise<Figure[]> {
  keepWranglerOffline();
  ensureChromium();
  const site = await startLocalSite();
  const proxy = await compressingProxy(site.url);
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const browser = await chromium.launch(launchOptions());
  try {
    const cold = async () => slowPage(await phone(browser));
    const figures = [
      await timed("Cold visit until a typed letter shows", 870, async () =>
        timeToFirstLetter(await cold(), url),
      ),
    ];
    for (const game of GAME_IDS.slice(1))
      figures.push(
        await timed(`Cold visit until ${game} takes input`, 1300, async () =>
          timeToReady(await cold(), url + GAMES[game].path),
        ),
      );
    figures.push(await returnVisit(browser, url));
    for (const game of GAME_IDS)
      figures.push(...(await weight(await cold(), url + GAMES[game].path, game)));
    figures.push(await requestsInADay(await (await phone(browser)).newPage(), url));
    return figures;
  } finally {
    await browser.close();
    proxy.close();
    await site.close();
  }
}

async function timed(name: string, mostMs: number, visit: () => Promise<number>): Promise<Figure> {
  const times: number[] = [];
  while (times.length < VISITS) times.push(await visit());
  const median = times.sort((a, b) => a - b)[VISITS >> 1] ?? Number.NaN;
  return {
    name,
    value: `${(median / 1000).toFixed(2)} s`,
    target: { text: `at most ${mostMs / 1000} s`, met: median <= mostMs },
  };
}

function phone(
  browser: Browser,
  serviceWorkers: "allow" | "block" = "block",
): Promise<BrowserContext> {
  return browser.newContext({ viewport: { width: 390, height: 760 }, serviceWorkers });
}

async function slowPage(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW);
  return page;
}

/** Presses a key over and over from the first byte on, and times the frame that first shows it. */
async function timeToFirstLetter(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  const hasLetter = () => !!document.querySelector(".tile")?.textContent;
  do await page.keyboard.press("a");
  while (!(await page.evaluate(hasLetter)));
  return timeOfNextFrame(page);
}

async function timeToReady(page: Page, url: string): Promise<number> {
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction((ready) => document.querySelector(ready), READY);
  return timeOfNextFrame(page);
}

async function timeOfNextFrame(page: Page): Promise<number> {
  const shown = await page.evaluate(
    () =>
      new Promise<number>((resolve) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
      ),
  );
  await page.close();
  return shown;
}

/** With the site installed, and nothing stored of today. */
async function returnVisit(browser: Browser, url: string): Promise<Figure> {
  const context = await phone(browser, "allow");
  const first = await context.newPage();
  await first.goto(`${url}/decks`);
  await first.evaluate(() =>
    navigator.serviceWorker.register("/sw.js").then(() => navigator.serviceWorker.ready),
  );
  return timed("Return visit until a typed letter shows", 200, async () => {
    await first.evaluate(() => localStorage.clear());
    return timeToFirstLetter(await slowPage(context), url);
  });
}

export async function giveUp(page: Page): Promise<void> {
  await page.locator(READY).or(page.locator(".tile")).first().waitFor();
  const start = page.locator(".start .primary");
  if (await start.count()) await start.click();
  // Slowly enough not to be a double tap.
  for (const name of ["Give up", "Really give up?"])
    await page.getByRole("button", { name, exact: true }).click({ delay: 400 });
  await page.locator(".result > div:last-child .quiet").waitFor();
}

async function weight(page: Page, url: string, game: string): Promise<Figure[]> {
  const loaded = weigh(page);
  await page.goto(url, { waitUntil: "networkidle" });
  await page.locator("#name:not(:empty)").waitFor();
  const [first, shift] = [await loaded(), await layoutShift(page)];
  await giveUp(page);
  const whole = await loaded();
  await page.close();
  const bytes = (name: string, loads: typeof first, most: number) => ({
    name: `${name}: ${game}`,
    value: `${total(loads)} bytes`,
    target: { text: `at most ${most / 1024} KB`, met: total(loads) <= most },
  });
  return [
    bytes(
      "First load",
      first.filter((load) => !isFont(load)),
      game === "crossword" ? BUDGETS.crosswordFirstLoad : BUDGETS.firstLoad,
    ),
    bytes("Fonts", whole.filter(isFont), BUDGETS.fonts),
    bytes("Up to its result, fonts included", whole, BUDGETS.wholeGame),
    {
      name: `Layout shift while loading: ${game}`,
      value: `${shift}`,
      target: { text: "none", met: shift === 0 },
    },
  ];
}

/** Counts all but the moves on a way through the day, and adds a usual day's moves. */
async function requestsInADay(page: Page, url: string): Promise<Figure> {
  let count = MOVES_A_DAY;
  page.on("request", (request) => {
    count += Number(/\/api\/(?!moves)/.test(request.url()));
  });
  for (const game of GAME_IDS) {
    await page.goto(url + GAMES[game].path);
    await giveUp(page);
  }
  await page.waitForLoadState("networkidle");
  return {
    name: "Requests to the Worker for all five dailies",
    value: `${count}`,
    target: { text: `at most ${MOST_REQUESTS}`, met: count <= MOST_REQUESTS },
  };
}

/** Stands in for Cloudflare's edge, which compresses what the local server does not. */
function compressingProxy(origin: string): Promise<Server> {
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await buffer(request) : undefined;
    const reply = await fetch(origin + request.url, { method: request.method, body });
    const packed = gzipSync(await reply.arrayBuffer(), { level: 6 });
    const headers = new Headers(reply.headers);
    headers.delete("transfer-encoding");
    headers.set("content-encoding", "gzip");
    headers.set("content-length", `${packed.length}`);
    response.writeHead(reply.status, Object.fromEntries(headers)).end(packed);
  });
  return new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server)));
}
