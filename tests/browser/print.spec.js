import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { saveDeck } from "./teacher.js";

const WORDS = `otter heron stoat raven shrew badger beaver salmon trout eagle falcon weasel marten
  rabbit lizard turtle spider beetle hornet pigeon parrot donkey monkey walrus lobster oyster
  panther leopard ostrich pelican`.split(/\s+/);
const LINES = WORDS.map((word, place) => `${word}=the creature at number ${place + 1}`);

/** How many pieces of A4 and of Letter the page takes. */
async function paperUsed(page) {
  const counts = [];
  for (const format of ["A4", "Letter"]) {
    const pdf = await page.pdf({ format });
    counts.push(pdf.toString("latin1").match(/\/Type \/Page\b/g).length);
  }
  return counts;
}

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
