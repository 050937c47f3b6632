import { figure, plural } from "../format.ts";

export const aGuessNeedsLetters = (length: number) => `Das Wort braucht ${length} Buchstaben.`;
export const any = "Egal";
export const anyNumberOfLetters = "Beliebig viele Buchstaben";
export const bestGuess = "Bester Versuch";
export const empty = "leer";
export const everyClueMustBeUsed = "Jeder Treffer muss verwendet werden.";
export const findTheHiddenWord = "Errate das Wort in sechs Versuchen.";
export const findTheHiddenWordInSix =
  "Errate das Wort in sechs Versuchen. Es passt zum Thema, aber du darfst jedes Wort versuchen.";
export const guessRow = (row: number) => `Versuch ${row}`;
export const guesses = "Versuche";
export const hardMode = "Profimodus";
export const howEveryoneDidGuesses = "Alle im Vergleich: Versuche";
export const inTheDictionary = "Im Wörterbuch";
export const inTheRightPlace = "An der richtigen Stelle";
export const inTheWordBut = "Im Wort, aber an anderer Stelle";
export const inTheWordGame =
  "In „Wort“ muss jeder Versuch alle bisher gefundenen Buchstaben enthalten.";
export const itCouldHaveBeen = (words: string) => `Möglich waren: ${words}.`;
export const leftWords = (leftAfter: number) =>
  plural(leftAfter, {
    one: `noch ${figure(leftAfter)} Wort`,
    other: `noch ${figure(leftAfter)} Wörter`,
  });
export const length = "Länge";
export const lengthLetters = (length: number) => `${length} Buchstaben`;
export const lettersInEachWord =
  "Buchstaben pro Wort im freien Spiel. Das Tagesrätsel behält seine Länge.";
export const lost = "Verloren";
export const notInIt = "Nicht im Wort";
export const notInTheWord = "Nicht im Wort";
export const ofTheWordsThatDeals = (siteName: string) =>
  `Der beste Versuch lässt von den Wörtern, die in ${siteName} vorkommen, im Schnitt die wenigsten übrig – wegen der großen Auswahl per Stichprobe geschätzt.`;
export const ofTheWordsThatDealsTheBest = (siteName: string) =>
  `Der beste Versuch lässt von den Wörtern, die in ${siteName} vorkommen, im Schnitt die wenigsten übrig.`;
export const playAnother = "Noch eins";
export const possibleInTheTheme = "Im Thema möglich";
export const reviewMyGuesses = "Versuche auswerten";
export const rightPlace = "Richtig";
export const sixGuessesAtYourFriends = "Sechs Versuche für das Wort, das dir geschickt wurde";
export const solved = "Gelöst";
export const theUsual = "Standard";
export const thisGameBeganWithItOff =
  "Bei Spielbeginn war er aus. Eine Änderung gilt ab dem nächsten Spiel.";
export const thisGameBeganWithItOnAChange =
  "Bei Spielbeginn war er an. Eine Änderung gilt ab dem nächsten Spiel.";
export const word = "Wort";
export const wordLength = "Wortlänge";
export const wrongPlace = "Falscher Platz";
export const youAlreadyTried = (word: string) => `${word} hast du schon versucht.`;
export const yourGuesses = "Deine Versuche";
export const canYouFindMyWord = "Errätst du mein Wort?";
export const clueShownAtTheEnd = "Hinweis, erscheint am Ende (optional)";
export const sixGuessesAtAWord = "Sechs Versuche. Das Wort passt zum Thema.";
export const yourWord = (shortest: number, longest: number) =>
  `Dein Wort (${shortest} bis ${longest} Buchstaben)`;
