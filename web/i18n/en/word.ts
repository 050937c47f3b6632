import { figure, plural } from "../format.ts";

export const aGuessNeedsLetters = (length: number) => `A guess needs ${length} letters.`;
export const any = "Any";
export const anyNumberOfLetters = "Any number of letters";
export const bestGuess = "Best guess";
export const empty = "empty";
export const everyClueMustBeUsed = "Every clue must be used.";
export const findTheHiddenWord = "Find the hidden word in six guesses.";
export const findTheHiddenWordInSix =
  "Find the hidden word in six guesses. It fits the theme, but a guess can be any word.";
export const guessRow = (row: number) => `Guess ${row}`;
export const guesses = "Guesses";
export const hardMode = "Hard mode";
export const howEveryoneDidGuesses = "How everyone did: guesses";
export const inTheDictionary = "In the dictionary";
export const inTheRightPlace = "In the right place";
export const inTheWordBut = "In the word, but somewhere else";
export const inTheWordGame = "In the word game, each guess must use every letter found so far.";
export const itCouldHaveBeen = (words: string) => `It could have been: ${words}.`;
export const leftWords = (leftAfter: number) =>
  plural(leftAfter, {
    one: `left ${figure(leftAfter)} word`,
    other: `left ${figure(leftAfter)} words`,
  });
export const length = "Length";
export const lengthLetters = (length: number) => `${length} letters`;
export const lettersInEachWord =
  "Letters in each word of free play. The daily keeps its own length.";
export const lost = "Lost";
export const notInIt = "Not in the word";
export const notInTheWord = "Not in the word";
export const ofTheWordsThatDeals = (siteName: string) =>
  `Of the words that ${siteName} deals, the best guess leaves the fewest on average, judged on a sample of this large pool.`;
export const ofTheWordsThatDealsTheBest = (siteName: string) =>
  `Of the words that ${siteName} deals, the best guess leaves the fewest on average.`;
export const playAnother = "Play another";
export const possibleInTheTheme = "Possible in the theme";
export const reviewMyGuesses = "Review my guesses";
export const rightPlace = "Right spot";
export const sixGuessesAtYourFriends = "Six guesses at your friend’s word";
export const solved = "Solved";
export const theUsual = "The usual";
export const thisGameBeganWithItOff =
  "This game began with it off. A change applies from the next one.";
export const thisGameBeganWithItOnAChange =
  "This game began with it on. A change applies from the next one.";
export const word = "Word";
export const wordLength = "Word length";
export const wrongPlace = "Wrong spot";
export const youAlreadyTried = (word: string) => `You already tried ${word}.`;
export const yourGuesses = "Your guesses";
export const canYouFindMyWord = "Can you find my word?";
export const clueShownAtTheEnd = "Clue, shown at the end (optional)";
export const sixGuessesAtAWord = "Six guesses. The word fits the theme.";
export const yourWord = (shortest: number, longest: number) =>
  `Your word (${shortest} to ${longest} letters)`;
