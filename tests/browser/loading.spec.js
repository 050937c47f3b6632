import { BUDGETS, isFont, layoutShift, total, weigh } from "../../scripts/lib/page-weight.ts";
import { LANGUAGES } from "../../web/i18n/languages.ts";
import { expect, test } from "./fixtures.js";
import { WRONG } from "./player.js";

/** A full-length daily of each game, from the first byte to its result card. */
const WHOLE_GAMES = {
  "/": (player) => player.guess(...WRONG),
  "/groups": (player) => player.winGroups(),
  async "/hangman"(player) {
    const answer = await player.answer();
    await player.tryLetters(
      [..."zqxjkvwfbgpymhdcu"].filter((letter) => !answer.includes(letter)).slice(0, 5),
    );
    await player.winHangman();
  },
  async "/quiz"(player) {
    await player.button("Start").click();
    for (let round = 0; round < 10; round++) await player.pick(true);
  },
  async "/crossword"(player) {
    await player.page.keyboard.type(await player.miniLetters());
  },
};

for (const [path, play] of Object.entries(WHOLE_GAMES)) {
  const firstLoad = path === "/crossword" ? BUDGETS.crosswordFirstLoad : BUDGETS.firstLoad;
  test(`${path} loads at most ${firstLoad / 1024} KB at first and ${BUDGETS.wholeGame / 1024} KB in a whole game, all from this site, with no cookie`, async ({
    player,
    page,
    site,
  }) => {
    await site.setEdition(3);
    const loaded = weigh(page);
    const origins = new Set();
    page.on("request", (request) => origins.add(new URL(request.url()).origin));
    await player.open(path);
    const first = (await loaded()).filter((load) => !isFont(load));
    await play(player);
    await expect(page.locator(".result")).toContainText(/Too few results|games played/);
    const whole = await loaded();
    console.log(`    ${path}: ${total(first)} bytes at first, ${total(whole)} in all`);
    expect(total(first), JSON.stringify(first)).toBeLessThanOrEqual(firstLoad);
    expect(total(whole), JSON.stringify(whole)).toBeLessThanOrEqual(BUDGETS.wholeGame);
    expect(total(whole.filter(isFont))).toBeLessThanOrEqual(BUDGETS.fonts);
    expect([...origins]).toEqual([site.url]);
    expect(await page.context().cookies()).toEqual([]);
  });

  test(`nothing shifts while ${path} loads`, async ({ player, page, site }) => {
    await site.setEdition(3);
    const nextFrame = () => page.screenshot();
    const release = await player.hold("**/api/**");
    await page.goto(path);
    await nextFrame();
    release();
    await player.ready();
    await nextFrame();
    expect(await layoutShift(page)).toBe(0);
  });
}

for (const code of Object.keys(LANGUAGES).slice(1))
  test(`/${code}/ keeps to the same budgets`, async ({ newPlayer, site }) => {
    await site.setEdition(3);
    for (const path of Object.keys(WHOLE_GAMES)) {
      const player = await newPlayer({ locale: code });
      const { page } = player;
      const loaded = weigh(page);
      // The game takes input without these: for Spanish, they add dead keys and a message.
      const release = await player.hold("**/assets/**");
      await page.goto(`/${code}${path}`, { waitUntil: "commit" });
      await player.ready();
      const first = (await loaded()).filter((load) => !isFont(load));
      const budget = path === "/crossword" ? BUDGETS.crosswordFirstLoad : BUDGETS.firstLoad;
      expect(total(first), path).toBeLessThanOrEqual(budget);
      if (path === "/") {
        const letter = code === "es" ? "ñ" : "n";
        await page.locator(".key").getByText(letter, { exact: true }).click();
        await player.expectRows(letter);
      }
      release();
      // The heaviest whole game.
      if (path !== "/quiz") continue;
      await page.locator(".start .primary").click();
      for (let round = 0; round < 10; round++)
        await player.move(() => page.locator(".option:not([aria-disabled])").first().click());
      await expect(page.locator("#countdown")).not.toBeEmpty();
      await page.waitForLoadState("networkidle");
      const whole = total(await loaded());
      console.log(`    /${code}${path}: ${total(first)} bytes at first, ${whole} in all`);
      expect(whole).toBeLessThanOrEqual(BUDGETS.wholeGame);
    }
  });

test("pages and assets have their headers", async ({ site }) => {
  const home = await site.get("/");
  const [asset] = home.text.match(/\/assets\/\w+\/[\w-]+\.js/);
  for (const path of [
    "/",
    "/quiz",
    "/decks",
    "/deck",
    "/no-such-page",
    "/sw.js",
    "/icon.svg",
    asset,
  ]) {
    const { headers } = await site.get(path);
    expect(headers.get("content-security-policy"), path).toMatch(
      /script-src 'self'( 'sha256-\S+')+;/,
    );
    expect(headers.get("content-security-policy")).not.toContain("unsafe-");
    expect(headers.get("x-content-type-options")).toBe("nosniff");
    expect(headers.get("referrer-policy")).toBe("no-referrer");
    expect(headers.get("cache-control")?.includes("immutable") ?? false, path).toBe(path === asset);
  }
});

test("the site can be installed, and its links unfurl", async ({ page, site }) => {
  await page.goto("/");
  const devtools = await page.context().newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));

  for (const path of ["/", "/hangman", "/quiz", "/crossword", "/deck"]) {
    const { text } = await site.get(path);
    for (const tag of ["title", "description"])
      expect(text).toMatch(new RegExp(`"og:${tag}" content="\\w`));
    icons.push({ src: new URL(text.match(/"og:image" content="(.*?)"/)[1], site.url).pathname });
  }
  for (const { src } of icons)
    expect((await site.get(src)).headers.get("content-type"), src).toMatch(/^image\//);
});
