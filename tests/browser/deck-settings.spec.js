import { expect, test } from "./fixtures.js";
import { Owner } from "./owner.js";

const RUSSIAN = "dog,собака\ncat,кошка\nbook,книга\nwater,вода\nhand,рука";
const STUDY = "Let players study the cards";
const described = async (site, { id }) => (await site.get(`/api/decks/${id}`)).body;

test("the side and language are guessed, and the owner can change them and study later", async ({
  player,
  page,
  site,
}) => {
  const owner = await Owner.at(player);
  const [side, language] = [page.getByLabel("Players spell"), page.getByLabel("Language")];
  await owner.pasted.fill(RUSSIAN);
  await expect(side).toHaveValue("back");
  await expect(language).toHaveValue("ru");
  await expect(page.getByLabel(STUDY)).toBeChecked();
  await expect(page.locator(".playable li").first()).toContainText("Can use all 5 cards");
  const deck = await owner.save();
  expect(await described(site, deck)).toMatchObject({ spell: "back", language: "ru", study: true });

  await owner.press("Edit cards");
  await expect(language).toHaveValue("ru");
  await page.getByLabel(STUDY).uncheck();
  await owner.saveChanges();
  expect(await described(site, deck)).toMatchObject({ study: false, cards_since: 1 });

  await side.selectOption("front");
  await expect(language).toHaveValue("en");
  await expect(page.locator("#editor")).toContainText("afresh");
  await expect(page.locator(".playable li").first()).toContainText("Can use 3 of the 5 cards");
  await owner.box("Front", 1).fill("puppy");
  await owner.saveChanges();
  await expect(page.locator("#editor")).not.toContainText("afresh");
  expect(await described(site, deck)).toMatchObject({
    spell: "front",
    language: "en",
    study: false,
  });
  expect((await owner.stored(deck))[0]).toBe("puppy/собака");
});

test("a game that few cards suit is warned of", async ({ player, page }) => {
  const owner = await Owner.at(player);
  await owner.pasted.fill(
    "je suis là,I am here\nà bientôt,see you soon\nle wifi,Wi-Fi\nça va bien,all is well",
  );
  await expect(page.getByLabel("Language")).toHaveValue("fr");
  await expect(page.locator(".playable .few")).toContainText("only 1 of the 4 cards");
});

test("a deck with no language keeps none until its owner chooses, however large it is", async ({
  player,
  site,
}) => {
  const word = (n) => [...`${n}`.padStart(4, "0")].map((digit) => "абвгдежзик"[digit]).join("");
  const body = Array.from({ length: 600 }, (_, n) => `${word(n)},number ${n}`).join("\n");
  const headers = { "cf-connecting-ip": "198.51.100.250" };
  const deck = (await site.request("/api/decks", { method: "POST", body, headers })).body;
  const owner = await Owner.at(player, `/decks#${deck.id}.${deck.key}`);
  await owner.press("Edit cards");
  await owner.name.fill("Numbers");
  await owner.saveChanges();
  expect(await described(site, deck)).toMatchObject({
    spell: "back",
    language: null,
    study: false,
  });

  await player.page.getByLabel("Players spell").selectOption("front");
  await player.page.getByLabel("Language").selectOption("ru");
  await owner.saveChanges();
  expect(await described(site, deck)).toMatchObject({ language: "ru", playable: { word: 600 } });
  await owner.box("Back", 1).fill("zero");
  await owner.saveChanges();
  const stored = await owner.stored(deck);
  expect([stored.length, stored[0]]).toEqual([600, "аааа/zero"]);
});
