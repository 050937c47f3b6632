import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "./fixtures.js";
import { asFile, Owner } from "./owner.js";

const NAME = "<img src=x> Week 1";
const CSV =
  "Word;Meaning\r\ncafé;<script>coffee\r\nStraße;=street()\r\nniño;ولد صغير\r\nrouge;red\r\nsolo;\r\n";
const expectCards = (player, ...cards) => new Owner(player).expectCards(...cards);

async function saveDeck(player, text) {
  await player.page.goto("/decks");
  await player.page.getByLabel("Or paste a list").fill(text);
  await player.button("Save the deck").click();
  return player.page.getByLabel("Players’ link").inputValue();
}

test("a teacher imports a file, a pupil finishes all three games, and the deck is deleted", async ({
  player,
  page,
  newPlayer,
}) => {
  await page.goto("/decks");
  await page.getByLabel("Choose a file").setInputFiles(asFile("week.csv", CSV));
  await expectCards(
    player,
    "café/<script>coffee",
    "Straße/=street()",
    "niño/ولد صغير",
    "rouge/red",
  );
  await expect(page.locator(".skipped li")).toContainText("Line 6");
  await page.getByLabel("Name", { exact: true }).fill(NAME);
  await player.button("Save the deck").click();
  const link = await page.getByLabel("Players’ link").inputValue();
  await expect(page.getByLabel("Keep this private")).toBeVisible();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.button("Copy management link").click();
  await expect(page.locator("article details")).toContainText("Copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /\/decks#\w{32}\.\w{64}$/,
  );
  await player.button("QR code").click();
  await expect(page.getByRole("img", { name: `QR code for ${link}` })).toBeVisible();
  await player.closePanel();

  const pupil = await newPlayer();
  const lobby = await pupil.page.goto(link);
  expect(lobby.headers()["x-robots-tag"]).toBe("noindex");
  await expect(pupil.page.getByRole("heading", { level: 1 })).toHaveText(NAME);
  await pupil.link("Play the daily").first().click();
  await pupil.ready();
  await expect(pupil.page.locator("#robots")).toHaveAttribute("content", "noindex");
  await pupil.guess("x".repeat((await pupil.view()).length));
  await pupil.winWord();
  expect(await pupil.share()).toContain(`Daydeck Word #1 📚 ${NAME} 2/6`);
  await pupil.link("Hangman, today: new").click();
  await pupil.ready();
  await pupil.winHangman();
  await pupil.link("Quiz, today: new").click();
  await pupil.button("Start").click();
  for (const _ of [1, 2, 3, 4]) await pupil.pick(true);
  await expect(pupil.page.locator(".answer")).toHaveText("40 points");
  await expect(pupil.page.getByText("ولد صغير")).toHaveCSS("direction", "rtl");
  expect(await pupil.stats()).toMatchObject({ Played: "0", Streak: "0" });
  expect(await pupil.stats("deck")).toMatchObject({ Played: "1" });

  await player.button("Delete").click();
  await player.button("Really delete?").click();
  await expect(page.locator("article")).toHaveCount(0);
  await pupil.page.goto(link);
  await expect(pupil.page.getByRole("alert")).toContainText("deleted");
});

test("the preview says which games can't be played, and its guesses can be overruled", async ({
  player,
  page,
}) => {
  await page.goto("/decks");
  await page.getByLabel("Or paste a list").fill("otter=swimmer\nheron=wader");
  await expect(page.locator(".cards")).toBeVisible();
  await page.locator("details").evaluate((details) => details.setAttribute("open", ""));
  await page.getByRole("combobox", { name: "Between sides" }).selectOption("none");
  await expectCards(player, "otter=swimmer/", "heron=wader/");
  await expect(page.locator(".playable .no", { hasText: "No Quiz" })).toContainText(
    "needs a meaning or clue",
  );

  await page.getByLabel("Or your own, between sides").fill("=");
  await page.keyboard.press("Enter");
  await expectCards(player, "otter/swimmer", "heron/wader");
  await player.button("Swap the sides").click();
  await expectCards(player, "swimmer/otter", "wader/heron");
  await page.getByLabel("The first row is a header").check();
  await expect(page.locator(".cards tbody")).toHaveCount(1);
  await expect(page.getByLabel("Front of card 1")).toHaveValue("wader");
  await expect(page.getByLabel("Back of card 1")).toHaveValue("heron");
  await player.button("Undo changes").click();
  await expect(page.getByLabel("The first row is a header")).not.toBeChecked();
  await expect(page.getByLabel("Or your own, between sides")).toHaveValue("");
});

test("a dropped PDF and an oversized file are refused with what to do", async ({ page }) => {
  await page.goto("/decks");
  await page.getByLabel("Choose a file").waitFor();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["%PDF-1.7\n"], "list.pdf"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(page.locator(".error")).toContainText("PDF");
  await page
    .getByLabel("Choose a file")
    .setInputFiles(asFile("big.txt", "a".repeat(2 * 1024 * 1024 + 1)));
  await expect(page.locator(".error")).toContainText("2 MiB");
  const photo = Buffer.concat([Buffer.from("ffd8ffe0", "hex"), Buffer.alloc(3_000_000)]);
  await page.getByLabel("Choose a file").setInputFiles(asFile("list.jpg", photo));
  await expect(page.locator(".error")).toContainText(/image|picture|photo/);
});

test("the management link lets another browser replace and download the cards", async ({
  player,
  newPlayer,
}) => {
  const link = await saveDeck(player, "otter - swimmer\nheron - wader");
  const management = await player.page.getByLabel("Keep this private").inputValue();

  const other = await newPlayer();
  const { page } = other;
  await page.goto(management.replace(/.$/, (last) => (last === "0" ? "1" : "0")));
  await expect(page.locator(".error")).toContainText("not this deck's key");
  await page.goto(management);
  await other.button("Replace cards").click();
  await expect(page).toHaveURL("/decks");
  await expect(page.locator("#editor h2")).toHaveText("New cards for My deck");
  await page.getByLabel("Or paste a list").fill("total\t=SUM(A1)\nsheep\twool");
  await other.button("Replace the cards").click();
  await expect(page.locator("#news")).toContainText("replaced");
  await expect(page.getByLabel("Players’ link")).toHaveValue(link);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    other.button("Download CSV").click(),
  ]);
  expect(readFileSync(await download.path(), "utf16le")).toContain(
    `"total"\t"'=SUM(A1)"\r\n"sheep"\t"wool"`,
  );
});

test("long cards stay within a phone's width", async ({ player, page }) => {
  const cards = [..."abcd"].map(
    (letter) => `${letter.repeat(300)}\t${`${letter}long `.repeat(150)}`,
  );
  const link = await saveDeck(player, cards.join("\n"));
  await page.setViewportSize({ width: 320, height: 568 });
  await player.open(`/quiz?theme=${link.split("=")[1]}`);
  await player.button("Start").click();
  await expect(player.options).toHaveCount(4);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("with the database down, decks say so and keep the list, and themes play on", async ({
  player,
  page,
  site,
}) => {
  await site.setFaults({ DB: "fail" });
  await page.goto("/decks");
  await page.getByLabel("Or paste a list").fill("otter - swimmer");
  await player.button("Save the deck").click();
  await expect(page.locator(".error")).toContainText("database is unavailable");
  await expectCards(player, "otter/swimmer");
  await player.open();
  await player.winWord();
  await expect(page.locator(".result")).toContainText("results are unavailable");
});

test("workbooks, documents and Anki packages are read, with a choice of sheet", async ({
  player,
  page,
}) => {
  const owner = await Owner.at(player);
  const packed = (name) => fileURLToPath(new URL(`../samples/packed/${name}`, import.meta.url));
  const first = async (name, card) => {
    await owner.choose(packed(name));
    await expect(page.getByRole("heading", { name: `in ${name}` })).toBeVisible();
    await expect.poll(async () => (await owner.cards())[0]).toBe(card);
  };
  for (const workbook of ["xlsxwriter.xlsx", "libreoffice.ods"]) {
    await first(workbook, "el gato/the cat/Animals");
    await page.getByRole("combobox", { name: "Sheet" }).selectOption({ label: "Typed" });
    await owner.expectCards("sol/sun", "luna/moon", "mar/sea");
    await expect(owner.name).toHaveValue(`${workbook.split(".")[0]} – Typed`);
  }
  await first("anki-legacy.apkg", "猫/cat");
  await first("anki-new.apkg", "猫/cat");
  await first("lesson.docx", "el gato/the cat a pet/Animals");

  await owner.choose(asFile("cut.docx", readFileSync(packed("lesson.docx")).subarray(0, 900)));
  await expect(page.locator(".error")).toContainText("damaged");
  expect(await owner.stored(await owner.save())).toContain("la leche/the milk/Food");
});
