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
export const aWordSearchNeeds = (shortest: number, longest: number) =>
  `A word search needs words of ${shortest} to ${longest} letters.`;
export const firstTry = "First try";
export const look = "Look";
export const lookAtEachWord = "Look at each word, cover it, write it, and then check it.";
export const matching = "Matching";
export const matchingPart = (part: number, parts: number) => `Matching, ${part} of ${parts}`;
export const ofChosen = (size: number, most: number) => `${size} of ${most} chosen.`;
export const secondTry = "Second try";
export const someOfTheCards = (some: number, all: number) =>
  `This has ${figure(some)} of the ${figure(all)} cards, picked at random.`;
export const spellingPractice = "Spelling practice";
export const spellingTest = "Spelling test";
export const testA = "Test A";
export const testB = "Test B";
export const theWordsRun = "The words run across, down and diagonally, with no spaces.";
export const thirdTry = "Third try";
export const thisNeedsMeanings = "This sheet needs at least two cards that have a meaning.";
export const vocabularyTest = "Vocabulary test";
export const wordSearch = "Word search";
export const writeTheLetter = "Write the letter of each word’s meaning in its box.";
