export const aClubOnSite = "Ein Club auf {{site}}";
export const aDeckOnSite = "Eine Wortliste auf {{site}}";
export const aNewThemedPuzzle = (pitch: string) =>
  `${pitch} Jeden Tag ein neues Themenrätsel, dazu freies Spiel ohne Limit.`;
export const bringYourOwnWords = "Eigene Wörter nutzen · {{site}}";
export const clubsSite = "Clubs · {{site}}";
export const compareTheDailiesWithFamily =
  "Miss dich in den Tagesrätseln mit Familie und Freundeskreis oder gib einer Klasse Hausaufgaben.";
export const dailyWordPuzzles = "Tägliche Worträtsel.";
export const forWhoeverRunsThisSite = "Für die Administration dieser Website.";
export const hostALiveRound = "Live-Runde leiten · {{site}}";
export const joinALiveRound = "Runde oder Klasse beitreten · {{site}}";
export const joinWithANickname =
  "Tritt mit einem Spitznamen bei und vergleiche deine Tagesrätsel mit anderen.";
export const learnThisDeckWithFlash =
  "Lerne diese Wortliste mit Karteikarten und getippten Antworten.";
export const noSuchPageSite = "Seite nicht gefunden · {{site}}";
export const playThisDeckAs =
  "Spiel diese Wortliste als Quiz, als Kreuzworträtsel und in weiteren Wortspielen.";
export const printFromSite = "Drucken mit {{site}}";
export const printThisDeckAs = "Drucke diese Karten als Wortliste oder Kreuzworträtsel.";
export const putAQuizOnTheBig =
  "Zeig ein Quiz auf dem großen Bildschirm, und alle antworten am Handy.";
export const studyOnSite = "Lernen mit {{site}}";
export const turnAWordList =
  "Mach aus einer Wortliste oder Karteikarten fünf Spiele – mit einem Link.";
export const typeTheCodeFrom =
  "Gib den Code vom Bildschirm der Spielleitung ein und spiel am Handy mit.";
export const yourSite = "Deine Website · {{site}}";
export const oneCodeKeeps = "Ein Code hält deine Spiele auf all deinen Geräten synchron.";
export const syncSite = "Auf anderem Gerät nutzen · {{site}}";
export const forAClubsOwner = "Für die Clubleitung.";
export const homeworkSite = "Hausaufgabe · {{site}}";
export const markbookSite = "Notenbuch · {{site}}";
export const slipsSite = "Zugangszettel · {{site}}";
export const typeEachCard = "Tippe jede Karte, bis sie stimmt.";
export const calendarSite = "Kalender · {{site}}";
export const forADecksOwner = "Für alle, die eine Wortliste verwalten.";
