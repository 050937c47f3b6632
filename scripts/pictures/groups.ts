import type { Browser, Page } from "@playwright/test";
import type { Membership, NewClub, WordView } from "../../web/api/types.ts";
import type { LocalSite } from "../lib/local-site.ts";
import { RoomSocket } from "../lib/room-socket.ts";

const SETTLE_MS = 700;
const FAMILY = { Gran: ["stone"], Dad: ["crane", "moist", "pluck"], Mum: ["audio", "stern"] };
const CLASS_SIZE = 24;

/** A club's page on a phone, and a live round on the big screen. */
export async function shootGroups(browser: Browser, site: LocalSite): Promise<Buffer[]> {
  async function shoot(width: number, show: (page: Page, site: LocalSite) => Promise<void>) {
    const viewport = { width, height: 720 };
    const page = await browser.newPage({ viewport, reducedMotion: "reduce", timezoneId: "UTC" });
    await show(page, site);
    await page.waitForTimeout(SETTLE_MS);
    return page.screenshot();
  }
  return [await shoot(380, showClub), await shoot(1200, showReveal)];
}

async function showClub(page: Page, { url }: LocalSite): Promise<void> {
  async function ask<T>(route: string, data: object, key = ""): Promise<T> {
    const headers = { authorization: `Bearer ${key}` };
    return (await page.request.post(`${url}/api/${route}`, { data, headers })).json();
  }
  const { id } = await ask<NewClub>("clubs", { name: "Sunday table" });
  const date = new Date().toISOString().slice(0, 10);
  for (const [name, misses] of Object.entries(FAMILY)) {
    const { key } = await ask<Membership>(`clubs/${id}/members`, { name });
    let { token } = await ask<WordView>("games", { game: "word", date });
    const { answer } = await ask<WordView>("moves", { token, move: "give_up" });
    for (const move of [...misses, answer]) {
      token = (await ask<WordView>("moves", { token, move })).token;
    }
    await ask(`clubs/${id}/results`, { token }, key);
  }
  await page.goto(`${url}/club?id=${id}`);
  await page.getByLabel("Your nickname").fill("Me");
  await page.keyboard.press("Enter");
  await page.locator(".club-results").waitFor();
}

async function showReveal(page: Page, { url }: LocalSite): Promise<void> {
  await page.goto(`${url}/live?theme=travel`);
  const code = (await page.locator(".invitation .code").textContent()) ?? "";
  await page.getByRole("button", { name: "Give out names" }).click();
  const join = () => RoomSocket.open(Number(new URL(url).port), code, { type: "join" });
  await page.waitForTimeout(SETTLE_MS);
  const pupils = await Promise.all(Array.from({ length: CLASS_SIZE }, join));
  await page.getByRole("button", { name: "Start", exact: true }).click();
  for (const [place, pupil] of pupils.entries()) {
    await pupil.reaches("question", 1);
    await pupil.ask({ type: "answer", round: 1, option: Math.floor(Math.sqrt(place)) % 4 });
    await page.waitForTimeout(200);
  }
  for (const pupil of pupils) pupil.close();
}
