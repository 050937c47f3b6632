// Which language a visitor gets, for the page and for the puzzles.
import { expect, TODAY, test } from "./fixtures.js";

async function visitor(newPlayer, languages) {
  const player = await newPlayer({ locale: languages[0] });
  await player.site.setEdition(3);
  await player.page.addInitScript(
    (value) => Object.defineProperty(navigator, "languages", { value }),
    languages,
  );
  return player;
}

async function arrive(player, path, expected) {
  await player.page.goto(path, { waitUntil: "commit" });
  await player.ready();
  await expect(player.page).toHaveURL(expected);
}

async function choose({ page }, place, code) {
  await page.locator("[data-panel=more]").click();
  await page.locator("[data-panel=language]").click();
  await Promise.all([
    page.waitForEvent("load"),
    page.locator("dialog select").nth(place).selectOption(code),
  ]);
}

for (const [languages, path, expected] of [
  [["de-AT"], "/quiz", "/de/quiz"],
  [["pt-BR"], "/", "/pt/"],
  [["da", "en-US", "de"], "/", "/"],
  [["da", "fr-CA"], "/hangman?theme=sea", "/fr/hangman?theme=sea"],
  [["ja"], "/", "/"],
  [["de"], "/fr/hangman?theme=sea", "/de/hangman?theme=sea"],
])
  test(`a first visit to ${path} in ${languages} opens ${expected}`, async ({ newPlayer }) => {
    const player = await visitor(newPlayer, languages);
    await arrive(player, path, expected);
    const code = expected.match(/^\/(\w\w)\//)?.[1] ?? "en";
    await expect(player.page.locator("html")).toHaveAttribute("lang", code);
  });

test("the menu's choice is kept, and leaves the game in hand as it is", async ({ newPlayer }) => {
  const player = await visitor(newPlayer, ["en-US"]);
  await player.open("/");
  await player.guess("fuzzy");
  await choose(player, 0, "es");
  await arrive(player, "/", "/es/");
  await player.expectRows("fuzzy");
  await expect(player.page.locator("#free")).toHaveText("Juego libre");
});

test("the caption names the puzzle's language, and a refusal is in the page's", async ({
  newPlayer,
}) => {
  const player = await visitor(newPlayer, ["de"]);
  await player.open("/de/");
  await expect(player.caption).toContainText("Auf Englisch");
  await player.page.keyboard.type("qqqqq\n");
  await expect(player.notice).toContainText(/nicht|kein/i);
});

test("Spanish puzzles can be played under any page, with Ñ, and count toward the streak", async ({
  newPlayer,
  site,
}) => {
  const player = await visitor(newPlayer, ["en-US"]);
  const { page } = player;
  await player.open("/");
  await choose(player, 1, "es");
  await expect(page.locator(".key", { hasText: /^ñ$/i })).toBeVisible();
  const { token } = (await site.post("/api/games", { game: "word", date: TODAY, language: "es" }))
    .body;
  const { answer } = (await site.post("/api/moves", { token, move: "give_up" })).body;
  for (const word of [
    "niñas",
    answer
      .normalize("NFD")
      .replace(/[\u0301\u0308]/g, "")
      .normalize(),
  ])
    await player.move(async () => {
      for (const letter of word)
        await page.locator(".key", { hasText: new RegExp(`^${letter}$`, "i") }).click();
      await page.keyboard.press("Enter");
    });
  await expect(page.locator(".answer")).toHaveText(answer);
  await expect(page.locator("#day")).toHaveText("🔥 1");
  expect(await player.stats()).toMatchObject({ Played: "1" });

  await player.open("/groups");
  await expect(player.caption).toContainText("In English");
  await player.open("/");
  await choose(player, 1, "en");
  await player.expectRows();
  await expect(page.locator("#day")).toHaveText("🔥 1");
});
