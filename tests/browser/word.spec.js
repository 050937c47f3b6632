import { expect, TODAY, test } from "./fixtures.js";
import { LOST, WON, WRONG } from "./player.js";

test("opens on today's featured puzzle and takes typing before the API answers", async ({
  player,
  page,
  site,
}) => {
  const release = await player.hold("**/api/games");
  await page.goto("/");
  await page.keyboard.type("fuzzy\n");
  await player.expectRows("fuzzy");
  release();
  await expect(page.locator(".tile[data-mark]")).toHaveCount(5);
  const featured = await site.post("/api/games", { game: "word", date: TODAY });
  await expect(page.locator("#name")).toHaveText(featured.body.look.name);
  await expect(player.caption).toHaveText("#359 · Dec 25");
});

test("a win on the sixth guess shows the word and shares a grid that spoils nothing", async ({
  player,
  page,
  site,
}) => {
  await player.open("/?theme=animals");
  const answer = await player.answer();
  await player.guess(...WRONG.slice(0, 5));
  expect(
    JSON.stringify(await player.stored()) + (await page.locator("main").innerText()),
  ).not.toContain(answer);
  await player.guess(answer);

  await expect(player.banner).toHaveText(WON);
  await expect(page.locator(".answer")).toHaveText(answer);
  await expect(page.locator(".result .clue")).not.toBeEmpty();
  await expect(page.locator("#countdown")).toHaveText("Next daily in 12 h 0 min");
  const [title, grid, link] = (await player.share()).split("\n\n");
  expect(title).toBe("Daydeck Word #359 🐾 Animals 6/6");
  expect(grid).toMatch(/^([🟩🟨⬛]{5}\n){5}🟩{5}$/u);
  expect(link).toBe(`${site.url}/?theme=animals&date=${TODAY}`);
});

test("six wrong guesses lose, and so does giving up", async ({ player, page }) => {
  await player.open("/?theme=food");
  const answer = await player.answer();
  await player.guess(...WRONG);
  await expect(player.banner).toHaveText(LOST);
  await expect(page.locator(".answer")).toHaveText(answer);
  expect(await player.share()).toContain("Food X/6");

  await player.open("/?theme=body");
  await player.giveUp();
  await expect(player.banner).toHaveText(LOST);
  expect(await player.stats()).toMatchObject({ Played: "2", Won: "0%" });
});

test("a key keeps its best mark, and each guess is announced", async ({ player, page }) => {
  await player.openChallenge("word", "abide");
  await player.guess("speed");
  await expect(page.locator("#spoken")).toHaveText(
    "S, absent; P, absent; E, present; E, absent; D, present",
  );
  await expect(player.button("E, present")).toBeVisible();
  await player.guess("crane", "elbow");
  await expect(player.button("E, correct")).toBeVisible();
});

test("an empty row, a short row and an unknown word get a message and cost nothing", async ({
  player,
  page,
}) => {
  await player.open();
  for (const keys of ["\n", "qz\n"]) {
    await page.keyboard.type(keys);
    await expect(player.notice).toHaveText("A guess needs 5 letters.");
  }
  await player.guess("qzq");
  await expect(player.notice).toHaveText("QZQZQ is not in the dictionary.");
  await player.expectRows("qzqzq");
  expect((await player.view()).left).toBe(6);
});

test("hard mode can be switched until the first guess, and is then fixed", async ({
  player,
  page,
}) => {
  await player.openChallenge("word", "cynic");
  await player.setSetting("Hard mode");
  await expect(player.caption).toHaveText("From a friend · Hard mode");
  await player.guess("cecum");
  await player.setSetting("Hard mode", false);
  await expect(player.caption).toContainText("Hard mode");
  await player.guess("candy");
  await expect(player.notice).toHaveText("Hard mode: the guess must contain two Cs.");
  for (const _ of "andy") await page.keyboard.press("Backspace");
  await player.guess("ynic");
  expect(await player.share()).toContain("2/6*");
});

test("free play repeats no word until the pool is used up, across reloads", async ({
  player,
  page,
}) => {
  await player.open("/?theme=body");
  await player.link("Free play").click();
  await player.panel("choice");
  await player.link("8 letters").click();
  const words = new Set();
  for (let round = 1; round <= 12; round++) {
    await expect(player.caption).toHaveText(`Round ${round}`);
    await player.giveUp();
    words.add(await page.locator(".answer").innerText());
    if (round % 3 === 0) await player.open("/?theme=body&free=1&length=8");
    else await player.link("Play another").click();
  }
  expect([...words].map((word) => word.length)).toEqual(Array(12).fill(8));
});

test("a free-play link opens the same puzzle for a friend", async ({ player, newPlayer }) => {
  await player.open("/?theme=work&free=1&length=6");
  const answer = await player.answer();
  await player.guess(answer);
  const friend = await newPlayer();
  await friend.open((await player.share()).split("\n").at(-1));
  await friend.guess(answer);
  await expect(friend.banner).toHaveText(WON);
});

test("each theme has its own address and look, and Back returns", async ({ player, page }) => {
  const background = () =>
    page.evaluate(() => getComputedStyle(document.querySelector(".band")).backgroundColor);
  await player.open("/?theme=arts");
  const arts = await background();
  await player.panel("themes");
  await player.link("Nature").click();
  await expect(page.locator("#name")).toHaveText("Nature");
  await expect(page).toHaveURL("/?theme=nature");
  await expect.poll(background).not.toBe(arts);
  await page.goBack();
  await expect(page.locator("#name")).toHaveText("Arts");
});

test("a link to no puzzle says why and leads back to today's", async ({ player, page }) => {
  for (const [query, reason] of [
    ["date=2027-01-01", "not open yet"],
    ["theme=nope", "no such theme"],
    ["challenge=AAAA", "challenge link is incomplete"],
  ]) {
    await page.goto(`/?${query}`);
    await expect(page.locator(".result")).toContainText(reason);
  }
  await player.link("Play today’s puzzle").click();
  await expect(player.caption).toContainText("#359");
});

test("the review shows each guess's odds once the game is over", async ({ player, page }) => {
  await player.open("/?theme=sports");
  await player.guess("fuzzy");
  await expect(page.locator("[data-panel=review]")).toHaveCount(0);
  await player.winWord();
  await player.panel("review");
  const steps = player.dialog.getByRole("listitem");
  await expect(steps).toHaveCount(2);
  await expect(steps.first()).toContainText(
    /Possible in the theme\d\dIn the dictionary12,\d{3}Best guess[A-Z]{5}/,
  );
  await expect(steps.last()).toContainText("Solved");
});
