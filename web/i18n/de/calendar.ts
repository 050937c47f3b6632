import { figure, plural } from "../format.ts";

export const afterThatWordsReturn =
  "Danach wiederholen sich die Wörter. Füge Karten hinzu, damit die Liste länger reicht.";
export const backToUsual = "Zurücksetzen";
export const cardsChosen = (count: number) =>
  plural(count, {
    one: `${figure(count)} Karte gewählt`,
    other: `${figure(count)} Karten gewählt`,
  });
export const chooseCards = "Karten wählen";
export const chosen = "Ausgewählt";
export const dayCount = (days: number) =>
  plural(days, { one: `${figure(days)} Tag`, other: `${figure(days)} Tage` });
export const dealAgain = "Neu mischen";
export const dealtAgain = "Neu gemischt";
export const gameOnDate = (game: string, date: string) => `${game}, ${date}`;
export const howLongTheListLasts = "So lange reicht die Liste";
export const noneThisDay = "Keins geplant";
export const onlyTheOwner =
  "Nur wer diese Wortliste verwaltet, kann ihren Kalender sehen. Öffne zuerst ihren Verwaltungslink in diesem Browser.";
export const play = "Spielen";
export const playEarly = "Vorab spielen";
export const questionNumber = (number: number) => `Frage ${number}`;
export const reallyDiscard = "Deinen Text verwerfen?";
export const rightAnswer = "Richtige Antwort";
export const saveForThisDate = "Für diesen Tag speichern";
export const seeAndChange =
  "Nur du siehst diese Rätsel. Du kannst einen Tag ändern, bis er irgendwo auf der Welt beginnt. Was du vorab spielst, zählt nicht.";
export const thisDateHasBegun =
  "Dieser Tag hat irgendwo schon begonnen und lässt sich nicht mehr ändern.";
export const useTheseCards = "Für diesen Tag nutzen";
export const whoPlayed = "Wer gespielt hat";
export const writeIt = "Selbst schreiben";
export const writeUpToTen = "Schreib bis zu zehn Fragen mit je einer bis drei falschen Antworten.";
export const written = "Selbst geschrieben";
export const wrongAnswer = "Falsche Antwort";
export const whatChangesADate =
  "Die Spiele eines Tages verraten einander nicht, darum kann eine Änderung auch die anderen ändern. Wenn du die Liste bearbeitest, werden die kommenden Tage neu gemischt. Was du gewählt oder geschrieben hast, bleibt.";
export const writtenElsewhere =
  "Dieses Rätsel wurde in einem anderen Fenster geschrieben. Sieh es dir an, bevor du es ersetzt.";
