import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { paperUsed, saveDeck } from "./teacher.js";

const WORDS = `otter heron stoat raven shrew badger beaver salmon trout eagle falcon weasel marten
  rabbit lizard turtle spider beetle hornet pigeon parrot donkey monkey walrus lobster oyster
  panther leopard ostrich pelican`.split(/\s+/);
const LINES = WORDS.map((word, place) => `${word}=the creature at number ${place + 1}`);

const choose = (page, label) => page.getByLabel("What to print").selectOption({ label });

test("the word list prints alone, black on white, and for its owner when study is off", async ({
  newPlayer,
  site,
}) => {
  const player = await newPlayer({ colorScheme: "dark" });
  const { page } = player;
  const deck = await saveDeck(site, LINES.slice(0, 25), { study: undefined });
  await page.goto(`/print?id=${deck.id}`);
  await expect(page.getByRole("alert")).toContainText("only they can print it");
  await page.goto(`/decks#${deck.id}.${deck.key}`);
  await expect(page.locator("article")).toHaveCount(1);
  await page.goto(`/deck?id=${deck.id}`);
  await player.link("Print").click();
  await expect(page.locator(".sheet .word")).toHaveText(WORDS.slice(0, 25));
  await audit(page, "the word list");

  await page.evaluate(() => {
    window.print = () => document.body.classList.add("printed");
  });
  await player.button("Print").click();
  await expect(page.locator(".printed")).toHaveCount(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("a:visible, button:visible, h1:visible")).toHaveCount(0);
  await expect(page.locator(".word").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "light");
  expect(await paperUsed(page)).toEqual([1, 1]);
});

test("a crossword of up to 25 chosen cards takes a page, and its key another", async ({
  page,
  site,
}) => {
  const deck = await saveDeck(site, LINES);
  await page.goto(`/print?id=${deck.id}`);
  await choose(page, "Crossword");
  const [puzzle, key] = ["Crossword", "Answer key"].map((name) =>
    page.getByRole("region", { name }),
  );
  await expect(key).toBeVisible();
  await page.getByText("Choose the cards").click();
  const boxes = page.getByRole("checkbox");
  const [reply] = await Promise.all([
    page.waitForResponse("**/worksheet"),
    boxes.evaluateAll((all) => {
      for (const box of all.slice(0, 26)) box.click();
    }),
  ]);
  await expect(page.locator("details")).toContainText("at most 25 cards");
  await expect(boxes.nth(25)).not.toBeChecked();
  const { grid, entries, left_out } = await reply.json();
  expect(entries.length + left_out.length).toBe(25);
  await expect(key.locator("li")).toHaveCount(entries.length);
  await audit(page, "the crossword");

  const letters = (sheet) =>
    sheet.locator(".grid").evaluate((table) => table.textContent.replace(/\d/g, ""));
  expect(await letters(puzzle)).toBe("");
  expect(await letters(key)).toBe(grid.join("").replaceAll("#", "").toUpperCase());
  for (const { id, row, column, clue, answer } of entries) {
    const number = id.slice(0, -1);
    expect(WORDS.slice(0, 25)).toContain(answer);
    await expect(puzzle.locator(".grid tr").nth(row).locator("td").nth(column)).toHaveText(number);
    const list = puzzle.locator(".clues > div").nth(id.endsWith("a") ? 0 : 1);
    await expect(list.locator(`li[value="${number}"]`)).toHaveText(`${clue} (${answer.length})`);
  }
  expect(await paperUsed(page)).toEqual([2, 2]);
  const printed = await letters(key);
  await page.reload();
  await expect.poll(() => letters(key)).toBe(printed);
});

test("a deck that makes no crossword says why", async ({ page, site }) => {
  const deck = await saveDeck(site, ["狗=dog", "猫=cat"]);
  const { detail } = (await site.post(`/api/decks/${deck.id}/worksheet`, { seed: "a" })).body;
  await page.goto(`/print?id=${deck.id}`);
  await choose(page, "Crossword");
  await expect(page.getByRole("alert")).toHaveText(detail);
});

test("a test, a matching sheet, a word search and spelling practice agree with their keys", async ({
  page,
  site,
}) => {
  const grouped = LINES.map((line, at) => `${line}=Week ${at < 15 ? 1 : 2}`);
  const deck = await saveDeck(site, ["word=meaning=group", ...grouped], { header: true });
  await page.goto(`/print?id=${deck.id}`);
  await page.getByText("Groups: all").click();
  await page.getByLabel("Week 1", { exact: true }).check();
  const words = WORDS.slice(0, 15);
  const wordOf = (meaning) => WORDS[meaning.match(/number (\d+)/)[1] - 1];
  async function texts(name, selector) {
    const found = page.getByRole("region", { name }).locator(selector);
    await found.first().waitFor();
    return found.allInnerTexts();
  }

  await choose(page, "Vocabulary test");
  const [a, b] = [
    (await texts("Test A", ".lines bdi")).map(wordOf),
    (await texts("Test B", ".lines bdi")).map(wordOf),
  ];
  expect(await texts("Answer key", "li")).toEqual([...a, ...b]);
  expect([a.toSorted(), b.toSorted()]).toEqual([words.toSorted(), words.toSorted()]);
  expect(a.filter((word, at) => word === b[at])).toEqual([]);
  expect(await paperUsed(page)).toEqual([3, 3]);

  await choose(page, "Matching");
  const meanings = await texts("Matching", ".lines td:last-child");
  for (const line of await texts("Answer key", "li"))
    expect(wordOf(meanings[line.charCodeAt(0) - 65])).toBe(line.slice(2));
  expect(await paperUsed(page)).toEqual([2, 2]);

  await choose(page, "Word search");
  await page.reload();
  const letters = await texts("Word search", ".grid td");
  await audit(page, "a word search");
  const size = Math.sqrt(letters.length);
  const isAt = (word, square, step) =>
    [...word.toUpperCase()].every((it, at) => letters[square + at * step] === it);
  const isHidden = (word) =>
    letters.some((_, square) =>
      [1, size, size + 1, 1 - size].some((step) => isAt(word, square, step)),
    );
  expect(await texts("Word search", "li")).toEqual(words.toSorted());
  expect(words.filter(isHidden)).toEqual(words);
  expect(await paperUsed(page)).toEqual([2, 2]);

  await choose(page, "Spelling practice");
  expect(await texts("Spelling practice", ".lines bdi")).toEqual(words);
  expect(await paperUsed(page)).toEqual([1, 1]);
});

test("a long list that is still being drawn prints whole", async ({ page, site }) => {
  const lines = Array.from({ length: 450 }, (_, place) => `word ${place}=meaning ${place}`);
  const deck = await saveDeck(site, lines);
  // With no frames, only its first piece is drawn.
  await page.addInitScript(() => Object.assign(window, { requestAnimationFrame() {} }));
  await page.goto(`/print?id=${deck.id}`);
  await expect(page.locator(".sheet .word")).toHaveCount(100);
  await page.pdf();
  await expect(page.locator(".sheet .word")).toHaveCount(450);
});
