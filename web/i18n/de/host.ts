import { figure, plural, rich } from "../format.ts";

export const aLinkToADeck = "Link zu einer Wortliste oder einem Club";
export const cards = "Karten";
export const clubs = "Clubs";
export const decks = "Wortlisten";
export const decksNote = "Wortlisten";
export const dismiss = "Verwerfen";
export const dismissedTheReportsOf = (name: string) => `Meldungen zu ${name} verworfen.`;
export const findIt = "Suchen";
export const forgetTheKey = "Schlüssel vergessen";
export const idlest = "Inaktivste";
export const inDecks = (amount: Node, decks: number) =>
  plural(decks, {
    one: rich`${amount} in ${figure(decks)} Wortliste`,
    other: rich`${amount} in ${figure(decks)} Wortlisten`,
  });
export const largest = "Größte";
export const lastPlayed = "Zuletzt gespielt";
export const liveRounds = "Live-Runden";
export const madeNoPlayYet = (firstDay: string) => `erstellt am ${firstDay}, noch nie gespielt`;
export const moreCards = "Mehr Karten";
export const next = "Weiter";
export const nobodyHasSavedADeck = "Noch hat niemand eine Wortliste gespeichert.";
export const noneEachDecksPage = "Keine. Jede Wortliste hat auf ihrer Seite einen Link zum Melden.";
export const oneMoment = "Einen Moment …";
export const open = "Öffnen";
export const order = "Sortierung";
export const pageNumber = (page: number) => `Seite ${page}`;
export const playedLastPlayed = (lastPlayed: string) => `gespielt am ${lastPlayed}`;
export const previous = "Zurück";
export const remove = "Entfernen";
export const removeByLink = "Per Link entfernen";
export const removeForGood = "Endgültig entfernen?";
export const removeYourHomeDeck = "Start-Wortliste entfernen?";
export const removedName = (name: string) => `${name} entfernt.`;
export const reports = "Meldungen";
export const storage = "Speicher";
export const storageUsed = "Belegter Speicher";
export const thatIsNotTheHosts = "Das ist nicht der Admin-Schlüssel.";
export const thatLinkNamesNo =
  "Dieser Link führt zu keiner Wortliste und keinem Club. Prüfe, ob er vollständig kopiert wurde.";
export const theClub = (title: Node) => rich`Der Club ${title}`;
export const theDeck = (title: Node) => rich`Die Wortliste ${title}`;
export const theDeploySavedItInTheFolder = (part: Node, part2: Node, part3: Node, part4: Node) =>
  rich`Er wurde beim Deployment im Ordner ${part} gespeichert. Bei ${part2} steht er als ${part3} in ${part4}.`;
export const theHostsKey = "Admin-Schlüssel";
export const theKeyHasBeen = "Der Schlüssel wurde geändert. Gib den neuen ein.";
export const theSiteHasNo = "Diese Wortliste oder diesen Club gibt es hier nicht oder nicht mehr.";
export const thisBrowserKeepsYourKey = "Dieser Browser speichert deinen Schlüssel.";
export const thisPageIsForWhoever = "Diese Seite ist für die Administration der Website.";
export const usedOfRoom = (used: string, room: string) => `${used} von ${room}`;
export const whenItIsFull =
  "Ist er voll, lässt sich nichts mehr speichern. Wortlisten verfallen nicht von selbst.";
export const withYourKeyThisBrowser = (part: Node, part2: Node, part3: Node) =>
  rich`Mit deinem Schlüssel kann dieser Browser ${part}, ${part2} und ${part3} erstellen.`;
export const yourHomeDeck = "Deine Start-Wortliste";
export const calendar = "Kalender";
export const whoPlayed = "Wer gespielt hat";
export const yourWords = "Deine Wörter";
export const yourWordsComeFrom =
  "Sie kommen bei jedem Deployment aus deiner Datei. Sieh dir die nächsten zwei Wochen an oder ändere einen Tag.";
