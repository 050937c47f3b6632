import { figure, plural } from "../format.ts";

export const aHintShowsTheChosen = (hintSeconds: number) =>
  `A hint shows the chosen square’s letter. Your result is your time, and in charts each hint adds ${hintSeconds} seconds.`;
export const across = "Across";
export const anEntryIsChecked =
  "An entry is checked as soon as it is full. A right one locks in. A wrong one is underlined, and costs nothing.";
export const blank = "blank";
export const blankNote = "Blank";
export const block = "Block";
export const crossword = "Crossword";
export const down = "Down";
export const entryLettersClue = (entry: string, clue: string, entry2: number, letters: string) =>
  `${entry}: ${clue}. ${entry2} letters: ${letters}.`;
export const fillASmallGrid = "Fill a small grid from its clues.";
export const fillTheGridFrom =
  "Fill the grid from the clues. Tap a square to choose it, and again to turn between across and down.";
export const gaveUp = "Gave up";
export const hereAreTheAnswers = "Here are the answers.";
export const hint = "Hint";
export const hintCount = (hints: number) =>
  plural(hints, { one: `${figure(hints)} hint`, other: `${figure(hints)} hints` });
export const hintNote = "hint";
export const howEveryoneDidMinutes = "How everyone did: minutes";
export const isNotRight = (entry: string) => `${entry} is not right.`;
export const isRight = (entry: string) => `${entry} is right.`;
export const minutes = "Minutes";
export const minutesOutcome = (outcome: string) => `Minutes: ${outcome}`;
export const missed = "missed";
export const n2To4 = "2 to 4";
export const n4To6 = "4 to 6";
export const n6To8 = "6 to 8";
export const n8To10 = "8 to 10";
export const newCrossword = "New crossword";
export const nextClue = "Next clue";
export const noHints = "No hints";
export const notRight = "not right";
export const numberAcross = (number: number) => `${number} Across`;
export const numberDown = (number: number) => `${number} Down`;
export const onAKeyboardArrows =
  "On a keyboard, arrows move, Space turns, Tab or Enter goes to the next clue, and ? is a hint.";
export const over10 = "Over 10";
export const placeOfEntry = (place: number, entry: number) => `${place} of ${entry}`;
export const previousClue = "Previous clue";
export const solved = "Solved!";
export const solvedNote = "solved";
export const solvedOfEntries = (solved: number, entries: number) => `${solved} of ${entries}`;
export const theLetterIs = (part: string) => `The letter is ${part}.`;
export const under2 = "Under 2";
export const wrong = "wrong";
export const youCanKeepWriting = "You can keep writing.";
