// What each feature is timed with: a site that is ten years old, its API, and slow phones.
import type { Browser } from "@playwright/test";
import type { Call } from "../../lib/client.ts";
import type { Figure } from "../figure.ts";
import type { SteeredSite } from "../steered-site.ts";
import { FIRST_DAY } from "../workerd.ts";
import { Phone } from "./phone.ts";
import { installStopwatch } from "./stopwatch.ts";

const SLOWDOWN = 4;
const RUNS = 3;

export type Size = "small" | "large";

export interface Rig {
  site: SteeredSite;
  json<T>(call: Call, key?: string): Promise<T>;
  /**
   * The medians of a few runs on one phone, which `prepare` sets up at full speed. Each run opens its
   * pages afresh, so whatever it times is done for the first time.
   */
  time(
    size: string,
    prepare: (phone: Phone) => Promise<unknown>,
    run: (phone: Phone, turn: number) => Promise<void>,
  ): Promise<Figure[]>;
}

export async function setUpRig(site: SteeredSite, browser: Browser): Promise<Rig> {
  await site.setEdition(3);
  await site.setVars({ FIRST_DAY });
  let calls = 0;
  return {
    site,
    async json({ path, body, method = body ? "POST" : "GET" }, key) {
      // Each is from an address of its own, as a crowd's would be.
      const address = `198.18.${(++calls >> 8) & 255}.${calls & 255}`;
      const headers = {
        "cf-connecting-ip": address,
        ...(key && { authorization: `Bearer ${key}` }),
      };
      const reply = await fetch(site.url + path, { method, headers, body: body?.toString() });
      if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
      return JSON.parse((await reply.text()) || "null");
    },
    async time(size, prepare, run) {
      const page = await browser.newPage({
        baseURL: site.url,
        viewport: { width: 390, height: 760 },
        hasTouch: true,
        isMobile: true,
        serviceWorkers: "block",
        timezoneId: "UTC",
      });
      await page.addInitScript(installStopwatch);
      const phone = new Phone(page);
      await prepare(phone);
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
      for (let turn = 0; turn < RUNS; turn++) await run(phone, turn);
      await page.close();
      return phone.figures(size);
    },
  };
}
