import { figure, plural } from "../format.ts";

export const allDoneForToday = "Für heute alles geschafft";
export const back = "Rückseite";
export const cardsDue = (cards: number) => `${figure(cards)} fällig`;
export const cardsLearned = (cards: number) => `${figure(cards)} gelernt`;
export const cardsNew = (cards: number) => `${figure(cards)} neu`;
export const cardsWeak = (cards: number) => `${figure(cards)} unsicher`;
export const check = "Prüfen";
export const direction = "Richtung";
export const due = "fällig";
export const flashCards = "Karten";
export const front = "Vorderseite";
export const gotIt = "Gewusst";
export const howToStudy = "Lernmethode";
export const iDontKnow = "Weiß ich nicht";
export const iWasRight = "Ich hatte recht";
export const keepGoing = "Weiterlernen";
export const learned = "gelernt";
export const list = "Liste";
export const meaning = "Bedeutung";
export const nearlyCheckTheSpelling = "Fast. Achte auf die Schreibweise:";
export const next = "Weiter";
export const notThisTime = "Diesmal nicht.";
export const notYet = "Noch nicht";
export const ofCardsRightTheFirst = (right: number, size: number) =>
  plural(size, {
    one: `${right} von ${figure(size)} Karte auf Anhieb richtig.`,
    other: `${right} von ${figure(size)} Karten auf Anhieb richtig.`,
  });
export const practiceAnyway = "Trotzdem üben";
export const right = "Richtig.";
export const rightButMindTheAccent = "Richtig, aber achte auf den Akzent:";
export const roundDone = "Runde geschafft";
export const sayText = (text: string) => `${text} vorlesen`;
export const showTheAnswer = "Antwort zeigen";
export const theConnectionIsSlow =
  "Die Verbindung ist langsam, daher siehst du die zuletzt geladenen Karten.";
export const theNextReviewIsOn = (first: string) => `Die nächste Wiederholung ist am ${first}.`;
export const theNextReviewIsTomorrow = "Die nächste Wiederholung ist morgen.";
export const thereIsNoConnection =
  "Du hast keine Verbindung, daher siehst du die zuletzt geladenen Karten.";
export const thisBrowsersStorageIsFull =
  "Der Speicher dieses Browsers ist voll oder gesperrt, daher wird dein Fortschritt nicht gespeichert.";
export const thisDecksOwnerKeeps =
  "Die Karten dieser Wortliste sind verborgen, daher kannst du sie nicht lernen.";
export const thisRound = "Diese Runde";
export const type = "Schreiben";
export const weak = "unsicher";
export const yourAnswer = "Deine Antwort";
export const cardsToGo = (cards: number) => `Noch ${figure(cards)}`;
export const coverIt = "Abdecken";
export const hearItAgain = "🔊 Noch mal hören";
export const listen = "Hören";
export const lookCoverWrite = "Merken und schreiben";
export const nowWriteIt = "Schreib es jetzt aus dem Gedächtnis.";
export const theseCardsAreGone =
  "Die Karten dieser Aufgabe sind nicht mehr in der Wortliste. Sag deiner Lehrkraft Bescheid.";
export const theseWordsHaveNoMeanings =
  "Zu diesen Wörtern fehlen die Bedeutungen, daher lassen sie sich so nicht abfragen.";
