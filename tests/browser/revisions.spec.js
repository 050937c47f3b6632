// Decks that change under their players, and sites that gain an edition.
import { expect, test } from "./fixtures.js";
import { WON } from "./player.js";

const OLD = ["otter", "heron", "stoat", "egret", "raven", "shrew"];
const NEW = ["apple", "lemon", "mango", "peach", "melon", "grape"];
const listOf = (words) =>
  words.map((word, place) => `${word} - clue number ${place + 1}`).join("\n");

async function newDeck(site) {
  const { id, key } = (
    await site.request("/api/decks?name=Week", { method: "POST", body: listOf(OLD) })
  ).body;
  const change = async (method, body) => {
    const headers = { authorization: `Bearer ${key}` };
    const { status } = await site.request(`/api/decks/${id}?name=Week`, { method, headers, body });
    expect(status).toBeLessThan(300);
  };
  return { id, replace: () => change("PUT", listOf(NEW)), remove: () => change("DELETE") };
}

test("after a replacement, each game belongs to the cards that it was played on", async ({
  player,
  page,
  site,
}) => {
  const deck = await newDeck(site);
  const card = page.locator(".result");
  await player.open(`/?theme=${deck.id}&free=1`);
  await player.guess("xxxxx");
  const [round, oldWord] = [page.url(), await player.answer()];
  await player.open(`/?theme=${deck.id}`);
  await player.winWord();
  await player.open(`/hangman?theme=${deck.id}`);
  await player.open(`/quiz?theme=${deck.id}`);
  await page.getByLabel("Untimed").check();
  await player.button("Start").click();
  await player.pick(true);
  await expect(page.locator(".tally")).toContainText("2 of 6");
  const right = (await player.options.locator("span").allInnerTexts()).indexOf(
    await player.answer(),
  );
  await deck.replace();

  await test.step("a quiz ends with what was answered, counts for nothing and starts afresh", async () => {
    await player.move(() => page.keyboard.press(`${right + 1}`));
    await expect(player.banner).toHaveText("The deck’s cards were replaced.");
    await expect(card).toContainText("2 right of the 2 that you answered");
    await expect(page.locator(".recap li")).toHaveCount(2);
    await expect(player.button("Share")).toHaveCount(0);
    expect((await player.stats("deck")).Played).toBe("0");
    await player.button("Start again").click();
    await player.button("Start").click();
    await expect(page.locator(".tally")).toContainText("1 of 6");
    await expect(player.link("Word, today: new")).toBeVisible();
  });

  await test.step("a daily that was only opened gets the new word", async () => {
    await player.open(`/hangman?theme=${deck.id}`);
    await expect(async () => expect(NEW).toContain(await player.answer())).toPass();
  });

  await test.step("a finished daily is new again, and both results are kept", async () => {
    await player.open(`/?theme=${deck.id}`);
    await expect(async () => expect(NEW).toContain(await player.answer())).toPass();
    await player.winWord();
    await expect(card).not.toContainText("first ending");
    expect((await player.stats("deck")).Played).toBe("2");
  });

  await test.step("a game in progress can be finished, and says whose cards it is on", async () => {
    await player.open(round);
    await expect(player.notice).toContainText("cards have changed since you began");
    await player.guess(oldWord);
    await expect(player.banner).toHaveText(WON);
    await expect(card).toContainText("have since been replaced");
  });

  await test.step("a link to the old cards says so, and leads to the new", async () => {
    await page.evaluate(() => localStorage.clear());
    await page.goto(round);
    await player.link("Play the new cards").click();
    await expect(page).toHaveURL(/revision=2/);
  });
});

test("after a deletion, every game says that the deck is gone", async ({ player, page, site }) => {
  const deck = await newDeck(site);
  await player.open(`/quiz?theme=${deck.id}`);
  await page.getByLabel("Untimed").check();
  await player.button("Start").click();
  await expect(player.options).toHaveCount(4);
  const word = await player.newTab(`/?theme=${deck.id}`);
  const hangman = await player.newTab(`/hangman?theme=${deck.id}`);
  await deck.remove();

  await word.winWord();
  await expect(word.page.locator("#countdown")).toContainText("This deck has been deleted");
  await hangman.reload();
  await expect(hangman.notice).toContainText("This deck has been deleted.");
  await hangman.giveUp();
  await expect(hangman.page.locator("#countdown")).toContainText("This deck has been deleted");
  await page.keyboard.press("1");
  await expect(page.locator(".result h2")).toHaveText("This deck is gone");
});

test("free play names its edition in links, runs and boards, and an old link is edition 1", async ({
  player,
  page,
  site,
}) => {
  await site.setVars({ EDITION_2: "2026-12-01" });
  const asked = [];
  page.on("request", (request) => {
    if (request.url().endsWith("/api/games")) asked.push(request.postDataJSON().edition);
  });

  await player.open("/?theme=food&free=1");
  await player.guess("fuzzy");
  await player.giveUp();
  const link = (await player.share()).split("\n").at(-1);
  expect(link).toMatch(/&round=0&edition=2&revision=1$/);
  await expect(page).toHaveURL(link);
  await player.link("Play another").click();
  await expect(player.caption).toHaveText("Round 2");

  await player.open(link.replace(/&edition.*/, ""));
  await player.expectRows();
  expect(asked).toEqual([undefined, 2, 1]);
  await player.open(link);
  await player.expectRows("fuzzy");

  await test.step("a run from before editions plays its round, and then gives way", async () => {
    await player.open("/");
    await page.evaluate(() =>
      localStorage.setItem("daydeck:1:run:word/arts/5", '{"seed":"old","round":4}'),
    );
    await player.open("/?theme=arts&free=1");
    await expect(page).toHaveURL(/seed=old&round=4&edition=1&/);
    await player.giveUp();
    await player.link("Play another").click();
    await expect(page).toHaveURL(/&round=0&edition=2&/);
  });
});
