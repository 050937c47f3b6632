// An owner changes a management link, and loses nothing by it.
import { makeClub } from "../support/clubs.js";
import { expect, test } from "./fixtures.js";
import { asFile, Owner } from "./owner.js";

const linkOn = (page) => page.getByLabel("Keep this private");
const statusWith = async (site, path, key) =>
  (await site.get(`/api/${path}`, { authorization: `Bearer ${key}` })).status;

async function changeLink(player) {
  await player.button("Change the link").click();
  await player.button("Really stop the old link?").click();
}

/** The next change reaches the site, and its reply is lost. */
function loseReply(page) {
  const lose = (route) => route.fetch().then(() => route.abort());
  return page.route("**/api/*/*/key", lose, { times: 1 });
}

test("a deck's new link works, and so does a draft from before it", async ({
  player,
  page,
  site,
}) => {
  const owner = await Owner.at(player);
  const { id, key } = await owner.saveList("otter - swimmer\nheron - wader");
  await owner.press("Edit cards");
  await owner.box("Back", 1).fill("diver");
  await changeLink(player);
  await expect(owner.news).toContainText("no longer works");
  const next = (await linkOn(page).inputValue()).slice(-64);
  expect(await statusWith(site, `decks/${id}/cards`, key)).toBe(403);

  await owner.saveChanges();
  expect(await owner.stored({ id, key: next })).toContain("otter/diver");
});

test("a deck's change whose reply is lost is finished at the next visit", async ({
  player,
  page,
  site,
}) => {
  const owner = await Owner.at(player);
  const { id, key } = await owner.saveList("otter - swimmer\nheron - wader");
  await loseReply(page);
  await changeLink(player);
  await expect(page.locator("#decks .error")).toBeVisible();
  expect(await statusWith(site, `decks/${id}/cards`, key)).toBe(403);

  await page.reload();
  await expect(owner.news).toContainText("no longer works");
  const next = (await linkOn(page).inputValue()).slice(-64);
  expect(await statusWith(site, `decks/${id}/cards`, next)).toBe(200);
});

test("so is a club's, and an older export doesn't bring the old key back", async ({
  player,
  page,
  site,
}) => {
  const { id, owner } = await makeClub(site);
  await page.goto(`/club?id=${id}#${owner.key}`);
  await loseReply(page);
  await changeLink(player);
  await expect(page.locator("details .error")).toBeVisible();
  expect(await statusWith(site, `clubs/${id}`, owner.key)).toBe(403);

  await page.reload();
  await expect(page.locator("#news")).toContainText("no longer works");
  const link = await linkOn(page).inputValue();
  expect(await statusWith(site, `clubs/${id}/markbook`, link.slice(-64))).toBe(200);

  await player.open("/");
  await player.panel("stats");
  await player.dialog.getByText("Export or import").click();
  const owned_clubs = [{ id, name: "Old", theme: null, ...owner }];
  const history = { format: "daydeck-history", version: 4, games: 0, months: {}, owned_clubs };
  await page.getByLabel("Import a file").setInputFiles(asFile("old.json", JSON.stringify(history)));
  await player.button("That was me").click();
  await page.getByText("You can manage").waitFor();
  await page.goto(`/club?id=${id}`);
  await expect(linkOn(page)).toHaveValue(link);
});

test("a change that is in doubt is settled before the key leaves the browser", async ({
  player,
  page,
  site,
}) => {
  const { id, owner } = await makeClub(site);
  await page.goto(`/club?id=${id}#${owner.key}`);
  await loseReply(page);
  await changeLink(player);
  await expect(page.getByText("may already have changed")).toBeVisible();
  const stop = async () => {
    await player.button("Stop managing on this browser").click();
    await player.button("Have you kept the link?").click();
  };

  await stop();
  await expect(page.locator("details").getByText("no longer works")).toBeInViewport();
  const key = (await linkOn(page).inputValue()).slice(-64);
  expect(await statusWith(site, `clubs/${id}/markbook`, key)).toBe(200);

  await stop();
  await expect(linkOn(page)).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(key);
});

test("a form holds its text while it waits, and tells of a failure after it is closed", async ({
  player,
  page,
  site,
}) => {
  const { id, owner } = await makeClub(site);
  await page.goto(`/club?id=${id}#${owner.key}`);
  await player.button("Rename club").click();
  const held = Promise.withResolvers();
  await page.route(`**/api/clubs/${id}`, held.resolve, { times: 1 });
  await page.getByLabel("Club name").fill("Yeer 7");
  await player.button("Rename").click();
  const route = await held.promise;
  await expect(page.getByLabel("Club name")).not.toBeEditable();

  await player.closePanel();
  await route.abort();
  await expect(player.dialog).toContainText("could not be reached");
});
