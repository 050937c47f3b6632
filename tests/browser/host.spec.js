import { makeClub } from "../support/clubs.js";
import { HOST_KEY } from "../support/site.js";
import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { saveDeck } from "./teacher.js";

const CARDS = ["otter=swims", "heron=wades", "stoat=<script>hunts", "mole=digs"];
const NAME = "<img src=x> Rude words";

async function enterKey({ page }, key) {
  await page.getByLabel("The host’s key").fill(key);
  await page.keyboard.press("Enter");
}

async function report({ page, dialog }, id, reason) {
  await page.goto(`/deck?id=${id}`);
  await page.getByRole("button", { name: "Report this deck" }).click();
  await page.getByLabel("What is wrong with it?").fill(reason);
  await page.getByRole("button", { name: "Send the report" }).click();
  await expect(dialog).toContainText("Thank you");
}

test("a player reports two decks, and the host reads them, clears one and removes the other", async ({
  player,
  page,
  newPlayer,
  site,
}) => {
  const rude = await saveDeck(site, CARDS, { name: NAME, study: false });
  const fine = await saveDeck(site, CARDS, { name: "Harmless" });
  const visitor = await newPlayer();
  await report(visitor, rude.id, "<b>Insults</b>");
  await report(visitor, fine.id, "Too hard");

  await page.goto("/host");
  await enterKey(player, HOST_KEY);
  await expect(page.getByRole("region", { name: "Storage" })).toContainText("of 300 MB");
  const reports = page.getByRole("region", { name: "Reports" });
  const entry = (name) => reports.locator("article", { hasText: name });
  const press = (name, label) => entry(name).getByRole("button", { name: label }).click();
  await expect(entry(NAME)).toContainText("<b>Insults</b> · Dec 25, 2026");
  await audit(page, "the host's page");
  await press(NAME, "Cards");
  await expect(player.dialog).toContainText("<script>hunts");
  await player.closePanel();

  const sent = [];
  page.on("request", (request) => sent.push(request.method()));
  const release = await player.hold("**/reports");
  await press("Harmless", "Dismiss");
  await press("Harmless", "Dismiss");
  release();
  await expect(entry("Harmless")).toHaveCount(0);
  expect(sent.filter((method) => method === "DELETE")).toHaveLength(1);
  await press(NAME, "Remove");
  await press(NAME, "Remove for good?");
  await expect(page.locator(".news")).toHaveText(`Removed ${NAME}.`);
  await expect(reports).toContainText("None.");
  await expect(page.locator("article", { hasText: NAME })).toHaveCount(0);
  expect((await site.get(`/api/decks/${rude.id}`)).status).toBe(404);
  expect((await site.get(`/api/decks/${fine.id}`)).status).toBe(200);
});

test("the page keeps only the right key, until it is changed or forgotten", async ({
  player,
  page,
  site,
}) => {
  const storage = page.getByRole("region", { name: "Storage" });
  await page.goto("/host");
  for (const wrong of ["wrong", "ключ"]) {
    await enterKey(player, wrong);
    await expect(page.locator(".error")).toContainText("not the host's key");
  }
  expect(await player.stored()).toEqual({});
  await enterKey(player, `HOST_KEY=${HOST_KEY}`);
  await expect(storage).toBeVisible();
  await page.reload();
  await expect(storage).toBeVisible();

  await site.setVars({ HOST_KEY: "k".repeat(32) });
  await page.reload();
  await expect(page.locator(".warning")).toContainText("has been changed");
  await enterKey(player, "k".repeat(32));
  await player.button("Forget the key").click();
  await expect(storage).toHaveCount(0);
  expect(await player.stored()).toEqual({});
});

test("the host removes a deck or a club by any link to it", async ({ player, page, site }) => {
  const { id } = await saveDeck(site, CARDS, { name: "Linked" });
  await page.goto("/host");
  await enterKey(player, HOST_KEY);
  const place = page.getByRole("region", { name: "Remove by link" });
  async function find(link) {
    await place.getByRole("textbox").fill(link);
    await page.keyboard.press("Enter");
  }
  await find(`${site.url}/quiz`);
  await expect(place).toContainText("names no deck or club");
  await find(`${site.url}/quiz?theme=${id}&date=2026-12-25`);
  await expect(place).toContainText("Linked");
  await place.getByRole("button", { name: "Remove" }).click();
  await player.button("Remove for good?").click();
  await expect(page.locator(".news")).toHaveText("Removed Linked.");
  await find(id);
  await expect(place).toContainText("no such deck or club");

  const club = await makeClub(site);
  await find(`${site.url}/club?id=${club.id}`);
  await expect(place).toContainText("The club Sunday table");
  const loseReply = (route) => route.fetch().then(() => route.abort());
  await page.route("**/api/host/clubs/*", loseReply, { times: 1 });
  for (const said of ["could not be reached", "Removed Sunday table."]) {
    await place.getByRole("button", { name: "Remove" }).click();
    await player.button("Remove for good?").click();
    await expect(page.locator("main")).toContainText(said);
  }
  expect((await club.ask(null, "GET")).status).toBe(404);
});
