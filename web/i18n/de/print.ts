import { figure, plural, rich } from "../format.ts";

export const aCrosswordTakesAtMost = (mostChosen: number) =>
  `In ein Kreuzwort passen höchstens ${mostChosen} Karten. Wähle zuerst eine ab.`;
export const across = "Waagerecht";
export const answerKey = "Lösungen";
export const chooseTheCards = "Karten auswählen";
export const crossword = "Kreuzwort";
export const date = "Datum";
export const down = "Senkrecht";
export const didNotFit = (names: Node) => rich`Diese Wörter passten nicht ins Gitter: ${names}`;
export const makeAnother = "Neu erstellen";
export const name = "Name";
export const print = "Drucken";
export const thisDecksOwnerKeeps =
  "Die Karten dieser Wortliste sind verborgen. Drucken kann sie nur, wer sie verwaltet.";
export const tickUpToCards = (mostChosen: number) =>
  `Wähle bis zu ${mostChosen} Karten – oder keine, dann wird für dich gewählt.`;
export const whatToPrint = "Druckvorlage";
export const wordList = "Wortliste";
export const wordListCards = (cards: number) =>
  plural(cards, {
    one: `Wortliste · ${figure(cards)} Karte`,
    other: `Wortliste · ${figure(cards)} Karten`,
  });
export const aWordSearchNeeds = (shortest: number, longest: number) =>
  `Ein Suchsel braucht Wörter mit ${shortest} bis ${longest} Buchstaben.`;
export const firstTry = "1. Mal";
export const look = "Wort";
export const lookAtEachWord =
  "Sieh dir jedes Wort an, deck es ab, schreib es auf und kontrolliere es.";
export const matching = "Zuordnen";
export const matchingPart = (part: number, parts: number) => `Zuordnen, ${part} von ${parts}`;
export const ofChosen = (size: number, most: number) => `${size} von ${most} gewählt.`;
export const secondTry = "2. Mal";
export const someOfTheCards = (some: number, all: number) =>
  `Enthält ${figure(some)} von ${figure(all)} Karten, zufällig gewählt.`;
export const spellingPractice = "Rechtschreibübung";
export const spellingTest = "Wörterdiktat";
export const testA = "Test A";
export const testB = "Test B";
export const theWordsRun =
  "Die Wörter stehen waagerecht, senkrecht und diagonal, ohne Leerzeichen.";
export const thirdTry = "3. Mal";
export const thisNeedsMeanings = "Dieses Blatt braucht mindestens zwei Karten mit einer Bedeutung.";
export const vocabularyTest = "Vokabeltest";
export const wordSearch = "Suchsel";
export const writeTheLetter =
  "Schreib bei jedem Wort den Buchstaben der passenden Bedeutung ins Kästchen.";
