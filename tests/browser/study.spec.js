import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { editDeck, saveDeck } from "./teacher.js";

const SPANISH = ["el perro=dog", "el café=coffee", "la cima=top, peak", "correr=to run"];

async function study({ page, site }, lines = SPANISH, query = { language: "es" }) {
  const deck = await saveDeck(site, lines, query);
  await page.goto(`/study?id=${deck.id}`);
  return deck;
}

const prompt = (page) => page.locator(".face > .side span");
const directions = (page) => page.getByRole("group", { name: "Direction" }).getByRole("button");
const tally = (page) => page.locator(".tally span");

async function flip(player, grade) {
  await player.button("Show the answer").click();
  await player.button(grade).click();
}

/** Answers the card that is up, by keys alone, and goes on. */
async function write(page, asked, typed, verdict) {
  await expect(prompt(page)).toHaveText(asked);
  await page.keyboard.insertText(typed);
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toHaveText(verdict);
  await page.keyboard.press("Enter");
}

async function listed(player, standing) {
  await player.button("List").click();
  const rows = player.page.locator(`li:has([data-standing=${standing}])`);
  return rows.locator(".side + .side span").allTextContents();
}

test("flash cards bring a missed card back, and the rest when they are due", async ({
  player,
  page,
  site,
}) => {
  const deck = await saveDeck(site, SPANISH, { language: "es" });
  await page.goto(`/deck?id=${deck.id}`);
  await player.link("Study").click();
  await expect(page.locator(".face")).toHaveText("dog");
  await page.locator(".face").click();
  await expect(page.locator(".reverse span")).toHaveText("el perro");
  await audit(page, "a flash card");
  await player.button("Not yet").click();
  for (const asked of ["coffee", "top, peak", "to run", "dog"]) {
    await expect(prompt(page)).toHaveText(asked);
    await page.keyboard.type("\n\n");
  }
  await expect(page.locator(".face")).toContainText("3 of 4 cards right the first time.");
  await page.reload();
  await expect(page.locator(".face")).toContainText("The next review is tomorrow.");

  await player.setTime("2026-12-26T07:00Z");
  await page.locator("body").dispatchEvent("visibilitychange");
  await expect(prompt(page)).toHaveText("dog");
  await page.reload();
  await expect(tally(page)).toHaveText(["1 due", "3 learned"]);
  await expect(prompt(page)).toHaveText("dog");
  await directions(page).last().click();
  await page.reload();
  await expect(prompt(page)).toHaveText("el perro");
  await expect(tally(page)).toHaveText(["4 new"]);
});

test("typed answers are forgiven or corrected, in either direction", async ({ player, page }) => {
  await study(player, [...SPANISH, "sí=yes", "si=if"]);
  await player.button("Type").click();
  await write(page, "dog", "PERRO", "Right.");
  await write(page, "coffee", "el cafe", "Right, but mind the accent: el café");
  await page.keyboard.type("cimma\n");
  await expect(page.locator(".verdict")).toHaveText("Nearly. Check the spelling: cima");
  await expect(tally(page)).toHaveText(["1 weak", "3 new", "2 learned"]);
  await audit(page, "a near miss");
  await player.button("I was right").click();
  await write(page, "to run", "andar", "Not this time.");
  await write(page, "yes", "si", "Nearly. Check the spelling: sí");
  expect(await listed(player, "weak")).toEqual(["correr", "sí"]);
  await audit(page, "the list");

  await directions(page).last().click();
  await player.button("Type").click();
  await write(page, "el perro", "the dog", "Right.");
  await player.button("I don’t know").click();
  await player.button("Next").click();
  await write(page, "la cima", "peak", "Right.");
});

test("any script can be studied, and a card stays text", async ({ player, page }) => {
  const words = { peace: "שלום", dog: "狗", cat: "ねこ", water: "น้ำ", bold: "<b>x</b>" };
  const lines = Object.entries(words).map(([meaning, word]) => `${word}=${meaning}`);
  await study(player, lines, { html: false });
  await player.button("Type").click();
  for (const [meaning, word] of Object.entries(words)) await write(page, meaning, word, "Right.");
  await player.button("List").click();
  await expect(page.getByText("שלום")).toHaveCSS("direction", "rtl");
  await expect(page.getByText("<b>x</b>")).toBeVisible();

  await study(player, ["otter", "heron"], { separator: "none" });
  await expect(page.locator(".face")).toContainText("otter");
  await player.button("List").click();
  await expect(page.locator("li")).toHaveCount(2);
});

test("cards missed in games come first, through edits and on another device", async ({
  newPlayer,
  player,
  page,
  site,
}) => {
  const lines = ["otter=swimmer", "heron=wader", "stoat=hunter", "raven=croaker", "shrew=digger"];
  const deck = await saveDeck(site, lines, { language: "en" });
  const wordOf = (text) => lines.find((line) => line.split("=").includes(text)).split("=")[0];
  await player.open(`/hangman?theme=${deck.id}`);
  const missed = new Set([await player.answer()]);
  await player.giveUp();
  await player.open(`/quiz?theme=${deck.id}`);
  await player.button("Start").click();
  await expect(player.options).toHaveCount(4);
  missed.add(wordOf(await player.answer()));
  for (const place of lines.keys()) await player.pick(place > 0);
  await expect(player.banner).toBeVisible();

  const weak = async (learner = player) => {
    await learner.page.goto(`/study?id=${deck.id}`);
    return new Set(await listed(learner, "weak"));
  };
  expect(await weak()).toEqual(missed);
  await player.button("Flash cards").click();
  expect(missed).toContain(wordOf(await prompt(page).innerText()));

  const { cards } = (await site.get(`/api/decks/${deck.id}/study?page=0`)).body;
  const change = cards.map(({ id, front, back }) => ({ id, front, back: `a ${back}` }));
  await editDeck(site, deck, { change });
  expect(await weak()).toEqual(missed);
  await expect(page.getByText("a swimmer")).toBeVisible();
  const replaced = ["mole=a miner", ...change.map(({ front, back }) => `${front}=${back}`)];
  await saveDeck(site, replaced, { language: "en" }, deck);

  const other = await newPlayer();
  for (const each of [player, other]) {
    await each.open();
    await each.panel("stats");
    await each.dialog.getByText("Export or import").click();
  }
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    player.button("Save a file").click(),
  ]);
  await other.page.getByLabel("Import a file").setInputFiles(await file.path());
  await expect(other.dialog).toContainText("Your progress on 1 deck came too.");
  expect(await weak(other)).toEqual(missed);
});

test("a large deck is read whole, even if it is edited between two pages", async ({
  player,
  page,
  site,
}) => {
  const lines = Array.from({ length: 2500 }, (_, n) => `word ${n}=meaning ${n}`);
  const deck = await saveDeck(site, lines);
  const [first] = (await site.get(`/api/decks/${deck.id}/study?page=0`)).body.cards;
  const interrupt = async (route) => {
    await editDeck(site, deck, { change: [{ id: first.id, front: "édité", back: "edited" }] });
    await route.fallback();
  };
  await page.route(/study\?page=1$/, interrupt, { times: 1 });
  await page.goto(`/study?id=${deck.id}`);
  await expect(prompt(page)).toHaveText("edited");
  await expect(tally(page)).toHaveText(["2,500 new"]);
  await player.button("List").click();
  await player.button("Show more").click();
  await expect(page.locator("li")).toHaveCount(100);
  await page.getByLabel("Find a card").fill("Word 2499");
  await expect(page.locator("li")).toHaveText([/meaning 2499/]);
});

test("a word is spoken only by the device's own voice for its language", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.getVoices = () => window.voices ?? [];
    speechSynthesis.speak = ({ text, voice }) => {
      window.said = [text, voice.lang];
    };
  });
  const install = (...voices) =>
    page.evaluate((given) => {
      window.voices = given.map(([lang, localService]) => ({ lang, localService }));
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    }, voices);
  await study(player, ["rápido (adj.)=quick"]);
  await expect(directions(page)).toHaveText(["Meaning → Spanish", "Spanish → Meaning"]);
  await player.button("List").click();
  await expect(page.locator("[lang=es]")).toHaveText("rápido (adj.)");
  await install(["es-ES", false], ["en-US", true], ["est", true]);
  await expect(page.locator(".say")).toBeHidden();
  await install(["es-ES", false], ["es_MX", true]);
  await player.button("Say rápido (adj.)").click();
  expect(await page.evaluate(() => window.said)).toEqual(["rápido", "es_MX"]);
});

test("study is the owner's choice, and says so when progress can't be kept", async ({
  player,
  page,
  site,
}) => {
  const deck = await study(player);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  await flip(player, "Got it");
  await expect(page.locator(".warning")).toContainText("not being kept");

  await editDeck(site, deck, { study: false });
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("keeps its cards hidden");
  await page.route("**/api/**", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be reached");
  await page.unroute("**/api/**");
  await page.goto(`/deck?id=${deck.id}`);
  await expect(page.locator(".size")).toBeVisible();
  await expect(player.link("Study").or(player.link("Print"))).toHaveCount(0);
  await page.goto("/study?id=food");
  await expect(page.getByRole("alert")).toContainText("names no deck");
});

test("a deck's page says how many cards each game can use, and why one can't be played", async ({
  page,
  site,
}) => {
  const lines = ["otter=animal", "sea lion=animal", "polar bear=animal"];
  await page.goto(`/deck?id=${(await saveDeck(site, lines)).id}`);
  const game = (name) => page.getByRole("region", { name, exact: true });
  await expect(game("Word").locator(".warning")).toContainText("Only 1 of the 3 cards");
  await expect(game("Hangman")).toContainText("Uses all 3 cards.");
  await expect(game("Quiz")).toContainText("needs four different answers");
  await expect(game("Quiz").getByRole("link")).toHaveCount(0);
});

test("the cards of a crossword that was given up are weak", async ({ player, page, site }) => {
  const words = "otter heron stoat raven shrew badger beaver salmon trout eagle marten weasel";
  const lines = words.split(" ").map((word, place) => `${word}=creature ${place}`);
  const deck = await saveDeck(site, lines);
  await player.open(`/crossword?theme=${deck.id}`);
  await player.giveUp();
  const answers = (await player.view()).entries.map(({ answer }) => answer);
  expect(answers.length).toBeGreaterThan(2);
  await page.goto(`/study?id=${deck.id}`);
  expect((await listed(player, "weak")).sort()).toEqual(answers.sort());
});

test("a double tap answers one card, and gives away nothing of the next", async ({
  player,
  page,
}) => {
  await study(player);
  await player.button("Show the answer").dblclick();
  await expect(tally(page)).toHaveText(["4 new"]);
  await player.button("Got it").dblclick();
  await expect(page.locator(".face")).toHaveText("coffee");
  await player.button("Type").click();
  await player.button("I don’t know").dblclick();
  await expect(page.locator(".verdict")).toHaveText("Not this time.");
  await player.button("Next").dblclick();
  await expect(page.locator(".face")).toHaveText("top, peak");
  await expect(page.getByLabel("Your answer")).toBeFocused();
});

test("a slow connection doesn't hold up study, and its late news still counts", async ({
  player,
  page,
  site,
}) => {
  const deck = await study(player);
  const reopenSlowly = async () => {
    const release = await player.hold("**/api/decks/*");
    await page.reload();
    await expect(page.locator(".copy")).toContainText("The connection is slow");
    return release;
  };
  await expect(prompt(page)).toHaveText("dog");
  let release = await reopenSlowly();
  await player.button("Show the answer").click();
  release();
  await expect(page.locator(".copy")).toHaveCount(0);
  await expect(player.button("Got it")).toBeVisible();

  await saveDeck(site, ["el gato=cat"], { language: "es" }, deck);
  release = await reopenSlowly();
  await expect(prompt(page)).toHaveText("dog");
  release();
  await expect(prompt(page)).toHaveText("cat");

  await page.route("**/api/**", (route) => route.abort());
  await page.goto(`/deck?id=${deck.id}`);
  await expect(player.link("Study")).toBeVisible();
  await expect(player.link("Print")).toHaveCount(0);
});
