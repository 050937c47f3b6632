// Studying a deck, and printing it.
import { aDeck, GROUPED_CARDS, LONG, MORE_CARDS, unreachable } from "./given.js";
import { press, reload, see } from "./steps.js";

const studying = { given: [aDeck(MORE_CARDS)], at: "/study?id={deck.id}" };
const spellings = aDeck([LONG, "because"], { separator: "none" });

function printing(kind, shows, deck = aDeck(MORE_CARDS)) {
  const choose = ({ page }) => page.locator(".controls select").selectOption(kind);
  return { given: [deck], at: "/print?id={deck.id}", steps: [choose], shows };
}

export default {
  "a flash card, face down": { ...studying, shows: "text=Show the answer" },
  "a flash card": { ...studying, steps: [press("Show the answer")], shows: "text=Got it" },
  "an answer to type": { ...studying, steps: [press("Type")], shows: "text=I don’t know" },
  "a typed answer": {
    ...studying,
    steps: [press("Type"), press("I don’t know")],
    shows: "button:text-is('Next')",
  },
  "the cards to study": { ...studying, steps: [press("List")], shows: "#content li" },
  "study, all done": {
    ...studying,
    given: [aDeck(MORE_CARDS.slice(0, 1))],
    steps: [press("Show the answer"), press("Got it")],
    shows: "text=All done for today",
  },
  "spellings to study": { ...studying, given: [spellings], shows: "text=Cover it" },
  "study, by group": {
    ...studying,
    given: [aDeck(GROUPED_CARDS, { header: true })],
    shows: "#content summary",
  },
  "study, offline": {
    ...studying,
    steps: [see("text=Show the answer"), unreachable(), reload],
    shows: "text=There is no connection",
  },
  "a deck that can't be studied": {
    ...studying,
    given: [aDeck(MORE_CARDS, { study: false })],
    shows: ".error",
  },

  "a word list to print": { ...studying, at: "/print?id={deck.id}", shows: ".sheet" },
  "a test to print": printing("test", ".test"),
  "matching to print": printing("matching", ".matching"),
  "a word search to print": printing("search", ".search"),
  "spelling practice to print": printing("practice", ".practice"),
  "a crossword to print": printing("crossword", ".clues"),
  "a deck that can't be printed": {
    given: [aDeck(MORE_CARDS, { study: false })],
    at: "/print?id={deck.id}",
    shows: ".error",
  },
};
