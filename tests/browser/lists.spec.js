// Bringing a list: the question about a doubtful one, its language, and adding it to a saved deck.
import { filesOf, zip } from "../page/zips.js";
import { expect, test } from "./fixtures.js";
import { asFile, Owner } from "./owner.js";

const LANGUAGE = "Which language are your players learning?";
const SPANISH = "la casa - house\nel perro - dog\nel niño - boy\nla mesa - table";

test("two close readings are shown side by side, and the one that is picked is saved", async ({
  player,
  page,
}) => {
  const owner = await Owner.at(player);
  await owner.pasted.fill("red/rojo\nblue/azul\ngreen/verde");
  const ways = page.getByRole("group", { name: "Which is right?" }).getByRole("button");
  await expect(ways).toHaveText([/^red rojo blue azul/, /^red\/rojo +blue\/azul/]);
  await expect(page.locator(".warning:visible")).toHaveCount(0);
  await ways.last().click();
  await owner.expectCards("red/rojo/", "blue/azul/", "green/verde/");
  await expect(ways).toHaveCount(0);
  expect(await owner.stored(await owner.save())).toEqual([
    "red/rojo/",
    "blue/azul/",
    "green/verde/",
  ]);
});

test("a sheet's hidden notes are no side, and what is left out is named by its row", async ({
  player,
  page,
}) => {
  const text = (it) => `<c t="str"><v>${it}</v></c>`;
  const power =
    '<c t="inlineStr"><is><t>10</t><r><rPr><vertAlign val="superscript"/></rPr><t>3</t></r></is></c>';
  const rows = [
    `<row>${text("a hundred")}${text("Tom failed")}<c t="e"><v>#N/A</v></c></row>`,
    `<row>${text("a thousand")}${text("ask Ann")}${power}</row>`,
    `<row hidden="1">${text("a million")}${text("next term")}${text("many")}</row>`,
    `<row>${text("a dozen")}${text("too easy")}${text("twelve")}</row>`,
  ];
  const sheet = `<worksheet><cols><col min="2" max="2" hidden="1"/></cols><sheetData>${rows.join("")}</sheetData></worksheet>`;
  const file = zip({ ...(await filesOf("xlsxwriter.xlsx")), "xl/worksheets/sheet1.xml": sheet });
  const owner = await Owner.at(player);
  await owner.choose(asFile("numbers.xlsx", await file.bytes()));
  await owner.expectCards("a thousand/10³", "a dozen/twelve");
  await expect(page.locator(".skipped li")).toContainText("Row 1: A side is #N/A");
  await expect(page.locator(".warning:visible")).toHaveText([
    /^1 hidden or filtered row/,
    /^1 hidden column/,
  ]);
});

test("new cards in another order are guessed again, and the answer shows above them", async ({
  player,
  page,
}) => {
  const owner = await Owner.at(player);
  const deck = await owner.saveList(SPANISH);
  await owner.press("Replace cards");
  await expect(page.locator("#editor h2")).toHaveText("New cards for My deck");
  await owner.pasted.fill("mother - la madre\nfather - el padre\nyear - el año");
  await expect(page.getByLabel("Players spell")).toHaveValue("back");
  await expect(page.getByLabel(LANGUAGE)).toHaveValue("es");
  const [question, table] = [page.getByLabel(LANGUAGE), page.locator(".cards")];
  expect((await question.boundingBox()).y).toBeLessThan((await table.boundingBox()).y);
  await owner.press("Replace the cards");
  await owner.saved();
  const { body } = await player.site.get(`/api/decks/${deck.id}`);
  expect(body).toMatchObject({ spell: "back", language: "es" });
});

test("rows pasted into a saved deck, or a file, add their new cards", async ({ player, page }) => {
  const owner = await Owner.at(player);
  const deck = await owner.saveList(SPANISH);
  await owner.press("Edit cards");
  await owner.press("Add a card");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const rows = "el gato\tcat\nel perro\tdog\nla vaca\tcow\n";
  await page.evaluate((text) => navigator.clipboard.writeText(text), rows);
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.getByText("2 cards added. 1 was already in the deck.")).toBeVisible();

  await page.getByText("Add a list").click();
  await page.getByLabel("Add a file").setInputFiles(asFile("more.csv", "sun,el sol\nsea,el mar\n"));
  await expect(page.getByText("already in the deck")).toHaveCount(0);
  await owner.press("Swap the sides");
  await expect.poll(() => owner.cards()).toContain("el sol/sun");
  await page.getByLabel("Paste more cards").fill("la luna - moon");
  await page.setViewportSize({ width: 320, height: 568 });
  await owner.press("Save the changes");
  await expect(owner.bar).toContainText("Check the list that you pasted");
  await expect(page.locator(".warning", { hasText: "Nothing is saved yet" })).toBeInViewport();
  await owner.saveChanges();
  expect((await owner.stored(deck)).slice(4)).toEqual([
    ...["el gato/cat", "la vaca/cow"],
    ...["el sol/sun", "el mar/sea", "la luna/moon"],
  ]);
});

test("a repeat is found however far apart, and plays once its twin is removed", async ({
  player,
  page,
}) => {
  const word = (n) => [...n.toString(6).padStart(5, "0")].map((digit) => "aenrst"[digit]).join("");
  const lines = Array.from({ length: 601 }, (_, n) => `${word(n % 600)}\tthe clue ${n % 600}`);
  const owner = await Owner.at(player);
  await owner.pasted.fill(lines.join("\n"));
  await expect(page.getByText("1 card repeats an earlier one.")).toBeVisible();
  const deck = await owner.save();
  const counts = async () => {
    const { size, playable } = (await player.site.get(`/api/decks/${deck.id}`)).body;
    return [size, playable.word];
  };
  expect(await counts()).toEqual([601, 600]);
  await owner.press("Edit cards");
  await page.getByRole("button", { name: "Remove card 1", exact: true }).click();
  await owner.saveChanges();
  expect(await counts()).toEqual([600, 600]);
});

test("a question's own options can be corrected, and are what the quiz offers", async ({
  player,
  page,
}) => {
  const owner = await Owner.at(player);
  await owner.pasted.fill(
    "Question,Answer 1,Answer 2,Answer 3,Correct answer\nWhich is NOT a tree?,Oak,Fern,Ahs,2",
  );
  await page.getByLabel("Wrong options of card 1").fill("Oak\nAsh");
  const { id } = await owner.save();
  await player.open(`/quiz?theme=${id}`);
  await player.button("Start").click();
  await expect(page.locator(".option")).toHaveCount(3);
  for (const option of ["Oak", "Ash", "Fern"])
    await expect(page.locator(".option", { hasText: option })).toBeVisible();
});

test("more rows from a sheet with groups keep their groups", async ({ player, page }) => {
  const owner = await Owner.at(player);
  const deck = await owner.saveList(
    "word\tmeaning\tweek\nel pan\tbread\tWeek 1\nla sal\tsalt\tWeek 1",
  );
  await owner.press("Edit cards");
  await page.getByText("Add a list").click();
  await page.getByLabel("Paste more cards").fill("el toro\tbull\tWeek 2\nla vaca\tcow\tWeek 3");
  await owner.press("Add these cards");
  await page.getByText("2 cards added.").waitFor();
  await owner.saveChanges();
  expect((await owner.stored(deck)).slice(2)).toEqual([
    "el toro/bull/Week 2",
    "la vaca/cow/Week 3",
  ]);
});
