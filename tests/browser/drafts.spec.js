// No typed work is lost, and none is saved twice.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "./fixtures.js";
import { asFile, Owner } from "./owner.js";

const RIVER = "otter - swimmer\nheron - wader";

test("typing outlives a reload, Replace cards, another list and another tab", async ({
  player,
  page,
}) => {
  const owner = await Owner.at(player);
  await owner.saveList(RIVER);
  await owner.pasted.fill("sheep - wool\ngoat - milk");
  await owner.name.fill("Farm");
  await owner.box("Back", 2).fill("cheese");
  await page.reload();
  await owner.expectCards("sheep/wool", "goat/cheese");

  await owner.press("Replace cards");
  await expect(owner.pasted).toHaveValue("");
  await owner.pasted.fill("crab - claws");
  await owner.press("Keep the old cards");
  await expect(owner.name).toHaveValue("Farm");
  await owner.press("Replace cards");
  await owner.expectCards("crab/claws");
  await owner.press("Start again");
  await owner.press("Really discard?");
  await expect(owner.name).toHaveValue("Farm");

  await owner.choose(asFile("sky.txt", "moon - night\nsun - day"));
  await owner.expectCards("moon/night", "sun/day");
  await expect(page.locator(".draft b")).toHaveText(["Farm"]);
  await owner.name.fill("Sky");
  await owner.press("Continue");
  await owner.expectCards("sheep/wool", "goat/cheese");
  await expect(owner.pasted).toHaveValue("sheep - wool\ngoat - milk");

  const tab = await page.context().newPage();
  await tab.goto("/decks");
  await tab.locator(".draft", { hasText: "Farm" }).getByText("Continue").click();
  await tab.getByLabel("Back of card 1").fill("fleece");
  await owner.box("Back", 1).fill("lamb");
  await Promise.all([tab.reload(), page.reload()]);
  await expect(tab.getByLabel("Back of card 1")).toHaveValue("fleece");
  await owner.expectCards("sheep/lamb", "goat/cheese");
});

test("a file that changes on disk is saved as it was previewed", async ({ player }, about) => {
  const owner = await Owner.at(player);
  const path = about.outputPath("river.txt");
  writeFileSync(path, RIVER);
  await owner.choose(path);
  await owner.expectCards("otter/swimmer", "heron/wader");
  writeFileSync(path, "something else entirely");
  await owner.press("Swap the sides");
  expect(await owner.stored(await owner.save())).toEqual(["swimmer/otter", "wader/heron"]);
});

test("a new list is read afresh and keeps its name, and Save works straight after typing a separator", async ({
  player,
  page,
}) => {
  const owner = await Owner.at(player);
  const nextLists = [
    [() => owner.pasted.fill("sheep - wool"), "sheep/wool"],
    [() => owner.choose(asFile("sky.txt", "moon - night")), "moon/night"],
    [() => owner.pasted.fill("crab - claws"), "crab/claws"],
  ];
  await owner.pasted.fill(RIVER);
  for (const [bring, card] of nextLists) {
    await owner.press("Swap the sides");
    await owner.name.fill("Old name");
    await bring();
    await owner.expectCards(card);
    await expect(owner.name).toHaveValue("Old name");
  }

  await owner.pasted.fill("otterXXswimmer\nheronXXwader");
  await owner.expectCards("otterXXswimmer/", "heronXXwader/");
  await owner.openGuesses();
  await page.getByLabel("Or your own, between sides").pressSequentially("XX");
  expect(await owner.stored(await owner.save())).toEqual(["otter/swimmer", "heron/wader"]);

  // The new reading moves the button in the middle of the press.
  await owner.pasted.fill("aXXb\nsheepXXwool\nmoleXX\nvoleXX");
  await page.locator(".playable").waitFor();
  await owner.openGuesses();
  await player.button("Save the deck").hover();
  await page.mouse.down();
  await page.getByLabel("Or your own, between sides").evaluate((input) => {
    input.value = "XX";
    input.dispatchEvent(new Event("input"));
  });
  await owner.expectCards("a/b", "sheep/wool");
  await page.mouse.up();
  await expect(page.locator("article")).toHaveCount(2);
});

test("a save whose reply was lost makes one deck, and an edit adds its card once", async ({
  player,
  page,
  site,
}) => {
  const owner = await Owner.at(player);
  const decksNamed = (name) =>
    site.db.prepare("SELECT count(*) AS n FROM decks WHERE name = ?").bind(name).first("n");
  for (const name of ["Tried again", "Corrected first"]) {
    await owner.pasted.fill(RIVER);
    await owner.name.fill(name);
    const mend = await owner.loseReplies("**/finish");
    await owner.press("Save the deck");
    await expect(owner.bar).toContainText("could not be reached");
    await mend();
    await page.reload();
    if (name === "Corrected first") await owner.box("Back", 2).fill("bird");
    await owner.save();
    expect(await decksNamed(name)).toBe(1);
  }
  const deck = await owner.saved();

  await player.button("Edit cards").first().click();
  await owner.press("Add a card");
  await page.keyboard.type("stoat\nhunter");
  const mend = await owner.loseReplies("**/api/decks/*", "PATCH");
  await owner.press("Save the changes");
  await expect(owner.bar).toContainText("could not be reached");
  await mend();
  await owner.saveChanges();
  expect(await owner.stored(deck)).toEqual(["otter/swimmer", "heron/bird", "stoat/hunter"]);
});

test("the reader is fetched when needed, and a save goes on when the connection is back", async ({
  player,
  page,
  site,
}) => {
  const wasm = /reader_bg\.wasm/;
  expect((await site.get("/sw.js")).text).not.toMatch(/\.wasm|\.worker\.js/);
  const owner = await Owner.at(player);
  await page.context().route(wasm, (route) => route.abort());
  await owner.pasted.fill(RIVER);
  await expect(page.locator(".error")).toContainText("reader could not be loaded");
  await page.context().unroute(wasm);
  await owner.press("Try again");
  await owner.expectCards("otter/swimmer", "heron/wader");

  await page.context().setOffline(true);
  await owner.press("Save the deck");
  await expect(owner.bar).toContainText("offline");
  await page.context().setOffline(false);
  expect(await owner.stored(await owner.saved())).toHaveLength(2);
});

test("a draft in format 1 opens whole, and a newer one is left alone", async ({ player, page }) => {
  const sample = JSON.parse(readFileSync(new URL("../samples/draft-1.json", import.meta.url)));
  const owner = await Owner.at(player);
  await owner.pasted.waitFor();
  const putAndCount = (drafts) =>
    page.evaluate(async (drafts) => {
      const result = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const database = await result(indexedDB.open("daydeck-drafts"));
      const store = () => database.transaction("drafts", "readwrite").objectStore("drafts");
      for (const [id, draft] of Object.entries(drafts)) store().put(draft, id);
      return result(store().count());
    }, drafts);
  await putAndCount({ 1: sample, 2: { ...sample, version: 4 } });
  await page.reload();
  await owner.press("Continue");
  await owner.expectCards("otter/swimmer", "mole/digger");
  await owner.save();
  await expect(page.locator("article h3")).toHaveText("Rivers");
  expect(await putAndCount({})).toBe(1);
});

test("without IndexedDB, the page says so and still saves", async ({ player, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  const owner = await Owner.at(player);
  await owner.pasted.fill(RIVER);
  await expect(page.getByText("won’t keep unsaved work")).toBeVisible();
  expect(await owner.stored(await owner.save())).toHaveLength(2);
});
