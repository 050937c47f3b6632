// What stands around every game: the header, Today, the welcome and the sidebar.
import { layoutShift, total, weigh } from "../../scripts/lib/page-weight.ts";
import { GAME_IDS, GAMES } from "../../web/games/registry.ts";
import { expect, test } from "./fixtures.js";
import { SIZES } from "./layout.js";
import { WRONG } from "./player.js";

const PHONE = SIZES["small phone"];
const TITLES = GAME_IDS.map((game) => GAMES[game].title);
const box = (page, selector) => page.locator(selector).first().boundingBox();
const notes = (place) => place.locator(".dailies .quiet");

test("two rows stand above each game on a small phone, and no label is cut", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ viewport: PHONE });
  const { page } = player;
  for (const path of [...GAME_IDS.map((game) => GAMES[game].path), "/?free=1"]) {
    await player.open(path);
    const { middles, cut } = await page.evaluate(() => {
      const parts = [...document.querySelectorAll("header > * > *")].filter((part) =>
        part.checkVisibility(),
      );
      const boxes = parts.map((part) => part.getBoundingClientRect());
      return {
        middles: boxes.map(({ top, bottom }) => Math.round((top + bottom) / 10)),
        cut: [...parts, document.querySelector("#caption")]
          .filter((part) => part.scrollWidth > part.clientWidth)
          .map((part) => part.textContent),
      };
    });
    expect(new Set(middles).size, path).toBe(2);
    expect(cut, path).toEqual([]);
    expect((await box(page, "#stage")).y, path).toBeLessThan(96);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(PHONE.height);
  }
});

test("a first visit explains the marks and the theme, out of the way of typing", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ viewport: PHONE });
  const { page } = player;
  const welcome = page.getByRole("note");
  await player.open();
  await expect(welcome).toContainText(await page.locator("#name").innerText());
  await expect(welcome.locator("li")).toHaveText([/Right place/, /Wrong place/, /Not in the word/]);
  await expect(player.dialog).toHaveCount(0);
  await player.guess(...WRONG.slice(0, 2));
  const row = await box(page, ".board [aria-current]");
  expect((await welcome.boundingBox()).y).toBeGreaterThan(row.y + row.height);
  await player.guess(WRONG[2]);
  await expect(welcome).toHaveCount(0);

  await player.open("/?theme=food");
  await expect(welcome).toBeVisible();
  await player.giveUp();
  await expect(welcome).toHaveCount(0);
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await player.open("/?free=1");
  await player.guess("fuzzy");
  expect(asked.join()).not.toContain("welcome");
});

test("each daily leads to the next unplayed, and the last to Today and its one Share", async ({
  player,
  page,
}) => {
  await player.setTime("2026-12-24T12:00Z");
  await player.open("/hangman");
  await player.winHangman();
  await player.setTime("2026-12-25T12:00Z");
  await player.open("/hangman");
  await player.giveUp();
  await player.open();
  const theme = await page.locator("#name").innerText();
  await player.guess("fuzzy");
  await player.panel("today");
  await expect(player.dialog.locator(".day")).toContainText(`Friday, December 25${theme}`);
  await expect(player.dialog.locator(".dailies b")).toHaveText(TITLES);
  await expect(notes(player.dialog)).toContainText(["In progress", "Lost", GAMES.quiz.pitch]);
  await expect(player.dialog).toContainText("1-day streak");
  await player.closePanel();
  await player.winWord();

  for (const game of GAME_IDS.slice(2)) {
    await player.link(`Next: ${GAMES[game].title}`).click();
    await expect(page).toHaveURL(GAMES[game].path);
    if (game === "quiz") await player.button("Start").click();
    await player.giveUp();
  }
  await player.button("See your day").click();
  await expect(notes(player.dialog)).toHaveText(["Done: 2/6", ...TITLES.slice(1).fill("Lost")]);
  await expect(player.dialog).toContainText("2-day streak");
  const shared = await player.share("Share my day");
  expect(shared.match(/(?<=^Daydeck )\w+(?= #359)/gm)).toEqual(TITLES);
  expect(shared.match(/http/g)).toHaveLength(1);
});

test("a daily from the archive leads on within its date and theme", async ({ player, page }) => {
  await player.open("/?theme=food&date=2026-11-09");
  await player.giveUp();
  await player.link("Next: Hangman").click();
  await expect(page).toHaveURL("/hangman?theme=food&date=2026-11-09");
});

test("free play lasts across games, and the word's length is a tap away", async ({
  player,
  page,
}) => {
  await player.open("/?theme=food");
  await player.panel("choice");
  await player.link("6 letters").click();
  await expect(page.locator(".board > div:first-child .tile")).toHaveCount(6);
  await player.button("6 letters").click();
  await player.link("4 letters").click();
  await expect(page.locator(".board > div:first-child .tile")).toHaveCount(4);
  for (const game of GAME_IDS.toReversed()) {
    await player.link(`${GAMES[game].title}, free play`).click();
    await expect(page).toHaveTitle(`Food · Daydeck ${GAMES[game].title}`);
    await expect(player.caption).toHaveText("Round 1");
  }
  await player.link("Daily").click();
  await expect(player.caption).toContainText("#359");
});

test("a wide screen has Today beside the board, live, and nothing shifts as it comes", async ({
  newPlayer,
  site,
}) => {
  const player = await newPlayer({ viewport: SIZES.desktop });
  const { page } = player;
  const sidebar = page.locator(".sidebar");
  const { look } = (await site.get("/api/covers?game=word&date=2026-12-25")).body;
  for (const path of ["/hangman?free=1", ...GAME_IDS.map((game) => GAMES[game].path).reverse()]) {
    const release = await player.hold("**/api/**");
    await page.goto(path);
    await expect(sidebar).toBeVisible();
    await page.screenshot();
    release();
    await player.ready();
    await expect(sidebar.locator(".day")).toContainText(look.name);
    await page.screenshot();
    expect(await layoutShift(page), path).toBe(0);
    for (const screen of [{ width: 992, height: 700 }, SIZES.desktop]) {
      await page.setViewportSize(screen);
      const [side, game] = [await sidebar.boundingBox(), await box(page, ".game")];
      expect(game.x, path).toBeGreaterThanOrEqual(side.x + side.width);
      expect(game.x + game.width, path).toBeLessThanOrEqual(screen.width);
    }
  }
  await player.winWord();
  await expect(notes(sidebar).first()).toHaveText("Done: 1/6");
  await expect(sidebar).toContainText("1-day streak");
  expect(await player.share("Share my day")).toContain("Daydeck Word #359");
});

test("a phone on its side keeps the board in view at the end", async ({ newPlayer }) => {
  const player = await newPlayer({ viewport: SIZES["small phone on its side"] });
  const endings = {
    ".board": () => player.open().then(() => player.guess(...WRONG)),
    ".blanks": () => player.open("/hangman").then(() => player.giveUp()),
  };
  for (const [board, end] of Object.entries(endings)) {
    await end();
    await expect(player.banner).toBeInViewport();
    await player.page.locator("#countdown").scrollIntoViewIfNeeded();
    await expect(player.page.locator(board)).toBeInViewport({ ratio: 1 });
    const card = await box(player.page, ".result");
    expect((await box(player.page, board)).x).toBeGreaterThan(card.x + card.width);
  }
});

test("25 themes take under two screens of a small phone, and none of the first load", async ({
  newPlayer,
  site,
}) => {
  async function firstLoad() {
    const player = await newPlayer({ viewport: PHONE });
    const loaded = weigh(player.page);
    await player.open("/quiz");
    return [player, total(await loaded())];
  }
  const [, before] = await firstLoad();
  await site.setVars({ EDITION_2: "2026-01-01" });
  const [player, after] = await firstLoad();
  // The featured theme's name may differ.
  expect(after - before).toBeLessThan(30);

  await player.panel("themes");
  const links = player.dialog.locator(".themes a");
  expect(await links.count()).toBeGreaterThanOrEqual(25);
  await expect(links.first()).toContainText("Featured");
  const names = (await links.locator("b").allInnerTexts()).slice(1);
  expect(names).toEqual(names.toSorted((a, b) => a.localeCompare(b, "en")));
  expect(await player.dialog.evaluate((sheet) => sheet.scrollHeight)).toBeLessThan(
    PHONE.height * 2,
  );
  await links.last().click();
  await expect(player.page.locator("#name")).toHaveText(names.at(-1));
});
