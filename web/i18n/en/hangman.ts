import { plural } from "../format.ts";

export const aWrongLetterPops =
  "A wrong letter pops one of your six balloons. Lose them all, and you land in the puddle.";
export const blank = "blank";
export const fillInTheBlanks = "Fill in the blanks on six lives.";
export const fillInTheWord =
  "Fill in the word a letter at a time. A right letter appears everywhere it belongs.";
export const giveThisOneUp = "Give this one up?";
export const hangman = "Hangman";
export const hintCostsALife = "Hint (costs a life)";
export const howEveryoneDidLives = "How everyone did: lives lost";
export const isInIt = (capital: string) => `${capital} is in it`;
export const isNotInIt = (capital: string) => `${capital} is not in it`;
export const livesLeft = (left: number) =>
  plural(left, { one: `${left} life left`, other: `${left} lives left` });
export const livesLostNote = "Lives lost";
export const lost = "Lost";
export const newWord = "New word";
export const ofBalloonsStillUp = (left: number, lives: number) =>
  `${left} of ${lives} balloons still up`;
export const pickALetter = "Pick a letter";
export const sixBalloons = "Six balloons";
export const space = "space";
export const stuckAHintShows =
  "Stuck? A hint shows the clue for one life, as long as it isn’t your last.";
export const theWord = "The word";
export const theWordWas = (written: string) => `The word was “${written}”.`;
export const theWordWith = (spoken: string) => `The word: ${spoken}`;
export const tried = "Tried";
export const youGaveUp = "You gave up";
export const canYouFindMyWord = "Can you find my word?";
export const clueForTheHint = "Clue, for the hint (optional)";
export const yourWordOrPhrase = "Your word or phrase";
