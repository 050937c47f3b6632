// A publisher's site: its look, its choice of games, and what a crawler finds.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { settingsIn } from "../../scripts/lib/settings.ts";
import { buildSite } from "../../scripts/lib/site.ts";
import { expect, test } from "./fixtures.js";
import { saveDeck } from "./teacher.js";

const LINE = "Read <b>this</b> week’s issue";

test("a site has its host's color, link, line, games and language, and no way to what it hides", async ({
  newPlayer,
  site,
}) => {
  test.slow();
  const home = await saveDeck(site, ["otter=swims", "heron=wades", "stoat=hunts", "raven=flies"]);
  const vars = {
    SITE_NAME: "The Gazette",
    SITE_COLOR: "#7a1f3d",
    HOME_LINK: "https://gazette.example/",
    RESULT_LINE: LINE,
    GAMES: "hangman quiz",
    HOME_THEME: home.id,
    BUILT_IN_THEMES: "hidden",
    CREATING: "host",
    LANGUAGE: "fr",
  };
  const pages = mkdtempSync(join(tmpdir(), "daydeck-pages-"));
  const usualPreview = (await site.get("/previews/quiz.png")).text;
  await buildSite(settingsIn(vars), pages);
  await site.restart({ vars, pages });
  try {
    const player = await newPlayer();
    const { page } = player;
    await player.open("/");
    await expect(page).toHaveTitle(/The Gazette Hangman$/);
    await expect(page.locator(".tabs a")).toHaveText(["Hangman", "Quiz"]);
    await player.giveUp();
    await expect(player.link(LINE)).toHaveAttribute("href", vars.HOME_LINK);
    await player.panel("more");
    await expect(player.dialog.locator("a[href='/decks'], a[href='/live']")).toHaveCount(0);
    expect((await site.get("/sitemap.xml")).text).not.toMatch(/themes|crossword/);
    expect((await site.get("/previews/quiz.png")).text).not.toBe(usualPreview);

    const stranger = await newPlayer({ locale: "ja" });
    await stranger.page.goto("/", { waitUntil: "commit" });
    await expect(stranger.page).toHaveURL("/fr/");
  } finally {
    await site.restart();
    rmSync(pages, { recursive: true });
  }
});

test("each page of the sitemap has its own title, description and address, and words to read", async ({
  site,
}) => {
  const paths = [...(await site.get("/sitemap.xml")).text.matchAll(/<loc>(.*?)</g)].map(
    (it) => it[1],
  );
  const { themes } = (await site.get("/api/themes")).body;
  expect(paths).toEqual(
    expect.arrayContaining([
      "/",
      "/de/quiz",
      "/privacy",
      ...themes.filter(({ id }) => id !== "mixed").map(({ id }) => `/themes/${id}`),
    ]),
  );
  const before = (await site.counters()).requests;
  const heads = new Set();
  for (const path of paths) {
    const { status, text } = await site.get(path);
    const [language, title, description, canonical] = [
      /<html lang="(\w+)/,
      /<title>(.+?)</,
      /name="description" content="(.+?)"/,
      /rel="canonical" href="(.+?)"/,
    ].map((pattern) => text.match(pattern)[1]);
    expect([status, canonical]).toEqual([200, path]);
    heads.add(`${language} ${title}`).add(`${language} ${description}`);
  }
  expect(heads.size).toBe(paths.length * 2);
  expect((await site.counters()).requests).toBe(before);
});

test("with no script, a game's page says how it is played, and leads on to the themes", async ({
  browser,
  site,
}) => {
  const context = await browser.newContext({ javaScriptEnabled: false });
  const page = await context.newPage();
  await page.goto(`${site.url}/hangman`);
  await expect(page.locator("#about")).toContainText(/letter/);
  await page.getByRole("link", { name: "Themes" }).click();
  await page.getByRole("link", { name: "Animals" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Animals");
  await expect(page.locator("main a[href='/quiz?theme=animals']")).toBeVisible();
  await context.close();
});
