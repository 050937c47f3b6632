// Typing in a game while the page takes in the synced copy, and sends its own.
import { addDays } from "../../../web/i18n/dates.ts";
import type { Figure } from "../figure.ts";
import { TODAY } from "../workerd.ts";
import type { Phone } from "./phone.ts";
import type { Rig, Size } from "./rig.ts";
import { veteransSlots, YEARS } from "./veteran.ts";

export async function timeSync(rig: Rig, size: Size): Promise<Figure[]> {
  async function link(phone: Phone): Promise<void> {
    await phone.store(size === "large" ? await veteransSlots(rig) : {});
    await phone.visit("/", "#name:not(:empty)");
    await phone.page.goto("/sync");
    await phone.page.getByRole("button", { name: "Get my code" }).click();
    await phone.page.locator(".qr").waitFor();
  }
  return rig.time(YEARS[size], link, async (phone, turn) => {
    await phone.page.goto("/404");
    await phone.page.evaluate(fallOutOfStep, [addDays(TODAY, -2), `${turn}`]);
    // The copy is held back until the typing has begun.
    const { promise: typing, resolve: begin } = Promise.withResolvers<void>();
    await phone.page.route("**/api/sync/*", (route) => typing.then(() => route.fallback()), {
      times: 1,
    });
    await phone.visit("/", "#name:not(:empty)");
    let isSent = false;
    const sending = phone.page
      .waitForResponse((it) => it.request().method() === "PUT" && it.ok(), { timeout: 90_000 })
      .finally(() => {
        isSent = true;
      });
    function* keys(): Iterable<string> {
      for (; !isSent; begin()) yield* ["a", "Backspace"];
    }
    await Promise.all([
      sending,
      phone.type(keys(), ".board", "Sync: a key while it merges and sends"),
    ]);
  });
}

/** In the page: gives it a game to send, and has it take the site's copy for another device's. */
function fallOutOfStep([date = "", seed]: string[]): void {
  const [link, month] = ["daydeck:1:sync:link", `daydeck:1:history:${date.slice(0, 7)}`];
  localStorage[link] = JSON.stringify({ ...JSON.parse(localStorage[link]), etag: '"0"' });
  const line = `${date.slice(8)} word sea ~new${seed}.0.5.e3 3`;
  localStorage[month] = JSON.stringify([...JSON.parse(localStorage[month] ?? "[]"), line]);
}
