export const aNewDaysPuzzle = "Ein neues Tagesrätsel ist da";
export const fromAFriend = "Für dich erstellt";
export const backToTheDeck = "Zurück zur Wortliste";
export const dismiss = "Schließen";
export const finishIt = "Weiterspielen";
export const freePlay = (game: string) => `${game}, freies Spiel`;
export const freePlayRound = (round: number) => `Runde ${round}`;
export const freePlayInstead = "Zum freien Spiel";
export const giveUp = "Aufgeben";
export const homework = "Hausaufgabe";
export const homeworkPreview = "Vorschau der Hausaufgabe";
export const lost = "Verloren";
export const playAgainForFun = "Noch mal zum Spaß";
export const playAnother = "Noch eins";
export const playTheNewCards = "Neue Karten spielen";
export const playTodaysPuzzle = "Heutiges Rätsel spielen";
export const reallyGiveUp = "Echt aufgeben?";
export const showMore = "Mehr zeigen";
export const startAfresh = "Neu anfangen";
export const thatCouldNotBeLoaded =
  "Das ließ sich nicht laden. Prüfe deine Verbindung und lade neu. Dein Spiel ist gespeichert.";
export const themes = "Themen";
export const thisDeckHasBeen = "Diese Wortliste wurde gelöscht.";
export const thisDeckIsGone = "Diese Wortliste gibt es nicht mehr";
export const thisGameIsOnCards =
  "Die Karten dieser Wortliste haben sich seit Spielbeginn geändert.";
export const thisPuzzleCantBePlayed = "Dieses Rätsel ist nicht spielbar";
export const todayDone = (game: string) => `${game}, heute: geschafft`;
export const todayInProgress = (game: string) => `${game}, heute: begonnen`;
export const todayLost = (game: string) => `${game}, heute: verloren`;
export const todayNew = (game: string) => `${game}, heute: neu`;
export const tryAgain = "Erneut versuchen";
export const playYesterdays = "Spielen";
export const keepYourStreak = (days: number) =>
  `Das Rätsel von gestern ist noch offen. Beende es, um deine ${days}-Tage-Serie zu halten.`;
export const yesterdaysGameIsUnfinished = "Das Spiel von gestern ist noch nicht beendet.";
export const youFinishedThisPuzzle =
  "Du hast dieses Rätsel schon beendet, daher zählt es nicht noch einmal.";
export const youHaveFinishedThisOne = "Das hast du schon gespielt";
export const youHaveNotGiven = (message: string) => `${message} Du hast nicht aufgegeben.`;
export const yourBoardIsKept = (message: string) => `${message} Dein Spielstand bleibt erhalten.`;
export const inEnglish = "Auf Englisch";
export const preview = "Vorschau";
export const inSpanish = "Auf Spanisch";
export const challenge = "Herausforderung";
