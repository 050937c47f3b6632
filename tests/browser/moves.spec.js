// What tests/page/moves.test.js shows of the state machine, as a player meets it.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";

const judged = (player, ...guesses) =>
  expect.poll(async () => (await player.view()).rows.map(({ guess }) => guess)).toEqual(guesses);
const fail = (page) => page.route("**/api/moves", (route) => route.abort(), { times: 1 });

test("the same word entered offline in two tabs takes one row, and a repeat is refused", async ({
  player,
  page,
}) => {
  await player.openChallenge("word", "abide");
  const other = await player.newTab(page.url());
  await page.context().setOffline(true);
  await page.keyboard.type("outer\n");
  await other.expectRows("outer");
  await other.page.keyboard.type("outer\n");
  await expect(other.notice).toContainText("You already tried OUTER.");
  await page.context().setOffline(false);
  for (const tab of [player, other]) {
    await expect(tab.page.locator(".tile[data-mark]")).toHaveCount(5);
    await tab.expectRows("outer");
  }
  await page.keyboard.type("outer\n");
  await expect(player.notice).toHaveText("You already tried OUTER.");
  await player.expectRows("outer");
});

test("a slow guess is still on the board after Free play and Daily", async ({ player, page }) => {
  await player.open();
  const release = await player.hold("**/api/moves");
  await page.keyboard.type("fuzzy\n");
  await player.link("Free play").click();
  await expect(player.caption).toHaveText("Round 1");
  await player.expectRows();
  // With the second sending lost, only the first one's reply can mark the row.
  await fail(page);
  await player.link("Daily").click();
  await expect(player.button("Try again")).toBeVisible();
  await player.expectRows("fuzzy");
  release();
  await expect(page.locator(".tile[data-mark]")).toHaveCount(5);
  await expect(player.notice).toBeEmpty();
  await player.guess("vivid");
  await judged(player, "fuzzy", "vivid");
});

test("an unsent guess and half-typed letters outlive a reload, dealt or not", async ({
  player,
  page,
}) => {
  await page.route("**/api/games", (route) => route.abort());
  await page.goto("/");
  await page.keyboard.type("fuzzy\nvi");
  await page.reload();
  await player.expectRows("fuzzy", "vi");
  await page.unroute("**/api/games");
  await player.reload();
  await judged(player, "fuzzy");

  await fail(page);
  await page.keyboard.type("vid\npud");
  await expect(player.button("Try again")).toBeVisible();
  await player.reload();
  await judged(player, "fuzzy", "vivid");
  await player.expectRows("fuzzy", "vivid", "pud");
});

test("typing ahead of a slow reply keeps words and corrections", async ({ player, page }) => {
  await player.open();
  let release = await player.hold("**/api/moves");
  await page.keyboard.type("fuzzy\nqqqqq\nvivid\npudx");
  await page.keyboard.press("Backspace");
  await player.expectRows("fuzzy", "qqqqq", "vivid", "pud");
  release();
  await judged(player, "fuzzy", "vivid");
  await player.expectRows("fuzzy", "vivid", "pud");

  release = await player.hold("**/api/moves");
  await page.keyboard.type("gq\n");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("y\n");
  release();
  await judged(player, "fuzzy", "vivid", "pudgy");
  await player.expectRows("fuzzy", "vivid", "pudgy");
});

test("giving up belongs to its puzzle and its moment", async ({ player, page }) => {
  await player.open();
  await player.button("Give up").click();
  await player.link("Free play").click();
  await expect(player.caption).toHaveText("Round 1");
  await expect(page.locator("#quit button:visible")).toHaveText(["Give up"]);

  await fail(page);
  await player.button("Give up").click();
  await player.button("Really give up?").click();
  await expect(player.notice).toContainText("You have not given up.");
  await player.guess("fuzzy");
  expect(await player.view()).toMatchObject({ status: "playing", left: 5 });
  await expect(player.notice).toBeEmpty();
});

test("the connection notice covers no control, and can be closed", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open();
  await page.context().setOffline(true);
  await page.keyboard.type("fuzzy\n");
  await expect(player.notice).toContainText("You are offline");
  const covered = await page.locator(":is(a, button, .tile):visible").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const top = document.elementFromPoint(x + width / 2, y + height / 2);
      return control.contains(top) ? [] : control.outerHTML;
    }),
  );
  expect(covered).toEqual([]);
  await player.button("Dismiss").click();
  await expect(player.notice).toBeEmpty();
  await player.expectRows("fuzzy");
  await page.context().setOffline(false);
  await judged(player, "fuzzy");
});

test("a win counts even if its result card can't be fetched", async ({ player, page }) => {
  await player.open();
  await page.route("**/today-after-game.js", (route) => route.abort());
  await player.guess(await player.answer());
  await expect(player.notice).toContainText("Congratulations");
  await page.unroute("**/today-after-game.js");
  await player.button("Show more").click();
  await expect(player.button("Share")).toBeVisible();
  expect((await player.stats()).Streak).toBe("1");
});

test("storage in format 1, with moves that were never sent, opens whole", async ({
  player,
  page,
}) => {
  const sample = JSON.parse(
    readFileSync(new URL("../samples/storage-1-unsent.json", import.meta.url)),
  );
  await page.goto("/404");
  await page.evaluate((values) => Object.assign(localStorage, values), sample);
  await player.open();
  await judged(player, "fuzzy", "vivid");
  await player.expectRows("fuzzy", "vivid", "pu");
  await player.open("/hangman");
  await expect(page.locator(".tried")).toHaveText("Tried q");
  expect(await player.stats()).toMatchObject({ Played: "1", Streak: "1" });
});

test("a refused guess leaves what has been typed for the next", async ({ player, page }) => {
  await player.open();
  const release = await player.hold("**/api/moves");
  await page.keyboard.type("zzzzz\ncra");
  release();
  await expect(player.notice).toContainText("ZZZZZ", { ignoreCase: true });
  await player.expectRows("cra");
});

test("a guess that failed is sent again by itself, from any page", async ({ player, page }) => {
  await player.open();
  await fail(page);
  await page.keyboard.type("fuzzy\n");
  await judged(player, "fuzzy");

  const answer = await player.answer();
  await page.route("**/api/moves", (route) => route.abort());
  await page.keyboard.type(`${answer}\n`);
  await expect(player.button("Try again")).toBeVisible();
  await page.goto("/clubs");
  await page.unroute("**/api/moves");
  await expect
    .poll(async () => (await player.stored())["daydeck:1:history:2026-12"])
    .toMatch(/25 word \w+ {2}2 /);
  expect(Object.keys(await player.stored()).join()).not.toContain("unsent");
});
