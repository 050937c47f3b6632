import { expect, test } from "./fixtures.js";
import { WON } from "./player.js";

let decks = 0;

/** Saves a deck whose fronts are in `language`, and opens free play on it. */
async function open(player, path, language, ...fronts) {
  const { body } = await player.site.request(
    `/api/decks?spell=front&language=${language}&separator=tab&header=false`,
    {
      method: "POST",
      body: fronts.map((front, number) => `${front}\tclue ${number}`).join("\n"),
      headers: { "cf-connecting-ip": `198.51.100.${++decks}` },
    },
  );
  await player.open(`${path}?theme=${body.id}&seed=a&round=0`);
  if (language !== "fr") await expect(player.page.locator(".keyboard.own")).toBeAttached();
}

/** Playwright has only a US layout, so another's keys are sent as the browser would get them. */
async function pressKeys(page, ...keys) {
  const devtools = await page.context().newCDPSession(page);
  for (const key of keys) {
    const event = typeof key === "string" ? { key } : key;
    await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", ...event });
  }
}

const ALT_GR = 3;
const slots = (page) => page.locator(".blanks .slot");

test("a physical keyboard types a language's own letters, with dead keys and AltGr", async ({
  player,
  page,
}) => {
  await open(player, "/hangman", "es", "el año (m.)");
  await player.move(() => pressKeys(page, "N"));
  await expect(player.button("N, absent")).toBeVisible();
  await player.move(() => pressKeys(page, { key: "Dead", code: "KeyN" }, "n"));
  await player.move(() => pressKeys(page, { key: "Dead", code: "Quote" }, "á"));
  await expect(slots(page)).toHaveText(["", "", "A", "Ñ", ""]);
  await player.tryLetters("elo");
  await expect(page.locator(".answer")).toHaveText("el año (m.)");

  await open(player, "/", "pl", "żółw");
  await pressKeys(page, { key: "ż", modifiers: ALT_GR }, { key: "Dead", code: "KeyE" }, "z", "Ł");
  await player.expectRows("ŻŹŁ");

  await open(player, "/", "de", "die Straße");
  await player.move(() => pressKeys(page, ..."straße", "Enter"));
  const marked = () => page.locator(".tile[data-mark]").allInnerTexts();
  await expect.poll(marked).toEqual([..."STRAẞE"]);
  await expect(player.banner).toHaveText(WON);

  await open(player, "/", "tr", "İzmir");
  await pressKeys(page, ..."iIİı");
  await player.expectRows("İIİI");
  await expect(page.locator(".board")).toHaveAttribute("lang", "tr");

  await open(player, "/", "ru", "ёлка");
  await pressKeys(page, "f");
  await expect(player.notice).toContainText("not in this deck’s alphabet");
  await player.move(() => pressKeys(page, ..."Ёлка", "Enter"));
  await expect(player.banner).toHaveText(WON);
});

test("Hebrew runs right to left, and a word ends in its final letter", async ({ player, page }) => {
  const left = async (locator) => (await locator.boundingBox()).x;
  await open(player, "/", "he", "שלום");
  for (const letter of "שלומ") await player.button(letter).click();
  await player.expectRows("שלום");
  const tiles = page.locator(".tile");
  expect(await left(tiles.first())).toBeGreaterThan(await left(tiles.nth(1)));
  await player.move(() => player.button("Enter").click());
  await expect(player.banner).toHaveText(WON);

  await open(player, "/hangman", "he", "שלום");
  await player.move(() => pressKeys(page, "ם"));
  await expect(slots(page)).toHaveText(["", "", "", "ם"]);
  await expect(page.locator(".tried")).toHaveCSS("direction", "rtl");
  expect(await left(slots(page).first())).toBeGreaterThan(await left(slots(page).last()));

  await open(player, "/crossword", "he", "שלום", "שולחן", "מילון", "חלון", "לחם", "שמלה", "מלון");
  const chosen = page.locator("[aria-selected=true]");
  const before = await left(chosen);
  await page.keyboard.press("ArrowLeft");
  expect(await left(chosen)).toBeLessThan(before);
  const entries = await player.entries();
  for (const [number, { answer }] of entries.entries()) {
    await page.locator(".lists button").nth(number).dispatchEvent("click");
    await pressKeys(page, ...answer);
    await expect(page.locator(".square[data-state=wrong]")).toHaveCount(0);
  }
  await expect(player.banner).toHaveText("Solved!");
  await expect(page.locator(".result")).toContainText(entries[0].written);
});

test("every keyboard fits 320 px, and only a deck that needs another loads one", async ({
  newPlayer,
}) => {
  const player = await newPlayer({
    viewport: { width: 320, height: 568 },
    serviceWorkers: "block",
  });
  const { page } = player;
  const fetched = [];
  page.on("response", async (reply) => fetched.push(await reply.text().catch(() => "")));
  const hasCode = () => fetched.some((text) => text.includes("--across"));
  await open(player, "/", "fr", "l'école");
  await player.guess("ecole");
  await expect(player.banner).toHaveText(WON);
  expect(hasCode()).toBe(false);

  for (const [language, word, letters] of [
    ["uk", "їжак", 33],
    ["tr", "ılık", 32],
    ["pl", "żółw", 35],
    ["el", "σεισμός", 24],
  ]) {
    await open(player, "/", language, word);
    const boxes = await page
      .locator(".key")
      .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(letters + 2);
    const misfits = boxes.filter(
      (box) => box.left < 0 || box.right > 320 || box.bottom > 568 || box.width < 22,
    );
    expect(misfits, language).toEqual([]);
  }
  expect(hasCode()).toBe(true);
});
