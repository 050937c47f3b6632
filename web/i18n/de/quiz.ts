import { figure, plural, rich } from "../format.ts";

export const aRightAnswerAdds = (quizSeconds: number) =>
  `Eine richtige Antwort bringt so viele Punkte, wie die Uhr zeigt. Eine falsche zieht sie ab. Ohne Antwort: −${quizSeconds}.`;
export const asksFromTheOtherSide = "Fragt jede Karte von der anderen Seite ab.";
export const below0 = "Unter 0";
export const betterLuckNextTime = "Nächstes Mal klappt’s.";
export const congratulationsWellPlayed = "Glückwunsch, gut gespielt!";
export const dealing = "Wird gemischt …";
export const eachCardShowsAClue =
  "Jede Karte zeigt einen Hinweis und vier Antworten. Tippe auf eine oder drücke 1 bis 4.";
export const everyCard = "Alle Karten";
export const finished = "Beendet";
export const forNoClockAtAll =
  "Ganz ohne Zeitdruck spielst du, wenn du vor dem Start „Ohne Uhr“ wählst. „Umgekehrt“ fragt jede Karte von der anderen Seite ab.";
export const gaveUp = "Aufgegeben";
export const howEveryoneDidPoints = "Alle im Vergleich: Punkte";
export const late = "Zu spät";
export const length = "Länge";
export const matchEachCardToItsAnswer = "Finde zu jeder Karte die Antwort.";
export const n0To19 = "0 bis 19";
export const n20To39 = "20 bis 39";
export const n40To59 = "40 bis 59";
export const n4Or5 = "4 oder 5";
export const n60To79 = "60 bis 79";
export const n6Or7 = "6 oder 7";
export const n80AndUp = "Ab 80";
export const n8Or9 = "8 oder 9";
export const ofRight = (right: number, rounds: number) => `${right} von ${rounds} richtig`;
export const ofRightYouGave = (right: number, rounds: number, rounds2: number) =>
  `${right} von ${rounds} richtig, nach ${rounds2} ${plural(rounds2, { one: "Frage", other: "Fragen" })} aufgegeben`;
export const offlineTheClockIsStill = "Offline. Die Uhr läuft weiter.";
export const outOfTime = "Zeit um";
export const playAnother = "Noch eins";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} Punkt`, other: `${figure(score)} Punkte` });
export const points = "Punkte";
export const pointsPerTenCards = "Punkte pro zehn Karten";
export const questions = "Fragen";
export const quiz = "Quiz";
export const reversed = "Umgekehrt";
export const reversedOnADeck = "Umgekehrt: Rückseite sehen, Vorderseite wählen";
export const reversedFromTheOther = "Umgekehrt: Wort sehen, Hinweis wählen";
export const reversedGamesArentCompared = "Umgekehrte Spiele werden nicht verglichen.";
export const reversedPoints = "Umgekehrt: Punkte";
export const reversedPointsPerTen = "Umgekehrt: Punkte pro zehn Karten";
export const right = "Richtig";
export const rightOfTheThatYou = (right: number, rounds: number) =>
  plural(rounds, {
    one: `${right} von ${rounds} Antwort richtig. Dieses Quiz wird nicht gewertet.`,
    other: `${right} von ${rounds} Antworten richtig. Dieses Quiz wird nicht gewertet.`,
  });
export const roundOfRounds = (round: Node, rounds: number) => rich`${round} von ${rounds}`;
export const roundsCards = (rounds: number) =>
  plural(rounds, { one: `${rounds} Karte`, other: `${rounds} Karten` });
export const runningScore = (score: Node) => rich`Punkte ${score}`;
export const start = "Start";
export const takeYourTime = "Lass dir Zeit";
export const tenSecondsACard = "Zehn Sekunden pro Karte";
export const theAnswerWas = (answer: string) => `Richtig war: ${answer}.`;
export const theClockCountsDown =
  "Die Uhr zählt von 10 herunter. Eine richtige Antwort bringt so viele Punkte, wie sie zeigt. Eine falsche zieht sie ab. Ohne Antwort: −10.";
export const theClockIsStill = "Die Uhr läuft weiter.";
export const theConnectionCostYou = "Die Verbindung hat dich Punkte gekostet.";
export const theDecksCardsWere = "Die Karten der Wortliste wurden ersetzt.";
export const theWholeDeck = "Alle Karten";
export const thereIsNoClock =
  "Es läuft keine Uhr. Eine richtige Antwort bringt einen Punkt, eine falsche kostet nichts.";
export const under4 = "Unter 4";
export const untimed = "Ohne Uhr";
export const untimedAndReversedRight = "Ohne Uhr und umgekehrt: richtige Antworten";
export const untimedAndReversedRightAnswers =
  "Ohne Uhr und umgekehrt: richtige Antworten pro zehn Karten";
export const untimedForOnePoint = "Ohne Uhr, ein Punkt pro Karte";
export const untimedGamesArentCompared = "Spiele ohne Uhr werden nicht verglichen.";
export const untimedRightAnswers = "Ohne Uhr: richtige Antworten";
export const untimedRightAnswersPer = "Ohne Uhr: richtige Antworten pro zehn Karten";
export const upToQuestions = (rounds: number) =>
  plural(rounds, { one: `Bis zu ${rounds} Frage`, other: `Bis zu ${rounds} Fragen` });
export const wholeDeck = "Alle Karten";
export const wrong = "Falsch";
export const aWrongAnswerCosts = "Zehn Sekunden pro Frage, falsche Antworten kosten Punkte.";
export const timed = "Mit Uhr";
