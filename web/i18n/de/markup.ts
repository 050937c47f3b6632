export const aClub = "Ein Club";
export const aDeck = "Eine Wortliste";
export const bringYourOwnWords = "Eigene Wörter nutzen";
export const clubs = "Clubs";
export const compareTheDailiesWith =
  "Miss dich in den Tagesrätseln mit Familie und Freundeskreis oder gib einer Klasse Hausaufgaben. Ein Link, keine Konten.";
export const daily = "Täglich";
export const editor = "Editor";
export const freePlay = "Frei";
export const games = "Spiele";
export const loading = "Lädt …";
export const makeAClub = "Club gründen";
export const mode = "Spielmodus";
export const more = "Mehr";
export const myClubs = "Meine Clubs";
export const myDecks = "Meine Wortlisten";
export const needsJavaScript = "{{site}} braucht JavaScript.";
export const needsNewerBrowser = "{{site}} braucht einen neueren Browser.";
export const noSuchPage = "Seite nicht gefunden";
export const playTheGames = "Zu den Spielen";
export const playTodaysPuzzle = "Heutiges Rätsel spielen";
export const print = "Drucken";
export const study = "Lernen";
export const theLinkMayHave =
  "Vielleicht ist der Link unvollständig. Die heutigen Rätsel sind aber noch da.";
export const theme = "Thema:";
export const today = "Heute";
export const todaysPuzzles = "Heutige Rätsel";
export const turnAWordList =
  "Mach aus einer Wortliste oder Karteikarten ein Quiz, ein Kreuzworträtsel und weitere Wortspiele – mit einem Link, ohne Konto.";
export const unsavedWork = "Nicht gespeichert";
export const yourSite = "Deine Website";
export const useOnAnotherDevice = "Auf anderem Gerät nutzen";
export const backToTheClub = "Zurück zum Club";
export const homework = "Hausaufgabe";
export const calendar = "Kalender";
