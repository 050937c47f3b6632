// Correcting cards in the table, before a deck is saved and after.
import { CARDS_PER_PART, EDIT_SPAN, EDITS_PER_PATCH } from "../../web/api/limits.ts";
import { expect, test } from "./fixtures.js";
import { asFile, Owner } from "./owner.js";

const RIVER = "otter - swimmer\nheron - wader\nstoat - hunter\ntrout - fish";

test("a preview is corrected, a skipped line rescued, and both outlive a new reading", async ({
  player,
  page,
}) => {
  const owner = await Owner.at(player);
  const list = "oter\tswimmer\nheron\twader\nmole\t\nstoat\thunter";
  await owner.pasted.fill(list);
  await owner.box("Front", 1).fill("  otter ");
  await owner.press("Remove card 2");
  await expect(page.locator(".skipped q")).toHaveText("mole");
  await owner.press("Make it a card: line 3");
  await expect(page.locator(".skipped")).toBeHidden();

  await expect(owner.box("Back", 4)).toBeFocused();
  await page.keyboard.insertText("x".repeat(1001));
  await owner.press("Save the deck");
  await expect(owner.bar).toContainText("The back of card 4 is longer than 1,000 characters");
  await expect(owner.box("Back", 4)).toBeFocused();
  await owner.box("Back", 4).fill("digger");

  await owner.box("Front", 4).fill(" ");
  await owner.press("Save the deck");
  await expect(owner.bar).toContainText("The front of card 4 is empty");
  await page.keyboard.type("mole");

  await owner.pasted.fill(`${list}\ntrout\tfish`);
  await owner.expectCards("otter/swimmer", "stoat/hunter", "trout/fish", "mole/digger");
  await owner.press("Put back card 2");
  await owner.press("Remove card 3");
  await owner.press("Swap the sides");
  const swapped = ["swimmer/otter", "wader/heron", "fish/trout", "digger/mole"];
  expect(await owner.stored(await owner.save())).toEqual(swapped);
});

test("a deck is typed in from nothing by keyboard, and its first daily is #1", async ({
  newPlayer,
}) => {
  // It is already tomorrow in UTC, and the day after is about to open.
  const player = await newPlayer({ timezoneId: "Pacific/Honolulu", now: "2026-12-26T09:00:00Z" });
  const owner = await Owner.at(player);
  await player.button("Or type cards in one by one").press("Enter");
  await player.page.keyboard.type("otter\nswimmer\nheron\nwader\n");
  await expect(owner.box("Front", 3)).toBeFocused();
  await player.page.keyboard.press("ArrowUp");
  await expect(owner.box("Front", 2)).toBeFocused();
  await owner.name.fill("River");
  await owner.name.press("Enter");
  const deck = await owner.saved();
  expect(await owner.stored(deck)).toEqual(["otter/swimmer", "heron/wader"]);
  await player.open(`/?theme=${deck.id}`);
  await expect(player.caption).toContainText(/^#1\b/);

  const east = await newPlayer({ timezoneId: "Pacific/Kiritimati", now: "2026-12-26T10:30:00Z" });
  await east.open(`/?theme=${(await (await Owner.at(east)).saveList(RIVER)).id}`);
  await expect(east.caption).toContainText(/^#1\b/);
});

test("10,000 cards go up in parts across a dropped connection, are edited, and read back", async ({
  player,
  page,
}) => {
  test.slow();
  const owner = await Owner.at(player);
  const odd = [`=1+1`, `'quoted, "twice"'`, "<b>", "{{c1::not a cloze}}", "# 1. x"];
  const cards = Array.from({ length: 10_000 }, (_, n) => [
    `Café ${n}`,
    `${odd[n % odd.length]} ${"long ".repeat(42)}${n}`,
    `Unit ${n % 3}`,
  ]);
  const csv = [["front", "back", "group"], ...cards].map((cells) =>
    cells.map((cell) => `"${cell.replaceAll('"', '""').replace(/^=/, "'=")}"`).join(),
  );
  const file = Buffer.from(`\ufeff${csv.join("\r\n")}\r\n`);
  expect(file.length).toBeGreaterThan(2 * 1024 * 1024);
  const sent = [];
  page.on("request", (request) => request.postData() && sent.push(request.postDataJSON()));
  await owner.choose(asFile("big.csv", file));
  await expect(page.getByRole("heading", { name: "10,000 cards in big.csv" })).toBeVisible();
  await expect(page.locator(".cards tbody")).toHaveCount(20);
  await owner.press("Later cards");
  await expect(owner.box("Front", 21)).toHaveValue("Café 20");
  // A page that is far away takes two choices.
  for (const label of ["7001–7020", "7381–7400"])
    await page.locator(".cards + .pager select").selectOption({ label });
  await expect(owner.box("Front", 7381)).toHaveValue("Café 7380");
  await owner.press("Later cards");
  await expect(owner.box("Front", 7401)).toBeInViewport();
  await page.getByLabel("Search the cards").fill("cafe 2222");
  await owner.press("Show all");
  await expect(owner.box("Front", 2223)).toBeFocused();

  await page.route("**/api/uploads/*/cards", (route) =>
    route.request().postDataJSON().from < 5000 ? route.fallback() : route.abort(),
  );
  await owner.press("Save the deck");
  await expect(owner.bar).toContainText("could not be reached");
  const done = await page.getByRole("progressbar").evaluate((bar) => bar.value);
  expect(done).toBeGreaterThanOrEqual(5000);
  await page.unroute("**/api/uploads/*/cards");
  await page.reload();
  const before = sent.length;
  const deck = await owner.save();
  expect(sent.slice(before).find((body) => "from" in body).from).toBe(done);
  const inColumns = file.toString().replaceAll('","', '"\t"');
  expect((await owner.download()).toString("utf16le") === inColumns).toBe(true);

  await owner.press("Edit cards");
  await page.getByLabel("Search the cards").fill("CAFE 987");
  await expect(page.getByText("11 cards found")).toBeVisible();
  await owner.box("Front", 988).fill("otter");
  for (let number = 9871; number <= 9880; number++) await owner.press(`Remove card ${number}`);
  await owner.press("Add a card");
  await page.keyboard.type("heron\nwader");
  await owner.saveChanges();
  cards[987][0] = "otter";
  cards.splice(9870, 10);
  const expected = [...cards.map((card) => card.join("/")), "heron/wader/Unit 0"];
  expect((await owner.stored(deck)).join("\n") === expected.join("\n")).toBe(true);
  for (const { cards = [], change = [], remove = [] } of sent) {
    expect(cards.length).toBeLessThanOrEqual(CARDS_PER_PART);
    expect(change.length + remove.length).toBeLessThanOrEqual(EDITS_PER_PATCH);
    const ids = [...change.map(({ id }) => id), ...remove];
    expect(Math.max(...ids) - Math.min(...ids)).toBeLessThan(EDIT_SPAN);
  }
});

test("a card is pinned as a coming day's word, and unpinned", async ({ player, page }) => {
  const owner = await Owner.at(player);
  const deck = await owner.saveList(`${RIVER}\nwater vole - river rodent`);
  await owner.press("Edit cards");
  await owner.press("Pin card 5");
  // At noon UTC on the 25th, the 26th has opened.
  await expect(page.getByLabel("Date")).toHaveValue("2026-12-27");
  await owner.press("Pin it");
  await expect(player.dialog).toContainText("can't be the word daily");
  await player.dialog.getByLabel("Game").selectOption("hangman");
  await owner.press("Pin it");
  for (const number of [2, 3]) {
    await expect(page.locator("dialog")).toHaveCount(0);
    await owner.press(`Pin card ${number}`);
    if (number === 3) await expect(player.dialog).toContainText("It replaces “heron”");
    await owner.press("Pin it");
  }
  await expect(page.locator(".pins li")).toContainText(["Word: stoat", "Hangman: water vole"]);
  await owner.press("Unpin Sun, Dec 27, Hangman");
  await expect(page.locator(".pins li")).toHaveCount(1);
  await page.reload();
  await owner.press("Edit cards");
  await expect(page.locator(".pins li")).toContainText(["Word: stoat"]);

  await player.setTime("2026-12-27T12:00:00Z");
  await player.open(`/?theme=${deck.id}`);
  expect(await player.answer()).toBe("stoat");
});

test("two browsers merge their edits, are asked about a clash, and hear of a deletion", async ({
  player,
  newPlayer,
}) => {
  const home = await Owner.at(player);
  const deck = await home.saveList(RIVER);
  const school = await Owner.at(await newPlayer(), deck.link);
  for (const owner of [home, school]) {
    await owner.press("Edit cards");
    await owner.box("Front", 1).waitFor();
  }
  await home.box("Back", 1).fill("playful swimmer");
  await home.box("Back", 2).fill("tall wader");
  await home.box("Back", 3).fill("small hunter");
  await home.name.fill("River");
  await home.saveChanges();
  await school.box("Front", 1).fill("sea otter");
  await school.box("Back", 2).fill("grey bird");
  await school.box("Back", 3).fill("ermine");
  await school.press("Save the changes");
  await expect(school.bar).toContainText("also changed elsewhere");
  await school.expectCards("heron/grey bird", "stoat/ermine");
  await expect(school.page.locator(".clash").first()).toContainText("heron – tall wader");
  await school.player.button("Use that").first().click();
  await school.saveChanges();
  const merged = ["sea otter/playful swimmer", "heron/tall wader", "stoat/ermine", "trout/fish"];
  expect(await school.stored(deck)).toEqual(merged);
  await expect(school.page.locator("article h3")).toHaveText("River");

  // A replacement asks first, and doesn't undo a rename.
  await school.press("Replace cards");
  await school.pasted.fill("sheep - wool");
  await home.name.fill("Riverbank");
  await home.saveChanges();
  await school.press("Replace the cards");
  await expect(school.bar).toContainText("changed elsewhere after you began");
  expect(await school.stored(deck)).toEqual(merged);
  await school.press("Replace them anyway");
  await expect(school.news).toContainText("replaced");
  await expect(school.page.locator("article h3")).toHaveText("Riverbank");
  expect(await school.stored(deck)).toEqual(["sheep/wool"]);

  await home.box("Back", 4).fill("spotted fish");
  await school.press("Delete");
  await school.press("Really delete?");
  await expect(school.news).toContainText("Deleted");
  await home.page.reload();
  await expect(home.news).toHaveText("Riverbank was deleted elsewhere.");
  await expect(home.page.locator("article")).toHaveCount(0);
  await home.press("Save the changes");
  await home.press("Keep these cards as a new deck");
  expect(await home.stored(await home.save())).toContain("trout/spotted fish");
});
