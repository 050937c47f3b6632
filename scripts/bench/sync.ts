// What sync costs: the Worker's CPU at the size limit, and a usual day's requests and rows.
import { randomBytes } from "node:crypto";
import { type Browser, chromium, type Page } from "@playwright/test";
import { MOST_COPY_BYTES } from "../../web/api/limits.ts";
import { GAME_IDS, GAMES } from "../../web/games/registry.ts";
import { ensureChromium, launchOptions } from "../lib/chromium.ts";
import type { Call } from "../lib/client.ts";
import { coldCpu, warmCpu } from "./cpu.ts";
import { type Figure, ms } from "./figure.ts";
import { giveUp } from "./page.ts";
import { startSteeredSite } from "./steered-site.ts";
import { withWorker } from "./workerd.ts";

const MOST_MS = 3;
const MOST_A_DAY = 4;
/** Long enough for the page to send anything that it would. */
const LINGERING_MS = 2000;

export async function measureSync(): Promise<Figure[]> {
  const figures = [...(await cpuAt(MOST_COPY_BYTES)), ...(await cpuAt(20 * 1024))];
  ensureChromium();
  const browser = await chromium.launch(launchOptions());
  return [...figures, ...(await usualDay(browser).finally(() => browser.close()))];
}

function cpuAt(bytes: number): Promise<Figure[]> {
  const [path, body] = [`/api/sync/${randomBytes(16).toString("hex")}`, randomBytes(bytes)];
  const key = { authorization: `Bearer ${"a".repeat(64)}` };
  const put = (condition: object): Call => ({
    method: "PUT",
    path,
    body,
    headers: { ...key, ...condition },
  });
  return withWorker("daydeck", async (worker) => {
    await worker.send(put({ "if-none-match": "*" }));
    const figures = [];
    const calls = { Write: put({ "if-match": "*" }), Read: { path, headers: key } };
    for (const [name, call] of Object.entries(calls)) {
      const [[warm], cold] = [await warmCpu(worker, call), await coldCpu(call)];
      figures.push({
        name: `${name} a copy of ${bytes / 1024} KB`,
        value: `${ms(warm)} warm, ${ms(cold)} cold`,
        target: { text: `under ${MOST_MS} ms warm, 10 ms cold`, met: warm < MOST_MS && cold < 10 },
      });
    }
    return figures;
  });
}

/** The five dailies in a sitting on one device, and a look from another. It is the player's seventh day. */
async function usualDay(browser: Browser): Promise<Figure[]> {
  const site = await startSteeredSite();
  await site.setEdition(3);
  const [phone, laptop] = [await browser.newContext(), await browser.newContext()];
  let [requests, rows] = [0, 0];
  async function day(date: string): Promise<void> {
    await site.setClock(`${date}T12:00:00Z`);
    for (const device of [phone, laptop]) await device.clock.setFixedTime(`${date}T12:00:00Z`);
    const before = await site.counters();
    const page = await phone.newPage();
    await page.goto(site.url);
    for (const game of GAME_IDS) await playOn(page, GAMES[game].path);
    await page.goto("about:blank");
    await page.waitForTimeout(LINGERING_MS);
    const other = await laptop.newPage();
    await other.goto(site.url);
    await other.locator(".result").waitFor();
    await other.waitForTimeout(LINGERING_MS);
    await other.goto("about:blank");
    await other.waitForTimeout(LINGERING_MS);
    const after = await site.counters();
    [requests, rows] = [after.syncs - before.syncs, after.syncRows - before.syncRows];
  }
  try {
    const [first, second] = [await phone.newPage(), await laptop.newPage()];
    await first.goto(`${site.url}/sync`);
    await first.getByRole("button", { name: "Get my code" }).click();
    await second.goto(`${site.url}/sync#${await first.locator("output").innerText()}`);
    await second.getByRole("button", { name: "Link this device" }).click();
    await second.getByText("This device is linked").waitFor();
    for (const page of [first, second]) await page.close();
    // By then the copy holds as many finished boards as it ever will.
    for (let date = 10; date <= 16; date++) await day(`2026-12-${date}`);
  } finally {
    await site.close();
  }
  const figure = (name: string, count: number) => ({
    name: `${name} that sync adds to a usual day`,
    value: `${count}`,
    target: { text: `at most ${MOST_A_DAY}`, met: count <= MOST_A_DAY },
  });
  return [figure("Requests", requests), figure("Rows written", rows)];
}

async function playOn(page: Page, path: string): Promise<void> {
  if (new URL(page.url()).pathname !== path) {
    await page.locator(`nav a[href^="${path}"]`).first().click();
    await page.waitForURL((url) => url.pathname === path);
  }
  await giveUp(page);
  await page.waitForTimeout(LINGERING_MS);
}
