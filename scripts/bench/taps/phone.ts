// A slow phone that notes how long each thing takes. An `effect` is a selector for what should come or change.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "@playwright/test";
import { median } from "../cpu.ts";
import type { Figure } from "../figure.ts";

const [TAP_MS, PANEL_MS] = [100, 300];
/** The page takes a touch that comes sooner after another for half of a double tap. */
const BETWEEN_TAPS_MS = 360;
const BETWEEN_KEYS_MS = 100;

export class Phone {
  readonly page: Page;
  readonly #timings = new Map<string, { mostMs?: number; runs: number[] }>();
  #tappedAt = 0;

  constructor(page: Page) {
    this.page = page;
  }

  /** Writes the player's slots, for the next page to find. */
  async store(slots: Record<string, unknown>): Promise<void> {
    await this.page.goto("/404");
    const texts = Object.entries(slots).map(([name, value]) => [name, JSON.stringify(value)]);
    await this.page.evaluate((all) => {
      for (const [name, text] of all) localStorage[`daydeck:1:${name}`] = text;
    }, texts);
  }

  /** Opens a page. With a name, it is timed from the start of the navigation. */
  async visit(path: string, effect: string, name?: string): Promise<void> {
    await this.page.evaluate((it) => sessionStorage.setItem("AWAITED", it), effect);
    await this.page.goto(path);
    await this.#note(name);
    this.#tappedAt = 0;
  }

  /** With no name, it is only a step on the way. */
  tap(target: string, effect: string, name?: string): Promise<void> {
    return this.#touch(target, effect, name, TAP_MS);
  }

  openPanel(target: string, effect: string, name: string): Promise<void> {
    return this.#touch(target, effect, name, PANEL_MS);
  }

  /** Notes the slowest of the keys, so that work which one sets off counts against the next. */
  async type(keys: Iterable<string>, effect: string, name: string, mostMs = TAP_MS): Promise<void> {
    await this.page.evaluate((it) => stopwatch.watch(it), effect);
    for (const key of keys) {
      await sleep(BETWEEN_KEYS_MS);
      await this.page.keyboard.press(key);
    }
    await this.#note(name, mostMs);
  }

  /** For a menu that brings a new sheet. */
  async nextInMenu(menu: string, effect: string, name: string): Promise<void> {
    await this.page.locator(menu).focus();
    await this.type(["ArrowDown"], effect, name, PANEL_MS);
  }

  figures(size: string): Figure[] {
    return [...this.#timings].map(([name, { mostMs, runs }]) => ({
      name: `${name}, ${size}`,
      value: `${Math.round(median(runs))} ms`,
      ...(mostMs && { target: { text: `at most ${mostMs} ms`, met: median(runs) <= mostMs } }),
    }));
  }

  async #touch(target: string, effect: string, name: string | undefined, mostMs: number) {
    const control = this.page.locator(target).first();
    await control.evaluate((it) => it.scrollIntoView({ block: "center", behavior: "instant" }));
    await sleep(Math.max(0, this.#tappedAt + BETWEEN_TAPS_MS - performance.now()));
    const { x, y } = await control.evaluate((it, watched) => {
      stopwatch.watch(watched);
      const { x, y, width, height } = it.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }, effect);
    await this.page.touchscreen.tap(x, y);
    await this.#note(name, mostMs);
    this.#tappedAt = performance.now();
  }

  async #note(name: string | undefined, mostMs?: number): Promise<void> {
    const laps = await this.page.evaluate(() => stopwatch.stop());
    if (laps.length === 0) throw new Error(`No input reached the page for "${name}".`);
    if (!name) return;
    const runs = [...(this.#timings.get(name)?.runs ?? []), Math.max(...laps)];
    this.#timings.set(name, { mostMs, runs });
  }
}
