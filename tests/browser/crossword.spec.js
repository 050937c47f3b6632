import { expect, NOON, test } from "./fixtures.js";

const PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };
const DESKTOP = { width: 1280, height: 800 };

/** These four make a frame: one of the first two is 1 Across, and the other 1 Down. */
const FRAME = "cafe\tIt serves coffee\ncold\tNot hot\nexit\tWay out\ndart\tSmall <b>arrow";

/** Opens the frame. Gives the answers by id, and the grid's twelve squares in reading order. */
async function openFrame(player) {
  const { body } = await player.site.request("/api/decks", { method: "POST", body: FRAME });
  await player.open(`/crossword?theme=${body.id}`);
  const answers = (await player.entries()).map(({ id, answer }) => [id, answer]);
  return [Object.fromEntries(answers), player.page.locator(".square")];
}

const title = ({ page }) => page.locator(".cluebar b");
const letters = async (squares) => (await squares.allTextContents()).map((l) => l || "_").join("");

test("typing never waits, survives a reload, and ends in a result to share", async ({
  player,
  page,
}) => {
  const [words, squares] = await openFrame(player);
  const release = await player.hold("**/api/moves");
  await page.keyboard.type(`${words["1a"]}${words["3a"]}${words["1d"].slice(0, 2)}`);
  const typed = `${words["1a"]}${words["1d"][1]}___${words["3a"]}`;
  expect(await letters(squares)).toBe(typed);
  release();
  await expect(page.locator(".square[data-state=solved]")).toHaveCount(8);
  await player.reload();
  await expect.poll(() => letters(squares)).toBe(typed);
  expect(JSON.stringify(await player.stored())).not.toContain(words["2d"]);

  await expect(title(player)).toHaveText("1 Down");
  await page.keyboard.type(`${words["1d"].slice(0, 1)}?`);
  await expect(squares.nth(4)).toHaveAccessibleName(/^[A-Z], hint, 2 of 4, 1 Down$/);
  await page.keyboard.type(`${words["1d"].slice(1)}${words["2d"]}`);
  await expect(player.banner).toHaveText("Solved!");
  await expect(page.locator(".result")).toContainText(/0:\d\d\s*1 hint/);
  const { share, entries } = await player.view();
  expect(entries.map(({ solved, answer }) => solved && answer)).toEqual(Object.values(words));
  expect(share).toContain("🟩🟩🟩🟩\n🟨⬛⬛🟩");
});

test("a letter that completes two entries has both judged, and a wrong one spares solved letters", async ({
  player,
  page,
}) => {
  const [words, squares] = await openFrame(player);
  await squares.nth(1).click();
  await page.keyboard.type(words["1a"].slice(1));
  await squares.nth(4).click();
  await page.keyboard.type("zzz");
  await squares.nth(0).click();
  await page.keyboard.type("c");
  await expect(squares.nth(0)).toHaveAttribute("data-state", "solved");
  await expect(page.locator(".square[data-state=wrong]")).toHaveCount(3);
  await expect(page.locator("#spoken")).toContainText("1 Across is right. 1 Down is not right.");
  expect(await letters(squares)).toBe(`${words["1a"]}z_z_z___`);

  await page.setViewportSize(DESKTOP);
  await page.getByRole("button", { name: /1 Down, wrong$/ }).click();
  await expect(title(player)).toHaveText("1 Down · not right");
  await page.keyboard.type(words["1d"]);
  await expect(page.locator(".square[data-state=solved]")).toHaveCount(7);

  await player.giveUp();
  await expect(page.locator(".result")).toContainText("2 of 4");
  await expect(page.locator(".square[data-state=missed]")).toHaveCount(5);
  expect(await letters(squares)).toContain(words["3a"]);
});

test("arrows, Space and Tab go round the grid, and Tab leaves it at the end", async ({
  player,
  page,
}) => {
  const [, squares] = await openFrame(player);
  await expect(squares.nth(0)).toBeFocused();
  for (const [key, square, entry] of [
    ["ArrowDown", 0, "1 Down"],
    ["ArrowDown", 4, "1 Down"],
    ["ArrowRight", 5, "2 Down"],
    ["ArrowUp", 3, "2 Down"],
    ["Space", 3, "1 Across"],
    ["Tab", 8, "3 Across"],
    ["Shift+Tab", 0, "1 Across"],
    ["Enter", 8, "3 Across"],
    ["Tab", 0, "1 Down"],
    ["Tab", 3, "2 Down"],
  ]) {
    await page.keyboard.press(key);
    await expect(squares.nth(square), key).toBeFocused();
    await expect(title(player)).toHaveText(entry);
  }
  await expect(page.locator("#spoken")).toHaveText(
    /^2 Down: .+\. 4 letters: blank, blank, blank, blank\.$/,
  );
  await expect(page.locator(".lists")).toContainText("Small <b>arrow");
  await page.keyboard.press("Tab");
  await expect(player.button("Previous clue")).toBeFocused();
});

test("on a small phone a tap turns, Backspace goes back, and all of it fits", async ({
  newPlayer,
}) => {
  const player = await newPlayer(PHONE);
  const [, squares] = await openFrame(player);
  await squares.nth(0).tap();
  await expect(title(player)).toHaveText("1 Down");
  await squares.nth(0).tap();
  await expect(title(player)).toHaveText("1 Across");
  for (const key of ["q", "w", "Backspace"]) await player.button(key).tap();
  expect(await letters(squares)).toBe("q___________");
  await expect(squares.nth(1)).toHaveAttribute("aria-selected", "true");

  await player.open("/crossword");
  await expect(player.button("Backspace")).toBeInViewport({ ratio: 1 });
  expect((await squares.first().boundingBox()).width).toBeGreaterThanOrEqual(22);
});

test("the clock stops while a panel is open, and outlasts a reload", async ({
  player,
  page,
  site,
}) => {
  await page.clock.install({ time: NOON });
  const [words] = await openFrame(player);
  const clock = page.getByRole("timer");
  await page.keyboard.type("c");
  await page.clock.runFor(60_000);
  await player.panel("help");
  await page.clock.runFor(120_000);
  await player.closePanel();
  await page.clock.fastForward(3_600_000);
  await player.reload();
  await expect(clock).toHaveText(/^1:[01]\d$/);

  await site.advance(7_200_000);
  await page.keyboard.type(Object.values(words).join(""));
  await expect(page.locator(".result .answer")).toHaveText(/^1:[012]\d$/);
});
