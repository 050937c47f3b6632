// The five games: new, in play and ended.
import { TODAY } from "../browser/today.js";
import {
  aDeck,
  givesUp,
  LONG,
  MORE_CARDS,
  played,
  stored,
  streak,
  unreachable,
  wins,
} from "./given.js";
import { does, holdStill, press, see, type } from "./steps.js";

const LONG_WRONG = ["abstract", "accident", "activity", "addition", "although", "anything"];
const READY = "#name:not(:empty)";
/** The result card comes in parts, of which this is the last. */
const ENDED = ["#banner", ".result > div:last-child .quiet"];

function aChallenge(game, word, clue = LONG) {
  return async ({ site }) => ({
    link: (await site.post("/api/challenges", { game, word, clue })).body,
  });
}

/** Enough of them for the chart of how everyone did. */
async function othersHavePlayed({ site }) {
  for (let player = 0; player < 5; player++) {
    const { token } = (await site.post("/api/games", { game: "word", date: TODAY })).body;
    await site.post("/api/moves", { token, move: "give_up" });
  }
  await site.settle();
}

async function hintAndMistake({ player, page }) {
  const [first, second] = await player.entries();
  await page.keyboard.type(`${first.answer}?`);
  await page.locator(".square[data-state=hint]").waitFor();
  await player.move(() => page.keyboard.type("z".repeat(second.length)));
}

async function goOffline({ page }) {
  await page.context().setOffline(true);
}

const twoGuesses = played("word", () => ["irate", "sound"]);
const wonInThree = played("word", (peeked) => ["irate", "sound", ...wins(peeked)]);
/** Each takes three tiles of one group and one of another. */
const nearMisses = ({ groups: [{ tiles }, other] }) =>
  other.tiles.map((tile) => [...tiles.slice(1), tile].join());
const started = [press("Start"), see(".option")];

export default {
  "word game": { at: "/", shows: READY, panels: "all" },
  "word game, with a move to retry": {
    given: [twoGuesses, unreachable("**/api/moves")],
    at: "/",
    steps: [does("ready"), type("fuzzy\n")],
    shows: ".standing .button",
  },
  "word game, with a word refused": {
    at: "/",
    steps: [does("ready"), holdStill, type("qqqqq\n")],
    shows: "#notice :text-matches('.')",
  },
  "word game, won": {
    given: [othersHavePlayed, wonInThree],
    at: "/",
    shows: [...ENDED, ".chart"],
    panels: "all",
  },
  "word game, in high contrast": {
    given: [stored({ settings: { contrast: true } }), othersHavePlayed, wonInThree],
    at: "/",
    shows: [...ENDED, ".chart", "html.contrast"],
  },
  "word game, in Spanish": {
    given: [stored({ settings: { puzzles: "es" } })],
    at: "/",
    shows: ".key:text-is('Ñ')",
  },
  "word game in free play": {
    given: [streak(1)],
    at: "/?free=1&length=8&theme=mixed",
    shows: READY,
    panels: "all",
  },
  "word challenge": {
    given: [aChallenge("word", "absolute")],
    at: "/?challenge={link.challenge}",
    shows: READY,
  },
  "word challenge, lost": {
    given: [aChallenge("word", "absolute")],
    at: "/?challenge={link.challenge}",
    steps: [does("ready"), does("guess", ...LONG_WRONG)],
    shows: ".result",
  },

  groups: {
    given: [streak(1), played("groups", (peeked) => wins(peeked).slice(0, 1))],
    at: "/groups",
    shows: ".word-tile",
    panels: "all",
  },
  "groups, solved": { given: [played("groups", wins)], at: "/groups", shows: "#banner" },
  "groups, lost": { given: [played("groups", nearMisses)], at: "/groups", shows: "#banner" },
  "groups, given up": {
    given: [played("groups", (peeked) => [wins(peeked)[0], "give_up"])],
    at: "/groups",
    shows: "#banner",
    panels: "all",
  },

  hangman: { given: [streak(1)], at: "/hangman", shows: READY, panels: "all" },
  "hangman with a long word": {
    given: [aChallenge("hangman", "uncharacteristically")],
    at: "/hangman?challenge={link.challenge}",
    shows: READY,
  },
  "hangman with a long hint": {
    given: [aChallenge("hangman", "uncharacteristically")],
    at: "/hangman?challenge={link.challenge}",
    steps: [does("ready"), does("tryLetters", "az"), press("Hint (costs a life)")],
    shows: `text=${LONG}`,
  },
  "hangman with two words": {
    given: [aChallenge("hangman", "ice cream")],
    at: "/hangman?challenge={link.challenge}",
    steps: [does("ready"), does("tryLetters", "ez")],
    shows: READY,
  },
  "hangman, won": { given: [played("hangman", wins)], at: "/hangman", shows: "#banner" },
  "hangman, given up": {
    given: [aChallenge("hangman", "uncharacteristically")],
    at: "/hangman?challenge={link.challenge}",
    steps: [press("Hint (costs a life)"), see(`text=${LONG}`), does("giveUp")],
    shows: "#banner",
    panels: "all",
  },

  "quiz, at its start": { given: [streak(1)], at: "/quiz", shows: READY, panels: "all" },
  "quiz in free play": { at: "/quiz?free=1", shows: "button:text-is('Start')" },
  "quiz, timed": { at: "/quiz", steps: started, shows: ".clock" },
  "quiz, offline": { at: "/quiz", steps: [...started, goOffline], shows: ".verdict:not(:empty)" },
  "quiz, with a verdict": {
    at: "/quiz",
    steps: [...started, holdStill, does("pick", false)],
    shows: ".verdict:has-text('Wrong')",
  },
  "quiz of long cards": {
    given: [aDeck()],
    at: "/quiz?theme={deck.id}",
    steps: started,
    shows: ".option",
  },
  "quiz, given up": {
    given: [aDeck()],
    at: "/quiz?theme={deck.id}",
    steps: [...started, does("pick", false), does("pick", true), does("giveUp")],
    shows: "#banner",
    panels: "all",
  },

  "a mini": { given: [streak(1)], at: "/crossword", shows: ".square", panels: "all" },
  "a mini's clues": {
    at: "/crossword",
    steps: [does("ready"), press("Clues")],
    shows: ".listing[aria-expanded=true]",
  },
  "a mini, solved": {
    given: [played("crossword", wins)],
    at: "/crossword",
    shows: ["#banner", ".result"],
    panels: "all",
  },
  "a mini, given up": { given: [played("crossword", givesUp)], at: "/crossword", shows: "#banner" },
  "an open crossword": { at: "/crossword?theme=sea", shows: ".square" },
  "an open crossword, with a hint and a mistake": {
    at: "/crossword?theme=sea",
    steps: [see(".square"), hintAndMistake],
    shows: ".square[data-state=wrong]",
  },
  "crossword, given up": {
    at: "/crossword?theme=sea",
    steps: [does("giveUp")],
    shows: "#banner",
  },
  "crossword of long clues": {
    given: [aDeck(MORE_CARDS)],
    at: "/crossword?theme={deck.id}",
    shows: ".square",
  },
};
