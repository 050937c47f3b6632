import { audit } from "./audit.js";
import { expect, TODAY, test } from "./fixtures.js";
import { saveDeck } from "./teacher.js";

test.beforeEach(({ site, player: _ }) => site.setEdition(3));

const chosen = (page) => page.locator(".word-tile[aria-pressed=true]");
const found = (page) => page.locator(".found li");
const oneAway = ({ groups }) => [...groups[0].tiles.slice(1), groups[1].tiles[0]];

async function openBoard(player) {
  await player.open("/groups");
  return player.peek();
}

test("a board is won after a near miss, and shares every try", async ({ player, page }) => {
  const board = await openBoard(player);
  await player.tryGroup(oneAway(board));
  await expect(player.notice).toHaveText("One away");
  await expect(page.locator(".dots")).toHaveAccessibleName("3");
  await audit(page, "a board in play");
  expect(JSON.stringify(await player.stored())).not.toContain(
    JSON.stringify(board.groups[3].name).slice(1, -1),
  );

  await player.button("Clear").click();
  await player.winGroups();
  await expect(page.locator(".result")).toContainText(/Solved!.*22 of 25.*1 mistake/);
  await expect(found(page).nth(2).getByRole("img")).toHaveAccessibleName("Level 3 of 4");
  await expect(page.locator(".found li:last-child .level i")).toHaveCount(4);
  await audit(page, "a board that is solved");
  await player.setSetting("High contrast");
  expect(await player.share()).toMatch(
    /^Daydeck Groups #359 .* 1 mistake\n\n[🟨🟩]{4}\n🟨{4}\n🟩{4}\n🟦{4}\n🟥{4}\n\nhttp/u,
  );
  expect(await player.stats()).toMatchObject({ Played: "1", Won: "100%" });
});

test("a fifth tile, a second tap on Submit and the same four again cost nothing", async ({
  player,
  page,
}) => {
  const board = await openBoard(player);
  const release = await player.hold("**/api/moves");
  await player.choose([...oneAway(board), board.groups[2].tiles[0]]);
  await expect(chosen(page)).toHaveCount(4);
  await player.button("Submit").click();
  await player.button("Submit").click();
  await player.move(release);
  await player.button("Clear").click();
  await player.choose(oneAway(board).reverse());
  await player.button("Submit").click();
  await expect(player.notice).toHaveText("You already tried those four.");
  expect(await player.view()).toMatchObject({ left: 3 });
});

test("what is chosen lasts through a shuffle and a reload", async ({ player, page }) => {
  const { tiles } = await openBoard(player);
  await player.choose([0, 5, 9]);
  await player.button("Shuffle").click();
  const order = await page.locator(".word-tile").allTextContents();
  expect(order).not.toEqual(tiles);
  await player.reload();
  await expect(page.locator(".word-tile")).toHaveText(order);
  expect((await chosen(page).allTextContents()).sort()).toEqual(
    [tiles[0], tiles[5], tiles[9]].sort(),
  );
});

test("giving up after two groups and a reload lists each group once", async ({ player, page }) => {
  await player.openAfter("groups", TODAY, ({ groups }) =>
    [groups[3], groups[1]].map(({ tiles }) => tiles.join()),
  );
  await expect(found(page)).toHaveCount(2);
  await player.giveUp();
  const { groups } = await player.view();
  await expect(found(page).locator("b")).toHaveText(
    [3, 1, 0, 2].map((level) => groups[level].name),
  );
  await expect(page.locator(".result")).toContainText("10 of 25");
});

test("tries that are made offline are judged in order once it is back", async ({
  player,
  page,
}) => {
  const { groups } = await openBoard(player);
  await page.context().setOffline(true);
  for (const { tiles } of groups.slice(0, 2)) {
    await player.choose(tiles);
    await player.button("Submit").click();
    await player.button("Clear").click();
  }
  await expect(player.notice).toContainText("Your tries are kept.");
  await page.context().setOffline(false);
  await expect(found(page).locator("b")).toHaveText([groups[0].name, groups[1].name]);
});

test("it can be played with the keyboard alone", async ({ player, page }) => {
  const { groups, tiles } = await openBoard(player);
  await page.locator(".word-tile").first().focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowRight");
  await expect(player.tile(tiles[5])).toBeFocused();
  for (const word of groups[0].tiles.map((place) => tiles[place])) {
    do await page.keyboard.press(word[0]);
    while ((await page.locator(":focus").textContent()) !== word);
    await page.keyboard.press("Space");
  }
  await player.move(() => page.keyboard.press("Enter"));
  await expect(page.locator("#spoken")).toContainText(`Found ${groups[0].name}`);
  await expect(page.locator(".word-tile:focus")).toHaveCount(1);
});

test("a friend's board with long words is whole on a small phone, and zoomed in", async ({
  player,
  page,
}) => {
  await player.open("/groups");
  await player.panel("create");
  const words = [
    "hummingbirds mockingbirds woodpeckers owl",
    "Red, green, blue, pink",
    "one two six ten",
    "commonwealth nation state land",
  ];
  for (const [place, group] of words.entries()) {
    await player.dialog.getByLabel(`Group ${place + 1}: what`).fill(`<b>${place}`);
    await player.dialog
      .getByLabel(`Group ${place + 1}: four`)
      .fill(place === 2 ? "one two six owl" : group);
  }
  await player.button("Make the link").click();
  await expect(player.dialog).toContainText("“owl” is on the board twice.");
  await player.dialog.getByLabel("Group 3: four").fill(words[2]);
  await player.button("Make the link").click();
  await player.open(await player.dialog.getByLabel("Your link").inputValue());
  for (const width of [320, 180]) {
    await page.setViewportSize({ width, height: 568 });
    const faults = await page
      .locator(".word-tile")
      .evaluateAll((all) =>
        all.filter(
          (tile) =>
            tile.scrollWidth > tile.clientWidth ||
            tile.getBoundingClientRect().right > innerWidth ||
            Number.parseFloat(getComputedStyle(tile).fontSize) < 11,
        ),
      );
    expect(faults).toEqual([]);
  }
  await player.winGroups();
  await expect(found(page).first().locator("b")).toHaveText("<b>0");
});

test("a deck with groups plays it as a sorting game", async ({ player, page, site }) => {
  const groups = {
    Pets: "cat dog fish bird",
    Fruit: "pear plum fig lime",
    Tools: "saw axe awl file",
    Days: "lunes martes jueves viernes",
  };
  const rows = Object.entries(groups).flatMap(([group, words]) =>
    words.split(" ").map((word) => `${word}=a ${word}=${group}`),
  );
  const deck = await saveDeck(site, ["word=meaning=group", ...rows], { header: true });
  await player.open(`/groups?theme=${deck.id}`);
  await player.winGroups();
  expect((await found(page).locator("b").allTextContents()).sort()).toEqual(
    Object.keys(groups).sort(),
  );
});

test("a date before edition 3 has no board, and leads to free play", async ({
  player,
  page,
  site,
}) => {
  await site.setEdition(2);
  await page.goto("/groups");
  await player.link("Try free play").click();
  await expect(page.locator(".word-tile:enabled")).toHaveCount(16);
});
