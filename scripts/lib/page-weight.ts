import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** In bytes of gzip at level 6. Fonts are never waited for, so a first load is without them. */
export const BUDGETS = {
  firstLoad: 20 * 1024,
  crosswordFirstLoad: 24 * 1024,
  fonts: 40 * 1024,
  wholeGame: 80 * 1024,
};

/** Starts watching what a page loads. The result gives each path's compressed size, so far. */
export function weigh(page: Page): () => Promise<[path: string, bytes: number][]> {
  const loads = new Map<string, Promise<[string, number]>>();
  const add = (name: string, url: string, body: Promise<Buffer>) => {
    const load = body.then((bytes): [string, number] => [
      new URL(url).pathname,
      gzipSync(bytes, { level: 6 }).length,
    ]);
    // A reply can arrive as the page closes, after the last weighing. Any earlier failure still fails that.
    load.catch(() => {});
    loads.set(name, load);
  };
  // Chromium keeps a body only while it sees fit, so files are fetched again, each once, as a cache would.
  const files = new Set<string>();
  page.on("response", (response) => {
    const url = response.url();
    if (url.includes("/api/")) add(`${loads.size}`, url, response.body());
    else files.add(url);
  });

  return async () => {
    // A browser with a window also fetches these two by itself.
    for (const path of ["/icon.svg", "/manifest.webmanifest"])
      files.add(new URL(path, page.url()).href);
    for (const url of files)
      if (!loads.has(url))
        add(
          url,
          url,
          page.request.get(url).then((reply) => reply.body()),
        );
    return Promise.all(loads.values());
  };
}

export function isFont([path]: [string, number]): boolean {
  return path.endsWith(".woff2");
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
