// A site that is built and served with every one of the host's settings.
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { settingsIn } from "../../scripts/lib/settings.ts";
import { buildSite } from "../../scripts/lib/site.ts";
import { PAGES } from "../../web/pages/pages.ts";
import { HOST_KEY, startSite } from "../support/site.js";
import { test as base, expect, TODAY } from "./fixtures.js";
import { layoutFaults, SIZES } from "./layout.js";
import { Owner } from "./owner.js";
import { Player, WON } from "./player.js";
import { saveDeck } from "./teacher.js";

const NAME = "Mots & Merveilles du Quartier";
/** Too long for the word game, which is at the site's bare address. */
const CARDS = ["hippopotamus=river", "rhinoceros=horn", "chimpanzee=ape", "salamander=newt"];

/** Another site, whose every page frames the address in its query. */
async function startBlog() {
  const server = createServer((request, response) => {
    const src = new URL(request.url, "http://blog").searchParams.get("src");
    response.setHeader("content-type", "text/html");
    response.end(`<iframe src="${src}" width="360" height="720"></iframe>`);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const site = await startSite({ now: `${TODAY}T12:00:00Z` });
      const [home, blog] = [await saveDeck(site, CARDS, { name: "Beasts" }), await startBlog()];
      const vars = {
        SITE_NAME: NAME,
        SITE_ICON: "web/pictures/icon-512.png",
        HOME_THEME: home.id,
        EMBED_ORIGINS: blog,
        CREATING: "host",
      };
      const pages = mkdtempSync(join(tmpdir(), "daydeck-pages-"));
      await buildSite(settingsIn(vars), pages);
      await site.restart({ vars, pages });
      await use(Object.assign(site, { home, blog }));
      await site.close();
      rmSync(pages, { recursive: true });
    },
    { scope: "worker", timeout: 120_000 },
  ],
});

async function winHangman(player, date) {
  const { token } = (await player.site.post("/api/games", { game: "hangman", date })).body;
  const { answer } = (await player.site.post("/api/moves", { token, move: "give_up" })).body;
  await player.tryLetters(new Set(answer));
  await expect(player.banner).toHaveText(WON);
}

test("the home deck opens at the bare address under the site's name, and keeps a streak", async ({
  player,
  page,
}) => {
  await page.goto("/");
  await expect(page).toHaveTitle(`Beasts · ${NAME} Hangman`);
  await expect(page.locator(".tabs #word")).toBeHidden();
  await expect(page.locator("#robots")).toHaveAttribute("content", "all");
  await expect(page.locator(".brand image")).toHaveAttribute("href", "/icon-96.png");
  await winHangman(player, TODAY);
  expect(await player.share()).toContain(`${NAME} Hangman #1 📚 Beasts`);

  await player.setTime("2026-12-26T12:00:00Z");
  await player.open("/hangman");
  await winHangman(player, "2026-12-26");
  await player.panel("today");
  await expect(player.dialog).toContainText("2-day streak");
  await player.closePanel();
  expect(await player.stats()).toMatchObject({ Played: "2", Streak: "2" });

  await player.panel("themes");
  await player.dialog.getByRole("link", { name: "Food" }).click();
  await expect(page.locator(".tabs #word")).toBeVisible();
  await player.panel("themes");
  await expect(player.dialog.getByRole("link").first()).toContainText("Beasts");
});

test("the themes can be reached when the home deck can't be read, and stand in once it is gone", async ({
  player,
  page,
  site,
}) => {
  await site.setFaults({
    DB: "D1_ERROR: Your account has exceeded D1's free tier daily row read limit.",
  });
  await page.goto("/hangman");
  await expect(player.notice).toContainText("returns in about 12 hours");
  await expect(player.button("Theme: Themes")).toBeVisible();
  await site.setFaults({});

  await site.setVars({ CREATING: "open" });
  const { id, key } = await saveDeck(site, CARDS);
  await site.setVars({ HOME_THEME: id });
  await player.open("/hangman");
  await site.request(`/api/decks/${id}`, {
    method: "DELETE",
    headers: { authorization: `Bearer ${key}` },
  });
  await page.goto("/quiz");
  await expect(player.caption).toContainText("#359");
});

test("a listed site can frame the games and no other page, and another site can frame nothing", async ({
  browser,
  site,
}) => {
  // The usual player would fail the test at the first refusal.
  const page = await (await browser.newContext()).newPage();
  const frame = page.frameLocator("iframe");
  async function isShown(blog, path) {
    await page.goto(`${blog}/?src=${site.url}${path}`);
    return page.frames()[1].url().startsWith(site.url);
  }
  const shown = [];
  const odd = ["//host", "/host/", "/host.html", "/%68ost", "/no/such/page"];
  for (const path of [...PAGES.map(({ path }) => path), ...odd])
    if (await isShown(site.blog, path)) shown.push(path);
  expect(shown).toEqual(["/", "/groups", "/crossword", "/hangman", "/quiz"]);
  expect(await isShown(await startBlog(), "/quiz")).toBe(false);

  await new Player(page, site).setTime(`${TODAY}T12:00:00Z`);
  await isShown(site.blog, "/?theme=food");
  await expect(frame.locator("#name")).toHaveText("Food");
  await frame.locator(".board").click();
  await page.keyboard.type("fuzzy\n");
  await expect(frame.locator(".tile[data-mark]:not([data-mark=waiting])")).toHaveCount(5);
  await frame.getByRole("button", { name: "More" }).click();
  const [tab] = await Promise.all([
    page.waitForEvent("popup"),
    frame.getByRole("link", { name: "Use on another device" }).click(),
  ]);
  await expect(tab).toHaveTitle(`Use on another device · ${NAME}`);
  await page.context().close();
});

test("a visitor is told that only the host creates, and the host's key lets the same save through", async ({
  player,
  page,
}) => {
  const owner = await Owner.at(player);
  const notice = page.locator("main > .warning");
  await expect(notice).toContainText("only its host");
  await owner.pasted.fill(CARDS.join("\n"));
  await owner.press("Save the deck");
  await expect(owner.bar).toContainText("only its host");
  await page.setViewportSize(SIZES["small phone"]);
  expect(await page.evaluate(layoutFaults)).toEqual([]);

  const [tab] = await Promise.all([
    page.context().waitForEvent("page"),
    owner.bar.getByRole("link", { name: "enter your key" }).click(),
  ]);
  await tab.getByLabel("The host’s key").fill(HOST_KEY);
  await tab.keyboard.press("Enter");
  await expect(notice).toBeHidden();
  await expect(owner.bar).toContainText("Your key is in");
  await player.site.setVars({ ROWS_PER_VISITOR: "1" });
  await owner.press("Save the deck");
  await expect(owner.bar).toContainText(/12 hours.*kept in this browser/);
  await player.site.setVars({});
  await owner.press("Save the deck");
  await expect(page.getByLabel("Players’ link")).toBeVisible();
});

test("a club is refused to a visitor with the way in, and made for the host", async ({
  player,
  page,
}) => {
  async function makeClub() {
    await page.goto("/clubs");
    await page.getByLabel("Club name").fill("Ours");
    await player.page.getByLabel("A class").check();
    await player.button("Make the club").click();
  }
  await makeClub();
  await expect(page.locator(".error").getByRole("link")).toHaveText("enter your key");
  await page.goto("/host");
  await page.getByLabel("The host’s key").fill(HOST_KEY);
  await page.keyboard.press("Enter");
  await player.button("Forget the key").waitFor();
  await makeClub();
  await expect(page).toHaveURL(/\/club\?id=/);
});
