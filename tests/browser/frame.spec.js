// What stands around every game: the header, the day and the welcome.
import { isFont, layoutShift, total, weigh } from "../../scripts/lib/page-weight.ts";
import { GAME_IDS, GAMES } from "../../web/games/registry.ts";
import { expect, test } from "./fixtures.js";
import { SIZES } from "./layout.js";
import { WRONG } from "./player.js";

const PHONE = SIZES["small phone"];
const box = (page, selector) => page.locator(selector).first().boundingBox();
const notes = (place) => place.locator(".dailies .quiet");

test("the header is the same in each game on a small phone, and no label is cut", async ({
  newPlayer,
  site,
}) => {
  const player = await newPlayer({ viewport: PHONE });
  const { page } = player;
  await site.setEdition(3);
  const tops = new Set();
  for (const path of [...GAME_IDS.map((game) => GAMES[game].path), "/?free=1"]) {
    await player.open(path);
    const cut = await page
      .locator("#top :is(a, button, p):visible")
      .evaluateAll((all) =>
        all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
      );
    expect(cut, path).toEqual([]);
    await expect(page.locator("#top .brand")).toBeInViewport({ ratio: 1 });
    tops.add((await box(page, "#stage")).y);
    expect(await page.evaluate(() => document.documentElement.scrollHeight), path).toBe(
      PHONE.height,
    );
  }
  expect(tops.size).toBe(1);
});

test("the marks and the theme are explained until a first game has ended", async ({
  player,
  page,
}) => {
  const welcome = page.getByRole("note");
  await player.open();
  await expect(welcome).toContainText("The word fits the theme.");
  await expect(welcome.locator("span")).toHaveText(["Right spot", "Wrong spot", "Not in the word"]);
  await expect(player.dialog).toHaveCount(0);
  await player.giveUp();
  await expect(welcome).toBeHidden();
  await player.open("/?free=1");
  await expect(welcome).toHaveCount(0);
});

test("a date from before Groups leads through its four games to one share", async ({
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
  await expect(player.dialog.locator(".dailies b")).toHaveText([
    "Word",
    "Crossword",
    "Hangman",
    "Quiz",
  ]);
  await expect(notes(player.dialog)).toHaveText(["In progress", "Play", "Gave up", "Play"]);
  await expect(player.dialog).toContainText("1-day streak");
  await player.closePanel();
  await player.winWord();

  for (const game of ["crossword", "quiz"]) {
    await player.link(`Next: ${GAMES[game].title}`).click();
    await expect(page).toHaveURL(GAMES[game].path);
    if (game === "quiz") await player.button("Start").click();
    await player.giveUp();
  }
  await expect(page.locator(".result")).toContainText("2-day streak");
  expect((await player.share("Share my day")).split("\n")).toEqual([
    expect.stringMatching(/^Daydeck #359 \S+ 33\/100 🔥2$/),
    "🟩 Word 2/6",
    "✏️ Crossword Gave up",
    "🎈 Hangman Gave up",
    "⚡ Quiz Gave up",
    new URL("/", page.url()).href,
  ]);
});

test("a daily from the archive leads on within its date and theme", async ({ player, page }) => {
  await player.open("/?theme=food&date=2026-11-09");
  await player.giveUp();
  await player.link("Next: Crossword").click();
  await expect(page).toHaveURL("/crossword?theme=food&date=2026-11-09");
});

test("free play lasts across games, and the word's length is a tap away", async ({
  player,
  page,
  site,
}) => {
  await site.setEdition(3);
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

test("on a wide screen nothing shifts as a game comes, or from one game to the next", async ({
  newPlayer,
  site,
}) => {
  const player = await newPlayer({ viewport: SIZES.desktop });
  const { page } = player;
  await site.setEdition(3);
  const frames = new Set();
  for (const path of ["/hangman?free=1", ...GAME_IDS.map((game) => GAMES[game].path)]) {
    const release = await player.hold("**/api/**");
    await page.goto(path);
    await page.screenshot();
    release();
    await player.ready();
    await page.evaluate(() => document.fonts.ready);
    await page.screenshot();
    expect(await layoutShift(page), path).toBe(0);
    frames.add(JSON.stringify([await box(page, "#top"), await box(page, ".tabs")]));
  }
  expect(frames.size).toBe(1);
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
    return [player, total((await loaded()).filter((load) => !isFont(load)))];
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
