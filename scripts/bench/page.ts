// The page on a slow connection: how soon it takes a letter, what it weighs, and whether it jumps.
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync } from "node:zlib";
import { type Browser, chromium, type Page } from "@playwright/test";
import { GAME_IDS, GAMES } from "../../web/games/registry.ts";
import { ensureChromium, launchOptions } from "../lib/chromium.ts";
import { startLocalSite } from "../lib/local-site.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { BUDGETS, layoutShift, total, weigh } from "../lib/page-weight.ts";
import type { Figure } from "./figure.ts";

const VISITS = 7;
const TARGET_MS = 1100;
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
    const times: number[] = [];
    while (times.length < VISITS)
      times.push(await timeToFirstLetter(await slowPhone(browser), url));
    const median = times.sort((a, b) => a - b)[VISITS >> 1] ?? Number.NaN;
    const figures: Figure[] = [
      {
        name: "Cold visit until a typed letter shows",
        value: `${(median / 1000).toFixed(2)} s`,
        target: { text: "at most 1.1 s", met: median <= TARGET_MS },
      },
    ];
    for (const game of GAME_IDS)
      figures.push(...(await firstLoad(await slowPhone(browser), url + GAMES[game].path, game)));
    return figures;
  } finally {
    await browser.close();
    proxy.close();
    await site.close();
  }
}

async function slowPhone(browser: Browser): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 390, height: 760 },
    serviceWorkers: "block",
  });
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
  const shown = await page.evaluate(
    () =>
      new Promise<number>((resolve) =>
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))),
      ),
  );
  await page.close();
  return shown;
}

async function firstLoad(page: Page, url: string, game: string): Promise<Figure[]> {
  const loaded = weigh(page);
  await page.goto(url, { waitUntil: "networkidle" });
  await page.locator("#name:not(:empty)").waitFor();
  const [bytes, shift] = [total(await loaded()), await layoutShift(page)];
  await page.close();
  const budget = game === "crossword" ? BUDGETS.crosswordFirstLoad : BUDGETS.firstLoad;
  return [
    {
      name: `First load, brotli: ${game}`,
      value: `${bytes} bytes`,
      target: { text: `at most ${budget / 1024} KB`, met: bytes <= budget },
    },
    {
      name: `Layout shift while loading: ${game}`,
      value: `${shift}`,
      target: { text: "none", met: shift === 0 },
    },
  ];
}

/** Stands in for Cloudflare's edge, which compresses what the local server does not. */
function compressingProxy(origin: string): Promise<Server> {
  const server = createServer(async (request, response) => {
    const body = request.method === "POST" ? await buffer(request) : undefined;
    const reply = await fetch(origin + request.url, { method: request.method, body });
    const packed = brotliCompressSync(await reply.arrayBuffer());
    const headers = new Headers(reply.headers);
    headers.delete("transfer-encoding");
    headers.set("content-encoding", "br");
    headers.set("content-length", `${packed.length}`);
    response.writeHead(reply.status, Object.fromEntries(headers)).end(packed);
  });
  return new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server)));
}
