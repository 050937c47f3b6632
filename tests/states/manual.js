// The states in the manual's pictures, whose words are everyday ones.
import { readFileSync } from "node:fs";
import { NOON, TODAY } from "../browser/today.js";
import { playedOut } from "../support/solving.js";
import { aClub, hasSeat, ownsClub } from "./clubs.js";
import { aDeck, ownsDeck, played, wins } from "./given.js";
import { aRoom, hostsRoom, started } from "./live.js";
import { click, does, fill, see } from "./steps.js";

const WORDS = readFileSync(
  new URL("../../scripts/package/starter/words.txt", import.meta.url),
  "utf8",
);
const GUESSES = ["stone", "cried", "wager"];
const FAMILY = { Gran: ["stone"], Dad: ["crane", "moist", "pluck"], Mum: ["audio", "stern"] };
const CLASS_SIZE = 24;
const TASKS = ["In the kitchen", "In the garden", "Weather"];
/** The cards that each pupil missed, in each task that they have done. */
const PUPILS = {
  Amara: [[], [12], []],
  Ben: [
    [2, 6],
    [12, 13],
  ],
  Chloe: [[6], [], [28]],
  Dev: [[2, 5, 6]],
};

async function chooseTwoTiles({ player }) {
  const { groups } = await player.peek();
  await player.choose(groups[2].tiles.slice(0, 2));
}

async function typeTwoRows({ player, page }) {
  await page.keyboard.type((await player.miniLetters()).slice(0, 11));
}

async function familyHasPlayed({ site, club }) {
  for (const [name, misses] of Object.entries(FAMILY)) {
    const moves = (peeked) => [...misses, ...wins(peeked)];
    await club.handIn(
      await club.join(name),
      await playedOut(site, { game: "word", date: TODAY }, moves),
    );
  }
}

async function aClassJoins({ room, host, sockets }) {
  await host.ask({ type: "set", given_names: true });
  const pupils = [];
  for (let count = 0; count < CLASS_SIZE; count++) pupils.push(await room.join());
  sockets.push(...pupils);
  await host.until(() => host.view.players === CLASS_SIZE);
  return { pupils };
}

/** One after another, so that their points differ. */
async function theClassAnswers({ site, pupils }) {
  for (const [place, pupil] of pupils.entries()) {
    await pupil.reaches("question", 1);
    await site.advance(300);
    await pupil.ask({ type: "answer", round: 1, option: Math.floor(Math.sqrt(place)) % 4 });
  }
  await site.setClock(NOON);
}

async function homeworkDone({ club, deck }) {
  const tasks = [];
  for (const title of TASKS) {
    const lesson = { theme: deck.id, groups: [title], title, due: TODAY };
    tasks.push(await club.must(club.owner, "POST", "/lessons", lesson));
  }
  for (const [name, done] of Object.entries(PUPILS)) {
    const pupil = await club.join(name);
    for (const [place, missed] of done.entries()) {
      const attempt = { id: crypto.randomUUID().replaceAll("-", "").slice(0, 24), missed };
      await club.must(pupil, "POST", `/tasks/${tasks[place].id}/results`, attempt);
    }
  }
}

function scrollToList({ page }) {
  return page.getByLabel("Or paste a list").evaluate((box) => {
    box.scrollTop = 0;
    box.parentElement.scrollIntoView();
  });
}

async function openFourthDate({ page }) {
  const date = page.locator(".date").nth(3);
  await date.locator("summary").first().click();
  await date.evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 14));
}

const wordWon = played("word", (peeked) => [...GUESSES, ...wins(peeked)]);
const groupsWon = played("groups", wins);
const words = [aDeck([WORDS], { name: "Everyday words", header: true }), ownsDeck];
const aClass = [...words, aClub("Class 4B"), ownsClub, homeworkDone];

export default {
  "three guesses": { given: [played("word", () => GUESSES)], at: "/", shows: ".tile[data-mark]" },
  "two groups found": {
    given: [wordWon, played("groups", (peeked) => wins(peeked).slice(0, 2))],
    at: "/groups",
    steps: [does("ready"), chooseTwoTiles],
    shows: ".word-tile",
  },
  "a mini, half done": {
    given: [wordWon, groupsWon],
    at: "/crossword",
    steps: [see(".square"), typeTwoRows],
    shows: ".square",
  },
  "a day with one game to go": {
    given: [wordWon, groupsWon, played("crossword", wins), played("hangman", wins)],
    at: "/hangman",
    steps: [see("#banner"), click("#day")],
    shows: "dialog .week span:not(:empty)",
  },
  "a family's club": {
    given: [aClub("Sunday table"), familyHasPlayed, hasSeat("Me")],
    at: "/club?id={club.id}",
    shows: ".club-results",
  },
  "a class's reveal": {
    given: [aRoom("travel"), aClassJoins, started, theClassAnswers, hostsRoom],
    at: "/live?room={room.code}",
    shows: ".leaders",
  },
  "everyday words, pasted": {
    at: "/decks",
    steps: [fill("Or paste a list", WORDS), fill("Name", "Everyday words"), scrollToList],
    shows: ".cards textarea",
  },
  "everyday words, saved": { given: words, at: "/deck?id={deck.id}", shows: "text=Host a round" },
  "everyday words, by date": {
    given: words,
    at: "/calendar?id={deck.id}",
    steps: [see(".date:last-child details"), openFourthDate],
    shows: ".date details[open]",
  },
  "a class's homework": { given: aClass, at: "/club?id={club.id}", shows: "a[href^='/markbook']" },
  "a class's markbook": { given: aClass, at: "/markbook?id={club.id}", shows: ".marks" },
};
