import { figure, plural } from "../format.ts";

export const across = "Across";
export const blank = "blank";
export const blankNote = "Blank";
export const block = "Block";
export const crossword = "Crossword";
export const down = "Down";
export const entryLettersClue = (entry: string, clue: string, entry2: number, letters: string) =>
  `${entry}: ${clue}. ${entry2} letters: ${letters}.`;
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
export const missed = "missed";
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
export const wrong = "wrong";
export const youCanKeepWriting = "You can keep writing.";
export const allRightSoFar = "All right so far.";
export const check = "Check";
export const checkAndHint = (seconds: number) =>
  `Check marks your wrong letters, and Hint shows one square. Each costs 3 of the day’s points, and adds ${seconds} seconds in charts.`;
export const checkAsIGo = "Check as I go";
export const checkAsIGoOnOpenGrids = "Check as I go on open grids";
export const checkCount = (checks: number) =>
  plural(checks, { one: `${figure(checks)} check`, other: `${figure(checks)} checks` });
export const clues = "Clues";
export const eachWrongEntryCosts =
  "In the mini crossword, judge each entry once it is full. A wrong one costs as a check does.";
export const fillASmallGrid = "Fill a small grid from its clues.";
export const fromTo = (from: number, to: number) => `${from} to ${to}`;
export const notQuite = "Not quite";
export const chooseASquare = "Choose the square to reveal.";
export const nothingToCheck = "Write some letters first.";
export const onDecksAndOtherThemes =
  "The same for the larger crosswords of decks and other themes, where it is free.";
export const overTenMinutes = "Over 10 min";
export const theGridIsJudged =
  "The mini is judged once every square is full. On the open grids of decks and other themes, each entry is judged as you go. Settings can change either.";
export const under1 = "Under 1";
export const underMinutes = (minutes: number) => `Under ${minutes} min`;
export const wrongLetters = (count: number) =>
  plural(count, {
    one: `${figure(count)} letter is wrong.`,
    other: `${figure(count)} letters are wrong.`,
  });
