import { readFileSync } from "node:fs";
import type { Browser } from "@playwright/test";
import type { Membership, NewClub, Task } from "../../web/api/types.ts";
import type { LocalSite } from "../lib/local-site.ts";

const SETTLE_MS = 700;
const WORDS = "scripts/package/starter/words.txt";
const TASKS = ["In the kitchen", "In the garden", "Weather"];
/** The cards that each pupil missed, in each task that they have done. */
const PUPILS: Record<string, number[][]> = {
  Amara: [[], [12], []],
  Ben: [
    [2, 6],
    [12, 13],
  ],
  Chloe: [[6], [], [28]],
  Dev: [[2, 5, 6]],
};

type Shots = Record<"editor" | "homework" | "calendar", Buffer[]>;

/** A list as it is pasted and once it is saved, its calendar, and a class's homework on it. */
export async function shootOwners(browser: Browser, { url }: LocalSite): Promise<Shots> {
  const page = await browser.newPage({ reducedMotion: "reduce", timezoneId: "UTC" });
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  async function shoot(width: number): Promise<Buffer> {
    await page.setViewportSize({ width, height: 720 });
    await page.waitForTimeout(SETTLE_MS);
    return page.screenshot();
  }
  async function ask<T>(route: string, data: object, key = ""): Promise<T> {
    const headers = { authorization: `Bearer ${key}` };
    const reply = await page.request.post(`${url}/api/${route}`, { data, headers });
    if (!reply.ok()) throw new Error(`${route}: ${await reply.text()}`);
    return reply.json();
  }

  await page.setViewportSize({ width: 590, height: 720 });
  await page.goto(`${url}/decks`);
  const list = page.getByLabel("Or paste a list");
  await list.fill(readFileSync(WORDS, "utf8"));
  await page.getByLabel("Name", { exact: true }).fill("Everyday words");
  await list.evaluate((box) => {
    box.scrollTop = 0;
    box.parentElement?.scrollIntoView();
  });
  const editor = [await shoot(590)];
  await press("Save the deck");

  await page.getByRole("link", { name: "Calendar" }).click();
  await page.locator(".date").nth(13).locator("details").first().waitFor();
  const theme = new URL(page.url()).searchParams.get("id");
  const date = page.locator(".date").nth(3);
  await date.locator("summary").first().click();
  await page.setViewportSize({ width: 700, height: 720 });
  await date.evaluate((card) => card.scrollIntoView());
  await page.mouse.wheel(0, -14);
  const calendar = [await shoot(700)];
  await page.goto(`${url}/deck?id=${theme}`);
  await page.getByRole("link", { name: "Host a round" }).waitFor();
  editor.push(await shoot(380));

  const { id, key } = await ask<NewClub>("clubs", { name: "Class 4B", theme });
  const due = new Date().toISOString().slice(0, 10);
  const tasks: Task[] = [];
  for (const title of TASKS) {
    tasks.push(await ask<Task>(`clubs/${id}/lessons`, { theme, groups: [title], title, due }, key));
  }
  for (const [name, done] of Object.entries(PUPILS)) {
    const pupil = await ask<Membership>(`clubs/${id}/members`, { name });
    for (const [place, missed] of done.entries()) {
      const attempt = { id: crypto.randomUUID().replaceAll("-", "").slice(0, 24), missed };
      await ask(`clubs/${id}/tasks/${tasks[place]?.id}/results`, attempt, pupil.key);
    }
  }
  await page.goto(`${url}/club?id=${id}#${key}`);
  await page.getByRole("link", { name: "Markbook" }).waitFor();
  const homework = [await shoot(380)];
  await page.getByRole("link", { name: "Markbook" }).click();
  await page.locator(".marks").waitFor();
  homework.push(await shoot(590));
  return { editor, homework, calendar };
}
