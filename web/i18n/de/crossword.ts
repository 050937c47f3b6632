import { figure, plural } from "../format.ts";

export const across = "Waagerecht";
export const blank = "leer";
export const blankNote = "Leer";
export const block = "Sperrfeld";
export const crossword = "Kreuzwort";
export const down = "Senkrecht";
export const entryLettersClue = (entry: string, clue: string, entry2: number, letters: string) =>
  `${entry}: ${clue}. ${entry2} Buchstaben: ${letters}.`;
export const fillTheGridFrom =
  "Fülle das Gitter anhand der Hinweise. Tippe auf ein Feld, um es zu wählen, und noch einmal, um zwischen waagerecht und senkrecht zu wechseln.";
export const gaveUp = "Aufgegeben";
export const hereAreTheAnswers = "Hier ist die Lösung.";
export const hint = "Tipp";
export const hintCount = (hints: number) =>
  plural(hints, { one: `${figure(hints)} Tipp`, other: `${figure(hints)} Tipps` });
export const hintNote = "Tipp";
export const howEveryoneDidMinutes = "Alle im Vergleich: Minuten";
export const isNotRight = (entry: string) => `${entry} stimmt nicht.`;
export const isRight = (entry: string) => `${entry} stimmt.`;
export const minutes = "Minuten";
export const missed = "nicht gelöst";
export const newCrossword = "Neues Kreuzwort";
export const nextClue = "Nächster Hinweis";
export const noHints = "Keine Tipps";
export const notRight = "nicht richtig";
export const numberAcross = (number: number) => `${number} waagerecht`;
export const numberDown = (number: number) => `${number} senkrecht`;
export const onAKeyboardArrows =
  "Mit Tastatur: Die Pfeiltasten wechseln das Feld, die Leertaste die Richtung. Tab oder Enter springt zum nächsten Hinweis, ? gibt einen Tipp.";
export const over10 = "Über 10";
export const placeOfEntry = (place: number, entry: number) => `${place} von ${entry}`;
export const previousClue = "Vorheriger Hinweis";
export const solved = "Gelöst!";
export const solvedNote = "gelöst";
export const solvedOfEntries = (solved: number, entries: number) => `${solved} von ${entries}`;
export const theLetterIs = (part: string) => `Der Buchstabe ist ${part}.`;
export const wrong = "falsch";
export const youCanKeepWriting = "Du kannst weiterschreiben.";
export const allRightSoFar = "Bisher stimmt alles.";
export const check = "Prüfen";
export const checkAndHint = (seconds: number) =>
  `„Prüfen“ markiert falsche Buchstaben, „Tipp“ deckt ein Feld auf. Beides kostet je 3 Punkte der Tageswertung und zählt in Diagrammen als ${seconds} Sekunden extra.`;
export const checkAsIGo = "Sofort prüfen";
export const checkAsIGoOnOpenGrids = "In offenen Gittern sofort prüfen";
export const checkCount = (checks: number) => `${figure(checks)}× geprüft`;
export const clues = "Hinweise";
export const eachWrongEntryCosts =
  "Prüft im Mini-Kreuzwort jedes Wort, sobald es ausgefüllt ist. Ein falsches kostet so viel wie „Prüfen“.";
export const fillASmallGrid = "Fülle ein kleines Gitter anhand der Hinweise.";
export const fromTo = (from: number, to: number) => `${from} bis ${to}`;
export const notQuite = "Nicht ganz";
export const chooseASquare = "Wähle das Feld zum Aufdecken.";
export const nothingToCheck = "Trag zuerst ein paar Buchstaben ein.";
export const onDecksAndOtherThemes =
  "Dasselbe für die größeren Gitter von Wortlisten und anderen Themen. Dort kostet es nichts.";
export const overTenMinutes = "Über 10 Min.";
export const theGridIsJudged =
  "Das Mini wird geprüft, sobald alle Felder gefüllt sind. In den offenen Gittern von Wortlisten und anderen Themen wird jedes Wort sofort geprüft. Beides kannst du in den Einstellungen ändern.";
export const under1 = "Unter 1";
export const underMinutes = (minutes: number) => `Unter ${minutes} Min.`;
export const wrongLetters = (count: number) =>
  plural(count, {
    one: `${figure(count)} Buchstabe ist falsch.`,
    other: `${figure(count)} Buchstaben sind falsch.`,
  });
