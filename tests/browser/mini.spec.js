import { audit } from "./audit.js";
import { expect, NOON, test } from "./fixtures.js";

test.beforeEach(({ site, player: _ }) => site.setEdition(3));

const written = async (page) => (await page.locator(".square").allTextContents()).join("");
const misspelled = (letters) => `${letters.slice(0, -1)}${letters.endsWith("q") ? "z" : "q"}`;

async function openMini(player) {
  await player.open("/crossword");
  return player.miniLetters();
}

test("it is judged only when full, says Not quite once, and shares in two lines", async ({
  player,
  page,
}) => {
  const letters = await openMini(player);
  const moves = [];
  page.on(
    "request",
    (request) => request.url().endsWith("/moves") && moves.push(request.postDataJSON().move),
  );
  await player.move(() => page.keyboard.type(misspelled(letters)));
  await expect(player.notice).toHaveText("Not quite");
  expect(await written(page)).toBe(misspelled(letters));
  await expect(page.locator(".square[data-state]")).toHaveCount(0);
  await audit(page, "a full mini");

  await expect(player.notice).toBeEmpty();
  await player.move(() => page.keyboard.type(letters.endsWith("x") ? "j" : "x"));
  await expect(page.locator(".cluebar")).toContainText("Not quite");
  await expect(player.notice).toBeEmpty();
  await page.keyboard.type(letters.at(-1));
  await expect(page.locator(".result")).toContainText(/Solved!.*25 of 25/);
  expect(moves.map((move) => move.slice(0, 5))).toEqual(["fill:", "fill:", "fill:"]);
  expect(await player.share()).toMatch(/^Daydeck Crossword #359 .*no hints\n🟩{5}\nhttp\S+$/u);
});

test("Check marks the wrong letters until they change, and costs once for the same letters", async ({
  player,
  page,
}) => {
  const letters = await openMini(player);
  await page.keyboard.type(misspelled(letters.slice(0, 7)));
  await player.move(() => player.button("Check").click());
  await player.button("Check").click();
  await player.reload();
  const wrong = page.locator(".square[data-state=wrong]");
  await expect(wrong).toHaveText([misspelled(letters.slice(0, 7)).at(-1)]);
  await page.keyboard.type(letters.slice(0, 7));
  await expect(wrong).toHaveCount(0);
  await page.locator(".square").first().click();
  await page.locator(".lists button").first().dispatchEvent("click");
  for (const [number, { answer }] of (await player.entries()).slice(0, 5).entries()) {
    await page.locator(".lists button").nth(number).dispatchEvent("click");
    await page.keyboard.type(answer);
  }
  await expect(page.locator(".result")).toContainText(/22 of 25.*1 check/);
});

test("under Check as I go, each wrong entry costs as a check does", async ({ player, page }) => {
  await openMini(player);
  await player.panel("settings");
  await player.dialog.getByRole("checkbox", { name: /^Check as I go In the mini/ }).check();
  await player.closePanel();
  const [{ answer }] = await player.entries();
  await player.move(() => page.keyboard.type(misspelled(answer)));
  await expect(page.locator(".square[data-state=wrong]")).toHaveCount(answer.length);
  expect(await player.view()).toMatchObject({ checks: 1 });
});

test("on a phone the list of clues leads back to the grid", async ({ player, page }) => {
  await openMini(player);
  const { clue } = (await player.entries())[7];
  await player.button("Clues").click();
  await page.locator(".lists button").nth(7).click();
  await expect(page.locator("#clue")).toHaveText(clue);
  await expect(page.getByRole("grid")).toBeVisible();
});

test("the clock goes on from where it was after a reload before the first letter", async ({
  player,
  page,
}) => {
  await openMini(player);
  await player.setTime(new Date(Date.parse(NOON) + 2000).toISOString());
  await expect(page.getByRole("timer")).toHaveText("0:02");
  await player.reload();
  await expect(page.getByRole("timer")).toHaveText("0:02");
  await expect(page.locator("#crossword")).toHaveAttribute("data-state", "new");
});

test("a second hint leaves the other letters alone, and giving up counts those that were right", async ({
  player,
  page,
}) => {
  const letters = await openMini(player);
  const typo = `${letters.startsWith("q") ? "z" : "q"}${letters.slice(1)}`;
  await player.move(() => page.keyboard.type(typo));
  await player.move(() => player.button("Hint").click());
  await player.button("Hint").click();
  await expect(player.notice).toHaveText("Choose the square to reveal.");
  await player.giveUp();
  await expect(page.locator(".result")).toContainText("8 of 10");
  await expect(page.locator(".square[data-state=missed]")).toHaveText([letters[0]]);
});

test("from the archive, free play leads back to today's featured mini", async ({
  player,
  page,
}) => {
  await player.open("/crossword?date=2026-12-01");
  await player.link("Free play").click();
  await expect(player.caption).toHaveText("Round 1");
  await player.link("Daily").click();
  await expect(page).toHaveURL(/\/crossword$/);
});
