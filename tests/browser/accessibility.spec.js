import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";

const LOOKS = {
  "light, small phone": { colorScheme: "light", viewport: { width: 320, height: 568 } },
  "dark, desktop": { colorScheme: "dark", viewport: { width: 1280, height: 800 } },
};

for (const [look, options] of Object.entries(LOOKS)) {
  test(`the word game and the panels pass axe: ${look}`, async ({ newPlayer, site }) => {
    const player = await newPlayer({ ...options, now: "2026-09-09T12:00Z" });
    const { page } = player;
    for (const _ of "12345") {
      const { token } = (await site.post("/api/games", { game: "word", date: "2026-09-09" })).body;
      await site.post("/api/moves", { token, move: "give_up" });
    }
    await player.open();
    await audit(page, "new");
    await player.guess("irate", "sound");
    await page.route("**/api/moves", (route) => route.abort(), { times: 1 });
    await page.keyboard.type("fuzzy\n");
    await expect(player.button("Try again")).toBeVisible();
    await audit(page, "in play, offering a retry");
    await player.move(() => player.button("Try again").click());
    await player.winWord();
    await expect(page.locator(".chart")).toBeVisible();
    await audit(page, "won");
    for (const panel of [
      "review",
      "today",
      "more",
      "choice",
      "themes",
      "stats",
      "archive",
      "create",
      "help",
      "settings",
    ]) {
      // On a wide screen these two are in the sidebar, which every audit takes in.
      if (look.includes("desktop") && ["today", "more"].includes(panel)) continue;
      await player.panel(panel);
      if (panel === "stats") await player.dialog.locator("summary").click();
      await audit(page, panel);
      await player.closePanel();
    }
    await player.setSetting("High contrast");
    await audit(page, "high contrast");
    await player.open("/?free=1");
    await player.panel("themes");
    await audit(page, "themes in free play");
    await page.goto("/?theme=nope");
    await expect(page.locator(".result")).toBeVisible();
    await audit(page, "refused");
  });

  test(`the crossword passes axe: ${look}`, async ({ newPlayer }) => {
    const player = await newPlayer({ ...options, now: "2026-09-09T12:00Z" });
    await player.open("/crossword");
    const [first, second] = await player.entries();
    await player.page.keyboard.type(`${first.answer}?`);
    await expect(player.page.locator(".square[data-state=hint]")).toHaveCount(1);
    await player.move(() => player.page.keyboard.type("z".repeat(second.length)));
    await expect(player.page.locator(".square[data-state=wrong]").first()).toBeVisible();
    await audit(player.page, "crossword");
    await player.giveUp();
    await audit(player.page, "crossword given up");
  });

  test(`hangman and the quiz pass axe: ${look}`, async ({ newPlayer }) => {
    const player = await newPlayer(options);
    const { page } = player;
    await player.openChallenge("hangman", "ice cream", "A cold treat");
    await player.tryLetters("ez");
    await player.move(() => player.button("Hint (costs a life)").click());
    await audit(page, "hangman");
    await player.giveUp();
    await audit(page, "hangman lost");

    await player.open("/quiz?free=1");
    await audit(page, "quiz start");
    await player.button("Start").click();
    await expect(player.options).toHaveCount(4);
    await audit(page, "question");
    // Stop the page's long timers, so that the verdict stays for as long as axe needs.
    await page.evaluate(() => {
      const real = setTimeout;
      window.setTimeout = (action, ms) => (ms >= 500 ? 0 : real(action, ms));
    });
    await player.pick(false);
    await audit(page, "verdict");
    await expect(page.locator(".verdict")).toContainText("Wrong");
    await player.reload();
    await player.pick(true);
    await player.giveUp();
    await audit(page, "quiz over");
  });

  test(`the deck pages pass axe: ${look}`, async ({ newPlayer }) => {
    const player = await newPlayer(options);
    const { page } = player;
    await page.goto("/decks");
    await audit(page, "empty");
    await page.getByLabel("Or paste a list").fill("otter\tswimmer\nheron\twader\nmole\t");
    await page.getByText("Not read correctly?").click();
    await audit(page, "preview");
    await player.button("Save the deck").click();
    await expect(player.button("Copy management link")).toBeVisible();
    await audit(page, "saved");
    await player.button("Edit cards").click();
    await player.button("Remove card 2").click();
    await player.button("Add a card").click();
    await audit(page, "editor");
    await player.button("Pin card 1").click();
    await audit(page, "pin");
    await player.button("Pin it").click();
    await expect(page.locator(".pins li")).toBeVisible();
    await player.button("Close").click();
    await expect(player.button("Continue")).toBeVisible();
    await audit(page, "unsaved work");
    await player.button("QR code").click();
    await audit(page, "QR code");
    await player.closePanel();
    await player.link("Play").click();
    await expect(page.locator(".unplayable")).toHaveCount(3);
    await audit(page, "lobby");
    await page.goto("/no-such-page");
    await audit(page, "404");
  });

  test(`every hue that a theme or deck can have keeps its contrast: ${look}`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer(options);
    await player.openChallenge("word", "abide");
    await player.guess("adult");
    for (let hue = 0; hue < 360; hue += 30) {
      await player.page.evaluate(
        (to) => document.documentElement.style.setProperty("--hue", to),
        hue,
      );
      await audit(player.page, `hue ${hue}`, ["color-contrast"]);
    }
  });
}
