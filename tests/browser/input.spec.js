import { expect, test } from "./fixtures.js";

test("clicked letters and then the physical Enter submit once", async ({ player, page }) => {
  await player.open();
  await player.panel("help");
  await player.closePanel();
  for (const letter of "FUZZY") await player.button(letter).click();
  await player.move(() => page.keyboard.press("Enter"));
  await player.expectRows("fuzzy");
  expect((await player.view()).rows).toHaveLength(1);
  await expect(player.dialog).toHaveCount(0);
});

test("Enter on a button reached by Tab presses that button", async ({ player, page }) => {
  await player.open();
  await page.keyboard.type("fuzz");
  await page.keyboard.press("Tab");
  await expect(player.button("Q")).toBeFocused();
  await page.keyboard.press("Enter");
  await player.expectRows("fuzzq");
  await expect(player.notice).toBeEmpty();
});

test("shortcuts type nothing; Caps Lock and the number pad's Enter work", async ({
  player,
  page,
}) => {
  await player.open();
  for (const shortcut of ["Control+r", "Meta+l", "Alt+d"]) await page.keyboard.press(shortcut);
  await page.keyboard.type("VIVID");
  await player.move(() => page.keyboard.press("NumpadEnter"));
  expect((await player.view()).rows[0].guess).toBe("vivid");
});

test("Enter twice in flight is one guess, and letters typed meanwhile are kept", async ({
  player,
  page,
}) => {
  await player.open();
  const release = await player.hold("**/api/moves");
  await page.keyboard.type("fuzzy\n\nvi");
  await player.move(async () => release());
  await player.guess("vid");
  await player.expectRows("fuzzy", "vivid");
  expect((await player.view()).left).toBe(4);
});

test("a double tap on Backspace deletes twice without zooming, and pinching is allowed", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ hasTouch: true, isMobile: true });
  const { page } = player;
  await player.open();
  await page.keyboard.type("fuzz");
  const { x, y } = await player.button("Backspace").boundingBox();
  for (const _ of [1, 2]) await page.touchscreen.tap(x + 10, y + 10);
  await player.expectRows("fu");
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await expect(player.button("Backspace")).toHaveCSS("touch-action", "manipulation");
  await expect(page.locator("meta[name=viewport]")).not.toHaveAttribute(
    "content",
    /user-scalable|maximum-scale/,
  );
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [740, 360],
  [1366, 650],
]) {
  test(`every game fits ${width}×${height} without scrolling`, async ({ player, page }) => {
    await page.setViewportSize({ width, height });
    const size = () =>
      page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
    for (const path of ["/", "/?free=1&length=8", "/hangman", "/quiz?free=1"]) {
      await player.open(path);
      expect(await size(), path).toEqual([width, height]);
    }
    await player.button("Start").click();
    await expect(player.options).toHaveCount(4);
    expect(await size()).toEqual([width, height]);
  });
}

for (const [colorScheme, contrast] of [
  ["light", false],
  ["dark", false],
  ["light", true],
]) {
  test(`the marks differ without color: ${colorScheme}${contrast ? ", high contrast" : ""}`, async ({
    newPlayer,
  }) => {
    const player = await newPlayer({ colorScheme });
    await player.openChallenge("word", "abide");
    await player.setSetting("High contrast", contrast);
    await player.guess("adult");
    const looks = await player.page.locator(".tile[data-mark]").evaluateAll((tiles) =>
      tiles.slice(0, 3).map((tile) => {
        const { backgroundColor, borderRadius } = getComputedStyle(tile);
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        Object.assign(pen, { filter: "grayscale(1)", fillStyle: backgroundColor }).fillRect(
          0,
          0,
          1,
          1,
        );
        return { grey: pen.getImageData(0, 0, 1, 1).data[0], borderRadius };
      }),
    );
    expect(new Set(looks.map((look) => look.borderRadius)).size).toBe(3);
    const [darkest, middle, lightest] = looks.map((look) => look.grey).sort((a, b) => a - b);
    expect(Math.min(middle - darkest, lightest - middle)).toBeGreaterThan(12);
  });
}

test("a row is revealed with motion unless the player asks for less", async ({ player, page }) => {
  await player.open();
  await player.guess("fuzzy");
  const tile = page.locator(".tile").first();
  await expect(tile).toHaveCSS("animation-name", "none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(tile).toHaveCSS("animation-name", "turn");
  await page.keyboard.press("Enter");
  await expect(page.locator(".board > [aria-current]")).toHaveCSS("animation-name", "shake");
});

test("a double click neither gives up nor closes the panel that it opened", async ({
  player,
  page,
}) => {
  await player.open();
  await player.button("Give up").dblclick();
  await player.guess("fuzzy");
  await player.button("More").dblclick({ delay: 150 });
  await expect(player.dialog).toBeVisible();
  await page.mouse.click(300, 20);
  await expect(page.locator("dialog")).toHaveCount(0);
});

test("a refused guess leaves what has been typed for the next", async ({ player, page }) => {
  await player.open();
  const release = await player.hold("**/api/moves");
  await page.keyboard.type("fuzzq\nvi");
  await player.move(async () => release());
  await player.expectRows("vi");
});

test("the focus stays in the game after Play another", async ({ player, page }) => {
  await player.open();
  await player.giveUp();
  await player.link("Play another").press("Enter");
  await expect(page.locator("#stage")).toBeFocused();
});

test("thumbs that overlap on the keys type every letter, in order", async ({ newPlayer }) => {
  const player = await newPlayer({ hasTouch: true, isMobile: true });
  await player.open();
  const devtools = await player.page.context().newCDPSession(player.page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [p, l, a, n, t] = await Promise.all(
    [..."PLANT"].map(async (letter, id) => {
      const { x, y } = await player.button(letter).boundingBox();
      return { id, x: x + 10, y: y + 10 };
    }),
  );
  await touch("touchStart", p);
  await touch("touchEnd");
  // The second thumb lifts first, and then the first does.
  for (const [first, second, lifted] of [
    [l, a, a],
    [n, t, n],
  ]) {
    await touch("touchStart", first);
    await touch("touchStart", first, second);
    await touch("touchEnd", lifted);
    await touch("touchEnd");
  }
  await player.expectRows("plant");
});

test("Enter that ends a composition is no guess, and ' and / open no Quick Find", async ({
  player,
  page,
}) => {
  await player.open();
  await page.keyboard.type("fuzzy");
  const isTaken = (init) =>
    page.evaluate(
      (key) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true }),
        ),
      init,
    );
  expect(await isTaken({ key: "Enter", isComposing: true })).toBe(false);
  expect(await isTaken({ key: "Enter", keyCode: 229 })).toBe(false);
  for (const key of "'/") expect(await isTaken({ key })).toBe(true);
  await page.keyboard.press("Backspace");
  await player.expectRows("fuzz");
});

test("after Help is closed Enter guesses, unless the keyboard had opened it", async ({
  player,
  page,
}) => {
  await player.open();
  await page.keyboard.type("fuzzy");
  await player.panel("help");
  await page.keyboard.press("Escape");
  await expect(page.locator("dialog")).toHaveCount(0);
  await player.move(() => page.keyboard.press("Enter"));
  await expect(player.dialog).toHaveCount(0);

  await player.button("More").press("Enter");
  await player.closePanel();
  await expect(player.button("More")).toBeFocused();
});
