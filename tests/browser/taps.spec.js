// The second half of a double tap must not press whatever the first half uncovered.
import { expect, TODAY, test } from "./fixtures.js";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second click of a double click, wherever the first one was. */
async function clickAgain(page, point) {
  await page.mouse.move(...point);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

test("a double click goes no further than its first half", async ({ newPlayer }) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await player.open("/hangman");
  const key = await middleOf(player.button("Q"));

  await test.step("into a sheet", async () => {
    await player.panel("archive");
    await clickAgain(page, await middleOf(page.locator(".calendar a").first()));
    await expect(page).toHaveURL(/hangman$/);
  });

  await test.step("out of a sheet", async () => {
    await player.closePanel();
    await clickAgain(page, key);
    await player.tryLetters("e");
    await expect(player.button("Q")).toBeVisible();
  });

  await test.step("from Free play to Daily, which takes its place", async () => {
    await player.link("Free play").click();
    await clickAgain(page, await middleOf(player.link("Daily")));
    await expect(player.caption).toHaveText("Round 1");
  });
});

test("a touch just after a sheet has closed presses no key, and a later one does", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const { page } = player;
  await page.clock.pauseAt(`${TODAY}T12:00:00Z`);
  await player.open();
  await player.panel("themes");
  await player.closePanel();
  await player.button("Q").tap();
  await page.clock.runFor(400);
  await player.button("W").tap();
  await player.expectRows("w");
});

test("a double click on the crossword's Hint takes one", async ({ player, page }) => {
  await player.open("/crossword");
  await player.move(() => player.button("Hint").click());
  await clickAgain(page, await middleOf(player.button("Hint")));
  await player.giveUp();
  expect((await player.view()).hints).toHaveLength(1);
});
