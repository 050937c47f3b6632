// What an owner has chosen outlasts a new file and new cards, and a key can be taken off a browser.
import { expect, test } from "./fixtures.js";
import { asFile, Owner } from "./owner.js";
import { editDeck } from "./teacher.js";

const RIVER = "otter - swimmer\nheron - wader\nstoat - hunter\ntrout - fish";
const pinsOf = async (site, { id, key }) =>
  (await site.get(`/api/decks/${id}/cards`, { authorization: `Bearer ${key}` })).body.pins.map(
    ({ date }) => date,
  );

async function pinnedDeck(player, site) {
  const owner = await Owner.at(player);
  const deck = await owner.saveList(RIVER);
  await editDeck(site, deck, {
    pin: [1, 2].map((id) => ({ date: `2027-02-0${id}`, game: "word", id })),
  });
  return [owner, deck];
}

test("another file keeps study off and a typed name, and replaces a name that it gave", async ({
  player,
  page,
  site,
}) => {
  const owner = await Owner.at(player);
  await owner.choose(asFile("one.txt", RIVER));
  await page.getByLabel("Let players study").uncheck();
  await owner.choose(asFile("two.txt", RIVER));
  await expect(owner.name).toHaveValue("two");
  await owner.name.fill("Friday’s test");
  await owner.choose(asFile("three.txt", `${RIVER}\nmole - digger`));
  await expect(page.locator("#editor")).toContainText("5 cards in three.txt");
  const { id } = await owner.save();
  expect((await site.get(`/api/decks/${id}`)).body).toMatchObject({
    name: "Friday’s test",
    study: false,
  });
});

test("a correction that unfits a pinned card says so, and takes it off the list", async ({
  player,
  page,
  site,
}) => {
  const [owner, deck] = await pinnedDeck(player, site);
  await owner.press("Edit cards");
  await owner.box("Front", 1).fill("sea otter");
  await owner.saveChanges();
  await expect(owner.bar).toContainText("“sea otter” is no longer pinned as Word");
  await expect(page.locator(".pins li")).toContainText(["heron"]);

  await page.getByLabel("Language").selectOption("de");
  await expect(page.locator("#editor")).toContainText(
    "homework that is set on it will be withdrawn",
  );
  await owner.saveChanges();
  expect(await pinsOf(site, deck)).toEqual(["2027-02-02"]);
});

test("new cards keep the pins of those that stay, and name the others first", async ({
  player,
  page,
  site,
}) => {
  const [owner, deck] = await pinnedDeck(player, site);
  await owner.press("Replace cards");
  await expect(page.locator("#editor h2")).toContainText("New cards");
  await owner.pasted.fill("mole - digger\nvole - nibbler\nheron - tall wader\ntrout - fish");
  await expect(page.locator("#editor .warning")).toContainText([
    /will be withdrawn/,
    /“otter” is pinned.*unpinned/,
  ]);
  await owner.press("Replace the cards");
  await expect(owner.news).toContainText("“otter” is no longer pinned");
  expect(await pinsOf(site, deck)).toEqual(["2027-02-02"]);
});

test("a browser that stops managing a deck keeps its key nowhere", async ({
  player,
  page,
  site,
}) => {
  const [owner, { id, key }] = await pinnedDeck(player, site);
  await owner.press("Edit cards");
  await owner.box("Back", 1).fill("unsaved work");
  await owner.press("Stop managing on this browser");
  await owner.press("Have you kept the link?");
  await expect(owner.news).toContainText("no longer manages");
  expect(JSON.stringify(await page.context().storageState({ indexedDB: true }))).not.toContain(key);
  await owner.press("Continue");
  await expect(owner.box("Back", 1)).toHaveValue("unsaved work");
  expect((await site.get(`/api/decks/${id}`)).status).toBe(200);
});
