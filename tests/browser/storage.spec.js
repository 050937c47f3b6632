import { readFileSync } from "node:fs";
import { recorded, restoreRows } from "../support/releases.js";
import { expect, TODAY, test } from "./fixtures.js";
import { LOST, WON } from "./player.js";

test("a reload shows the same board", async ({ player }) => {
  await player.open();
  await player.guess("fuzzy", "vivid");
  const board = () => player.page.locator(".board").ariaSnapshot();
  const before = await board();
  await player.reload();
  await expect.poll(board).toBe(before);
});

test("two tabs converge, even on guesses sent at once, and the game counts once", async ({
  player,
}) => {
  await player.open();
  const other = await player.newTab("/");
  const release = await player.hold("**/api/moves");
  await player.page.keyboard.type("fuzzy\n");
  await other.expectRows("fuzzy");
  await other.guess("vivid");
  release();
  for (const tab of [player, other]) await tab.expectRows("fuzzy", "vivid");
  await other.winWord();
  await expect(player.banner).toHaveText(WON);
  expect((await player.stats()).Played).toBe("1");
});

const BROKEN_STORAGE = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [how, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`the game plays on when storage is ${how}`, async ({ player, page }) => {
    await page.addInitScript(breakStorage);
    await player.open("/?free=1");
    await player.guess("fuzzy");
    await player.giveUp();
    await expect(player.banner).toHaveText(LOST);
    await expect(page.locator(".result")).toContainText("this result can’t be kept");
    expect((await player.stats("free")).Played).toBe("1");
    await player.link("Play another").click();
    await expect(player.caption).toHaveText("Round 2");
  });
}

test("what can't be read is left as it is, and play is saved beside it", async ({
  player,
  page,
}) => {
  const corrupt = {
    "daydeck:1:settings": "{oops",
    "daydeck:1:featured": "null",
    "daydeck:1:history:2026-12": "[7]",
    [`daydeck:1:game:${TODAY}/word/food`]: '{"view":{"token":"x"}}',
  };
  await page.goto("/404");
  await page.evaluate((values) => Object.assign(localStorage, values), corrupt);
  await player.open("/?theme=food");
  await player.setSetting("High contrast");
  await player.winWord();
  await player.reload();
  await expect(player.banner).toHaveText(WON);
  expect((await player.stats()).Played).toBe("1");
  expect(await player.stored()).toMatchObject(corrupt);
});

test("a board whose token is refused is kept until the player starts afresh", async ({
  player,
  page,
  site,
}) => {
  await player.open();
  await player.guess("fuzzy");
  const newer = { status: 409, json: { code: "newer_token", detail: "From a later version." } };
  await page.route("**/api/moves", (route) => route.fulfill(newer), { times: 1 });
  await page.keyboard.type("vivid\n");
  await expect(player.notice).toContainText("From a later version. Your board is kept.");
  await player.move(() => player.reload());
  expect((await player.view()).rows).toHaveLength(2);

  await site.setVars({ PUZZLE_SECRET: "the-host-has-replaced-the-secret-with-this" });
  await page.keyboard.type("pudgy\n");
  await expect(player.notice).toContainText("Your board is kept.");
  await player.reload();
  await expect(player.notice).toContainText("Your board is kept.");
  await player.expectRows("fuzzy", "vivid", "pudgy");
  await site.setVars({});
  await Promise.all([page.waitForResponse("**/api/games"), player.button("Start again").click()]);
  await player.expectRows();
  await player.guess("jiffy");
  await player.winWord();
});

test("when storage is really full, old boards make room for a win", async ({ player, page }) => {
  await player.open("/?theme=food&date=2026-12-01");
  await player.guess("fuzzy");
  for (const day of ["02", "03", "04"]) {
    await player.setTime(`${TODAY}T12:${day}Z`);
    await player.open(`/?theme=food&date=2026-12-${day}`);
    await player.winWord();
  }
  await player.open("/?theme=food");
  await page.evaluate(() => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {}
    }
  });
  await player.winWord();
  await expect(page.locator(".result")).not.toContainText("can’t be kept");
  await player.reload();
  await expect(player.banner).toHaveText(WON);
  expect(await player.stats()).toMatchObject({ Played: "1", Streak: "1" });
  await player.open("/?theme=food&date=2026-12-01");
  await player.expectRows("fuzzy");
  await page.goto("/?theme=food&date=2026-12-02");
  await expect(page.locator(".result")).toContainText("You have finished this one");
});

test("the browser is asked to keep its storage once there is a result", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await player.open();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await player.winWord();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test("storage in format 1 opens whole", async ({ player, page }) => {
  const sample = JSON.parse(readFileSync(new URL("../samples/storage-1.json", import.meta.url)));
  await page.goto("/404");
  await page.evaluate((values) => Object.assign(localStorage, values), sample);

  await player.open();
  await expect(page.locator("html")).toHaveClass("contrast");
  await player.expectRows("fuzzy");
  await player.winWord();
  expect(await player.stats()).toMatchObject({ Played: "2", Streak: "2" });
  await player.open("/?theme=food&free=1");
  await expect(player.caption).toHaveText("Round 2");
  await player.open("/hangman");
  await expect(page.locator(".tried")).toHaveText("Tried q");
  await player.open("/quiz");
  await player.pick(true);
  await player.giveUp();
  await expect(page.locator(".recap li")).toHaveCount(2);
  const release = await player.hold("**/api/decks/*");
  await page.goto("/decks");
  await expect(page.locator("article h3")).toHaveText("Sample deck");
  // This site never had that deck. It leaves the list, but its key is not thrown away.
  release();
  await expect(page.locator("article")).toHaveCount(0);
  const [{ key }] = JSON.parse(sample["daydeck:1:decks"]);
  expect((await player.stored())["daydeck:1:decks"]).toContain(key);
});

test("what release 1 itself stored plays on, on a site that has reached edition 2", async ({
  player,
  page,
  site,
}) => {
  const storage = recorded(1, "storage");
  const deckOf = (game) => Object.keys(storage).join().match(`/${game}/(\\w{32})`)[1];
  await restoreRows(site.db, 1);
  await site.setVars({ EDITION_2: "2026-12-26" });
  await player.setTime(`${TODAY}T23:00Z`);
  await page.goto("/404");
  await page.evaluate((values) => Object.assign(localStorage, values), storage);

  await player.open("/?theme=food&free=1");
  await expect(page).toHaveURL(/&round=1&edition=1$/);
  await player.guess("pudgy");
  await player.expectRows("vivid", "pudgy");
  await player.open(`/hangman?theme=${deckOf("hangman")}`);
  await player.tryLetters("x");
  await expect(page.locator(".tried")).toHaveText("Tried qx");
  await player.open(`/quiz?theme=${deckOf("quiz")}`);
  await player.pick(true);
  await expect(page.locator(".tally p")).toHaveText(["3 of 10", "Score 2"]);
  await player.open();
  await player.expectRows("fuzzy");
  await player.winWord();
  expect(await player.stats()).toMatchObject({ Played: "2", Streak: "2" });
  await page.goto("/decks");
  await expect(page.locator("article")).toHaveCount(1);
});
