import { figure, plural, rich } from "../format.ts";

export const absent = "nicht im Wort";
export const back = "Zurück";
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} Karte`, other: `${figure(cards)} Karten` });
export const changeTheLink = "Link ändern";
export const changeYourSyncCodeFirst =
  "Jedes Gerät mit deinem Sync-Code bekommt den neuen Link. Hast du ein Gerät verloren, ändere zuerst den Sync-Code.";
export const close = "Schließen";
export const copied = "Kopiert";
export const correct = "richtig";
export const enterYourKey = "gib zuerst deinen Schlüssel ein";
export const eraseMyThingsFrom = "Meine Daten aus diesem Browser löschen";
export const findACard = "Karte suchen";
export const forgetMe = "Daten löschen";
export const guestId = (id: number) => `Gast ${id}`;
export const hasBeenPlayingInThisBrowser = (name: string) =>
  `In diesem Browser hat ${name} gespielt. Jedes Profil hat eigene Spiele und Ergebnisse.`;
export const imName = (name: string) => `Ich bin ${name}`;
export const imNewHere = "Ich bin neu hier";
export const loading = "Lädt …";
export const missedCardsTapToFlip = "Nicht gewusst: zum Umdrehen tippen";
export const next = "Weiter";
export const ofCards = (found: number, cards: number) =>
  plural(cards, {
    one: `${found} von ${figure(cards)} Karte`,
    other: `${found} von ${figure(cards)} Karten`,
  });
export const onThisSiteOnly = (link: Node) =>
  rich`Auf dieser Website kann nur die Administration Wortlisten, Clubs und Live-Runden erstellen. Wenn du das bist, ${link}.`;
export const placeOfMissed = (place: number, missed: number) => `${place} von ${missed}`;
export const present = "an anderer Stelle";
export const qrCodeFor = (link: string) => `QR-Code für ${link}`;
export const reallyEraseThem = "Wirklich löschen?";
export const reallyStopTheOldLink = "Alten Link wirklich sperren?";
export const selectAndCopyThis = "Markieren und kopieren:";
export const showMore = "Mehr zeigen";
export const thatDidNotGoThrough = "Das hat nicht geklappt";
export const theLinkIsChanged =
  "Der alte Verwaltungslink gilt nicht mehr. Bewahre den neuen sicher auf.";
export const theLinkMayHaveChanged =
  "Der Link ist vielleicht schon geändert, verlass dich also nicht auf den obigen. Ändere ihn noch einmal, um den neuen zu bekommen.";
export const thisBrowserManages =
  "In diesem Browser verwaltet jemand Wortlisten oder Clubs. Jedes Profil hat seine eigenen.";
export const someoneHasBeenPlaying =
  "In diesem Browser hat schon jemand gespielt. Jedes Profil hat eigene Spiele und Ergebnisse.";
export const someoneHasPlayedInThisBrowser = (list: string) =>
  `In diesem Browser hat jemand ${list} gespielt. Wenn du das warst, zählt es im Club.`;
export const someoneNew = "Neues Profil";
export const switchPlayer = "Profil wechseln";
export const thatWasMe = "Das war ich";
export const thisErasesYourGames =
  "Das löscht deine Spiele, deine Serie und deinen Lernfortschritt aus diesem Browser, dazu deine Schlüssel zu Clubs und Wortlisten. Abgegebene Ergebnisse bleiben im Club, und eine Sync-Kopie bleibt für deine anderen Geräte erhalten.";
export const thisLinkNamesNo =
  "Dieser Link führt zu keiner Wortliste. Vielleicht ist er unvollständig.";
export const tryAgain = "Erneut versuchen";
export const waiting = "ausstehend";
export const whoIsPlaying = "Wer spielt?";
export const whoIsThis = "Wer bist du?";
export const youArePlayingAs = (own: string) =>
  `Du spielst als ${own}. Deine Spiele warten hier, bis du zurück bist.`;
export const yourKeyIsInTry = "Dein Schlüssel ist gespeichert. Versuch es erneut.";
export const yourSavedBoardsStill = (error: string) =>
  `${error} Gespeicherte Spiele kannst du weiter öffnen.`;
export const getACode = "hol dir einen Sync-Code";
export const lastSynced = (when: string) => `Letzter Sync: ${when}`;
export const notSyncedYet = "Noch nicht synchronisiert";
export const oneMoment = "Einen Moment …";
export const syncHasStopped = "Der Sync auf diesem Gerät ist beendet";
export const toKeepYourKeys = (link: Node) =>
  rich`Um deine Wortlisten und Clubs auf jedem Gerät zu verwalten, ${link}.`;
export const toKeepYourStreak = (link: Node) =>
  rich`Um deine Serie zu sichern und auf anderen Geräten zu spielen, ${link}.`;
export const eraseAnyway = "Trotzdem löschen";
export const notAllIsSynced =
  "Deine letzten Spiele und Änderungen ließen sich nicht synchronisieren und sind nur auf diesem Gerät. Versuch es erneut, wenn du online bist.";
export const notSyncedSince = (when: string) => `Kein Sync seit ${when}`;
export const allGroups = "Gruppen: alle";
export const onlyTheseGroups = "Nur diese Gruppen (ohne Auswahl: alle)";
export const someGroups = (names: string) => `Gruppen: ${names}`;
export const gamesPlayed = (games: number) =>
  plural(games, {
    one: `${figure(games)} Spiel gespielt`,
    other: `${figure(games)} Spiele gespielt`,
  });
export const gamesWon = (games: number) => `${figure(games)} gewonnen`;
export const nobodyHasFinishedADaily = (days: number) =>
  plural(days, {
    one: "Am letzten Tag hat niemand ein Tagesrätsel beendet.",
    other: `In den letzten ${days} Tagen hat niemand ein Tagesrätsel beendet.`,
  });
export const peak = (games: number) => `Aktivster Tag: ${figure(games)}`;
export const playedAndWonOn = (date: string, played: number, won: number) =>
  `${date}: ${figure(played)} gespielt, ${figure(won)} gewonnen`;
