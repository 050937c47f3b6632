import { figure, plural, rich } from "../format.ts";

export const aCrosswordTakesAtMost = (mostChosen: number) =>
  `A crossword takes at most ${mostChosen} cards. Untick one first.`;
export const across = "Across";
export const answerKey = "Answer key";
export const chooseTheCards = "Choose the cards";
export const crossword = "Crossword";
export const date = "Date";
export const down = "Down";
export const didNotFit = (names: Node) => rich`These words didn’t fit the grid: ${names}`;
export const makeAnother = "Make another";
export const name = "Name";
export const ofChosenMakeAnother = (size: number, mostChosen: number) =>
  `${size} of ${mostChosen} chosen. “Make another” uses them.`;
export const print = "Print";
export const thisDecksOwnerKeeps =
  "This deck’s owner keeps its cards hidden, so only they can print it.";
export const tickUpToCards = (mostChosen: number) =>
  `Tick up to ${mostChosen} cards, or none to have them picked for you.`;
export const whatToPrint = "What to print";
export const wordList = "Word list";
export const wordListCards = (cards: number) =>
  plural(cards, {
    one: `Word list · ${figure(cards)} card`,
    other: `Word list · ${figure(cards)} cards`,
  });
