import { brotliCompressSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** In bytes of brotli, with nothing exempt. */
export const BUDGETS = {
  firstLoad: 14 * 1024,
  crosswordFirstLoad: 16 * 1024,
  wholeGame: 22 * 1024,
};

/** Starts watching what a page loads. The result gives each path's body size in brotli, so far. */
export function weigh(page: Page): () => Promise<[path: string, bytes: number][]> {
  const loads: Promise<[string, number]>[] = [];
  let hasIcon = false;
  function add(url: string, body: Promise<Buffer>): void {
    const path = new URL(url).pathname;
    // Chromium asks again for the icon as the address changes, and has its body from the cache.
    if (path === "/icon.svg" && hasIcon) return;
    hasIcon ||= path === "/icon.svg";
    const load = body.then((bytes): [string, number] => [path, brotliCompressSync(bytes).length]);
    // A reply can arrive as the page closes, after the last weighing. Any earlier failure still fails that.
    load.catch(() => {});
    loads.push(load);
  }
  page.on("response", (response) => add(response.url(), response.body()));

  return async () => {
    // A browser with a window also fetches these two by itself.
    const unseen = ["/icon.svg", "/manifest.webmanifest"];
    const seen = (await Promise.all(loads)).map(([path]) => path);
    for (const path of unseen.filter((path) => !seen.includes(path))) {
      const url = new URL(path, page.url()).href;
      add(
        url,
        page.request.get(url).then((reply) => reply.body()),
      );
    }
    return Promise.all(loads);
  };
}

export function total(loads: [string, number][]): number {
  return loads.reduce((sum, [, bytes]) => sum + bytes, 0);
}

/** The sum of the page's layout shifts since it began to load, whatever caused them. */
export function layoutShift(page: Page): Promise<number> {
  return page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const shifts = observer.takeRecords() as (PerformanceEntry & { value: number })[];
    return shifts.reduce((sum, shift) => sum + shift.value, 0);
  });
}
