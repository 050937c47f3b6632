import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "./fixtures.js";

const errorPage = (status, code) => (route) =>
  route.fulfill({ status, contentType: "text/html", body: `<h1>Error ${code}</h1>` });

const pass = (route) => route.continue();

/** Each strikes one move. The message is what the player must be told, if anything. */
const FAULTS = [
  { strike: (route) => route.abort(), message: "could not be reached" },
  { strike: (route) => route.fetch().then(() => route.abort()), message: "could not be reached" },
  { strike: errorPage(429, 1027), message: "used up today’s allowance" },
  { strike: errorPage(503, 1102), message: "busy" },
  { strike: (route) => sleep(5000).then(() => route.continue()) },
];

const GAMES = {
  word: {
    move: (player, turn) =>
      player.page.keyboard.type(`${["fuzzy", "vivid", "pudgy", "jiffy", "witty"][turn]}\n`),
    movesIn: (view) => view.rows.length,
  },
  hangman: {
    begin: (player) => player.openChallenge("hangman", "keyboard"),
    move: (player, turn) => player.page.keyboard.type("kzyqo"[turn]),
    movesIn: (view) => view.tried.length,
  },
  quiz: {
    async begin(player) {
      await player.open("/quiz");
      await player.button("Start").click();
    },
    move: (player) => player.page.locator(".option:not([aria-disabled])").first().click(),
    movesIn: (view) => view.round - 1,
  },
};

for (const [game, { begin = (player) => player.open(), move, movesIn }] of Object.entries(GAMES)) {
  test(`${game} loses and doubles no move on a lost request or reply, an error page or a delay`, async ({
    player,
    page,
  }) => {
    const strikes = [];
    await page.route("**/api/moves", (route) => (strikes.shift() ?? pass)(route));
    await begin(player);
    for (const [turn, { strike, message }] of FAULTS.entries()) {
      // A quiz answer is sent again once by itself, so it takes two strikes to trouble the player.
      strikes.push(...(game === "quiz" && message ? [strike, strike] : [strike]));
      await move(player, turn);
      if (message) {
        await expect(player.notice).toContainText(message);
        expect(movesIn(await player.view())).toBe(turn);
        await player.button("Try again").click();
      }
      await expect.poll(async () => movesIn(await player.view())).toBe(turn + 1);
      await expect(page.locator("[aria-busy], [data-mark=waiting]")).toHaveCount(0);
      await expect(player.notice).toBeEmpty();
    }
  });
}

test("a start that fails keeps the typed row and is retried by Enter", async ({ player, page }) => {
  await page.route("**/api/games", errorPage(429, 1015), { times: 1 });
  await page.goto("/");
  await expect(player.notice).toContainText("busy");
  await player.guess("fuzzy");
  expect((await player.view()).rows).toHaveLength(1);
});

test.describe("in India", () => {
  test.use({ timezoneId: "Asia/Kolkata", locale: "en-GB" });

  test("a site out of requests says when it returns, in the player's own time", async ({
    player,
    page,
  }) => {
    await page.route("**/api/**", (route) =>
      route.fulfill({ status: 429, body: "error code: 1027" }),
    );
    await page.goto("/");
    await expect(player.notice).toContainText(
      /used up today’s allowance\. It returns at 5:30\sAM\./,
    );
  });
});

test("a database out of quota is explained where everyone's results would be", async ({
  player,
  page,
  site,
}) => {
  await player.open();
  await site.setFaults({ DB: "Your account has exceeded D1's free tier daily row read limit." });
  await player.guess(await player.answer());
  await expect(page.locator(".result")).toContainText(/allowance for its database.*00:00 UTC/);
  await site.setFaults({});
});
