import { expect, test } from "./fixtures.js";
import { WON } from "./player.js";

test("without Web Share it copies; without a clipboard it shows the text", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = player;
  const status = page.locator(".result .status");
  await player.open();
  await player.winWord();
  await page.evaluate(() => Object.defineProperty(navigator, "share", { value: undefined }));
  await player.button("Share").click();
  await expect(status).toHaveText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("🟩🟩🟩🟩🟩");

  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
  });
  await player.button("Share").click();
  await expect(status.getByRole("textbox")).toHaveValue(/^Daydeck Word #359/);
  await expect(status).not.toContainText("Copied");
});

test("high contrast shares orange and blue", async ({ player }) => {
  await player.openChallenge("word", "abide");
  await player.setSetting("High contrast");
  await player.guess("adult", "abide");
  expect(await player.share()).toContain("\n\n🟧🟦⬛⬛⬛\n🟧🟧🟧🟧🟧\n\n");
});

test("a win sounds rising, a loss falling, and mute is remembered", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  await player.open("/?theme=food");
  await player.winWord();
  const upbeat = await notes();
  expect(upbeat.at(-1)).toBeGreaterThan(upbeat[0]);

  await player.open("/?theme=arts");
  await player.giveUp();
  const somber = await notes();
  expect(somber.at(-1)).toBeLessThan(somber[0]);

  await player.setSetting("Sound", false);
  await player.open("/?theme=home");
  await player.winWord();
  expect(await notes()).toEqual([]);
});

test("the tabs show today's state, and one button shares all three results", async ({ player }) => {
  await player.open();
  await player.winWord();
  await player.link("Hangman, today: new").click();
  await player.ready();
  await player.tryLetters("q");
  await expect(player.link("Word, today: done")).toBeVisible();
  await expect(player.link("Hangman, today: in progress")).toBeVisible();
  await player.giveUp();
  await player.link("Quiz, today: new").click();
  await player.button("Start").click();
  await player.giveUp();
  await player.panel("today");
  const lines = (await player.share("Share my day")).split("\n").slice(1, -1);
  expect(lines).toEqual(["🟩 Word 1/6", "🎈 Hangman Gave up", "⚡ Quiz Gave up"]);
});

test("a challenge made on the page is played by a friend", async ({ player, newPlayer }) => {
  await player.open();
  await player.panel("create");
  await player.dialog.getByLabel("Word (4 to 8").fill("cat");
  await player.button("Make the link").click();
  await expect(player.dialog.locator(".error")).toContainText("4 to 8");
  await player.dialog.getByLabel("Word (4 to 8").fill("Zorblat");
  await player.dialog.getByLabel("Clue").fill("<b>My</b> cat");
  await player.button("Make the link").click();
  const link = await player.dialog.getByLabel("Your link").inputValue();

  const friend = await newPlayer();
  await friend.open(link);
  await friend.guess("zorblat");
  await expect(friend.banner).toHaveText(WON);
  await expect(friend.page.locator(".clue")).toHaveText("<b>My</b> cat");
});
