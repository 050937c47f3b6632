import { expect, test } from "./fixtures.js";
import { LOST, WON } from "./player.js";

const lives = (page) => page.locator(".lives");
const blanks = (page) => page.locator(".blanks");

test("the daily is won from the on-screen keys, across a reload", async ({ player, page }) => {
  await player.open("/hangman?theme=animals");
  const answer = await player.answer();
  const [first, ...rest] = new Set(answer.toUpperCase());
  await player.move(() => player.button(first).click());
  const shown = await blanks(page).getAttribute("aria-label");
  await player.reload();
  await expect(blanks(page)).toHaveAttribute("aria-label", shown);
  for (const letter of rest) await player.move(() => player.button(letter).click());
  await expect(player.banner).toHaveText(WON);
  expect(await player.share()).toMatch(/^Daydeck Hangman #359 🐾 Animals 6\/6 lives\n\n🟩+\n\n/u);
});

test("Yo-yo is won with Y and O, typed at once in any case", async ({ player, page }) => {
  await player.openChallenge("hangman", "Yo-yo");
  await expect(blanks(page)).toHaveAttribute(
    "aria-label",
    "The word: blank, blank, -, blank, blank",
  );
  await page.keyboard.type("Yo");
  await expect(player.banner).toHaveText(WON);
});

test("a repeated letter or a non-letter gets a message and costs nothing", async ({
  player,
  page,
}) => {
  await player.openChallenge("hangman", "otter");
  await player.tryLetters("zz");
  await expect(player.notice).toHaveText("You already tried Z.");
  await player.tryLetters("7");
  await expect(player.notice).toHaveText("Try one letter, from A to Z.");
  await expect(lives(page)).toContainText("5 lives left");
});

test("six misses lose, show the word and disable input; New word starts the next round", async ({
  player,
  page,
}) => {
  await player.openChallenge("hangman", "otter");
  await player.tryLetters("zqtxj");
  await expect(page.locator(".tried > *")).toHaveText([..."zqtxj"]);
  await expect(page.locator(".balloon:not(.popped)")).toHaveCount(2);
  await player.tryLetters("kv");
  await expect(player.banner).toHaveText(LOST);
  await expect(page.locator(".answer")).toHaveText("otter");
  await expect(page.locator(".key").first()).toBeDisabled();
  expect(await player.share()).toContain("X/6\n\n⬛⬛🟩⬛⬛⬛⬛\n");
  await player.link("New word").click();
  await expect(player.caption).toHaveText("Round 1");
  await expect(lives(page)).toContainText("6 lives left");
});

test("a hint shows the clue for a life, once, and never for the last", async ({ player, page }) => {
  const hint = player.button("Hint (costs a life)");
  await player.openChallenge("hangman", "otter", "River swimmer");
  await hint.click();
  await expect(page.locator(".clue")).toHaveText("River swimmer");
  await expect(lives(page)).toContainText("5 lives left");
  await expect(hint).toBeDisabled();

  await player.openChallenge("hangman", "heron", "Wader");
  await player.tryLetters("zqxj");
  await expect(hint).toBeEnabled();
  await player.tryLetters("k");
  await expect(hint).toBeDisabled();
});

test("New word passes over an untouched word, and in mid-game gives up first", async ({
  player,
}) => {
  await player.open("/hangman?theme=food&free=1");
  await player.button("New word").click();
  await expect(player.caption).toHaveText("Round 2");
  expect(await player.stats("free")).toMatchObject({ Played: "0" });

  const answer = await player.answer();
  await player.tryLetters("q");
  await player.button("New word").click();
  await player.button("Give this one up?").click();
  await expect(player.notice).toHaveText(`The word was “${answer}”.`);
  await expect(player.caption).toHaveText("Round 3");
  expect(await player.stats("free")).toEqual({ Played: "1", Won: "0%" });
});

test("a game that was given up says so, and has no tick on its tab", async ({ player, page }) => {
  await player.open("/hangman");
  await player.giveUp();
  await expect(lives(page)).toHaveText("♡♡♡♡♡♡You gave up");
  await expect(page.locator(".tried")).toBeEmpty();
  const tab = player.link("Hangman, today: lost");
  expect(await tab.evaluate((link) => getComputedStyle(link, "::after").content)).toBe('"✕"');
});

test("a long phrase leaves the keys on a small screen", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await player.openChallenge("hangman", "a bird in the hand is worth two in the bush");
  await expect(player.button("M")).toBeInViewport({ ratio: 1 });
});
