import { figure, plural, rich } from "../format.ts";

export const aShortTuneWhen = "Eine kurze Melodie am Spielende.";
export const addedGames = (added: number) =>
  plural(added, {
    one: `${figure(added)} Spiel hinzugefügt.`,
    other: `${figure(added)} Spiele hinzugefügt.`,
  });
export const allOfThoseGames = "Diese Spiele waren alle schon hier.";
export const allThemes = "Alle Themen";
export const appearance = "Darstellung";
export const archive = "Archiv";
export const automatic = "Auto";
export const bestStreak = "Beste Serie";
export const bringYourOwnWords = "Eigene Wörter nutzen";
export const builtIn = "Integriert";
export const challengeAFriend = "Jemanden herausfordern";
export const challenges = "Herausforderungen";
export const clubs = "Clubs";
export const copyACode = "Code kopieren";
export const copyLink = "Link kopieren";
export const creditsAndLicenses = "Quellen und Lizenzen";
export const dailies = "Tagesrätsel";
export const dailyAndFreePlay = "Tagesrätsel und freies Spiel";
export const dark = "Dunkel";
export const dayStreak = (current: number) =>
  plural(current, { one: `${current} Tag in Serie`, other: `${current} Tage in Serie` });
export const decks = "Wortlisten";
export const doneToday = "✓ Heute geschafft";
export const earlierMonth = "Vorheriger Monat";
export const everyonesResultsAreUnavailable =
  "Die Ergebnisse der anderen sind gerade nicht verfügbar.";
export const exportHereThenImport =
  "Hier exportieren, dort importieren. Der Import ergänzt, was schon da ist, und zählt nichts doppelt.";
export const featuredEachDay = "Jeweiliges Tagesthema";
export const featuredToday = "Tagesthema";
export const finishAGameAndItWill = "Beende ein Spiel, dann wird es hier gezählt.";
export const freePlay = "Freies Spiel";
export const game = "Spiel";
export const gamesEndedThereFirst = (corrected: number) =>
  plural(corrected, {
    one: `${figure(corrected)} Spiel wurde dort zuerst beendet, und dieses Ergebnis zählt.`,
    other: `${figure(corrected)} Spiele wurden dort zuerst beendet, und diese Ergebnisse zählen.`,
  });
export const gamesPlayed = (played: number) =>
  plural(played, {
    one: `${figure(played)} Spiel gespielt.`,
    other: `${figure(played)} Spiele gespielt.`,
  });
export const help = "Hilfe";
export const highContrast = "Hoher Kontrast";
export const hostALiveRound = (name: Node) => rich`Live-Runde zu ${name} leiten`;
export const howToPlay = (game: string) => `So geht „${game}“`;
export const importAFile = "Datei importieren";
export const importTheCode = "Code importieren";
export const imported = "Importiert";
export const inProgress = "begonnen";
export const inProgressNote = "Begonnen";
export const keepTheFileOrCode =
  "Gib Datei und Code nicht weiter. Sie enthalten die Schlüssel zu deinen Clubs und Wortlisten.";
export const laterMonth = "Nächster Monat";
export const light = "Hell";
export const liveRound = "Live-Runde";
export const lost = "verloren";
export const lostNote = "Verloren";
export const lostToday = "✕ Heute verloren";
export const makeTheLink = "Link erstellen";
export const more = "Mehr";
export const exportOrImport = "Export und Import";
export const myWordLists = "Meine Wortlisten";
export const nextDailyInH = (minutes: number, minutes2: number) =>
  `Neue Rätsel in ${minutes} Std. ${minutes2} Min.`;
export const nextGame = (game: string) => `Weiter: ${game}`;
export const noAccountNoCookies =
  "Kein Konto, keine Cookies. Deine Spiele und Einstellungen bleiben in diesem Browser.";
export const notYou = (value: string) => `${value} · Wechseln`;
export const onlyYourFirstEnding = "Nur dein erstes Ergebnis zählt.";
export const orangeAndBlueMarks = "Markierungen in Orange und Blau, kräftigere Linien.";
export const pasteACode = "Code einfügen";
export const play = "Spielen";
export const playTodaysPuzzle = "Heutiges Rätsel spielen";
export const played = "Gespielt";
export const saveAFile = "Datei speichern";
export const settings = "Einstellungen";
export const share = "Teilen";
export const shareMyDay = "Meinen Tag teilen";
export const show = "Anzeigen";
export const sound = "Ton";
export const statistics = "Statistik";
export const streak = "Serie";
export const theThemesWordsAndClues = (part: Node) =>
  rich`Wörter, Hinweise und Rätsel stammen von einem KI-Modell. Versuche werden mit freien Wörterbüchern abgeglichen: ${part}.`;
export const theme = "Thema";
export const themes = "Themen";
export const thisBrowsersStorageIsFull =
  "Der Speicher dieses Browsers ist voll oder gesperrt, daher lässt sich dieses Ergebnis nicht speichern.";
export const thisDeckHasBeen =
  "Diese Wortliste wurde gelöscht, daher gibt es keine Rätsel mehr dazu.";
export const thisGameWasOnCards = "Die Karten dieses Spiels wurden inzwischen ersetzt.";
export const today = "Heute";
export const todaysPuzzles = "Heutige Rätsel";
export const tooFewPlayedThisOnItsDay = "Für einen Vergleich haben an dem Tag zu wenige gespielt.";
export const tooFewResultsToCompare = (played: number) =>
  `Noch zu wenige Ergebnisse für einen Vergleich: bisher ${played}.`;
export const unplayed = "nicht gespielt";
export const won = "gewonnen";
export const wonNote = "Gewonnen";
export const you = "Du";
export const youAreInClubs = (clubs: number) =>
  plural(clubs, {
    one: `Du bist hier jetzt in ${figure(clubs)} Club.`,
    other: `Du bist hier jetzt in ${figure(clubs)} Clubs.`,
  });
export const youCanManageYourDecks = "Du kannst deine Wortlisten und Clubs jetzt hier verwalten.";
export const yourDecks = "Deine Wortlisten";
export const yourProgressOnDecks = (studied: number) =>
  plural(studied, {
    one: `Auch dein Fortschritt in ${figure(studied)} Wortliste wurde übernommen.`,
    other: `Auch dein Fortschritt in ${figure(studied)} Wortlisten wurde übernommen.`,
  });
export const addToCalendar = "In Kalender eintragen";
export const averageAndBest = (average: number, best: number) =>
  `Schnitt ${figure(average)}, Bestwert ${figure(best)}`;
export const bringAWholeDeck = "Du hast eine ganze Wortliste?";
export const dailyReminder = "Tägliche Erinnerung";
export const dayLine = (emoji: string, game: string, result: string) =>
  `${emoji} ${game} ${result}`;
export const dayScore = "Tageswertung";
export const dayScoreOn = (date: string, score: number) => `${date}: ${score}`;
export const doneOfGames = (done: number, games: number) =>
  done === games ? "Alle gespielt" : `${done} von ${games} gespielt`;
export const everyThemeHasANew =
  "Neue Tagesrätsel gibt es um Mitternacht (Ortszeit), für alle dieselben. Frei spielen kannst du immer. Tippe auf den Namen des Themas, um es zu wechseln.";
export const finishADailyToStart = "Beende ein Tagesrätsel, um eine Serie zu starten.";
export const finishABuiltInDaily =
  "Beende ein Tagesrätsel zu einem integrierten Thema, um eine Serie zu starten.";
export const gaveUp = "Aufgegeben";
export const howTheDayScores =
  "Dein erster Versuch bei jedem Tagesrätsel zählt für die 100 Punkte des Tages: je bis zu 25 für Wort, Gruppen und Kreuzwort, 15 für Hangman und 10 fürs Quiz.";
export const howTheStreakWorks = (days: number, skips: number) =>
  `Beende ein Tagesrätsel, ob gewonnen oder verloren, und deine Serie hält. Einen Tag kannst du bis zum Ende des nächsten nachholen. Für je ${days} Tage in Folge gibt es einen Joker, der einen verpassten Tag ausgleicht. Du kannst bis zu ${skips} Joker aufheben.`;
export const longestStreak = (days: number) =>
  plural(days, {
    one: `Längste Serie: ${figure(days)} Tag`,
    other: `Längste Serie: ${figure(days)} Tage`,
  });
export const makeUpYesterday = "Gestern nachholen, Serie retten";
export const missedDay = "nicht gespielt";
export const ofMost = (most: number) => `von ${most}`;
export const playedDay = "gespielt";
export const pointsToday = (points: number, most: number) =>
  `${points} von ${most} für deine Tageswertung`;
export const remindMeAt = "Erinnere mich um";
export const reminderNote =
  "Das speichert einen täglichen Termin für deinen Kalender. Öffne die Datei, um ihn einzutragen. Du brauchst kein Konto.";
export const reminderTitle = (site: string) => `${site} spielen`;
export const scoreOutOf = (score: number, most: number) => `${score} von ${most}`;
export const skipCount = (skips: number) => `${figure(skips)} Joker übrig`;
export const skippedDay = "mit Joker ausgeglichen";
export const startAfresh = "Neu anfangen";
export const theDayAndYourStreak = "Dein Tag und deine Serie";
export const thisWeek = "Diese Woche";
export const todayWithStreak = (days: number) =>
  plural(days, { one: `Heute, 🔥 ${days} Tag in Serie`, other: `Heute, 🔥 ${days} Tage in Serie` });
export const tomorrowsTheme = (theme: string) => `Morgen: ${theme}`;
export const turnASpellingList =
  "Mach aus Lernwörtern oder Karteikarten Spiele – mit einem Link für die Klasse.";
export const youDidBetterThan = (share: string) => `Besser als ${share} der Mitspielenden`;
export const yourDay = "Dein Tag";
export const yourLinkKeepsTheWord = "Dein Link – er verrät die Lösung nicht";
export const useOnAnotherDevice = "Auf anderem Gerät nutzen";
export const groupsAndTheMiniAreEnglish =
  "„Gruppen“ und das Mini-Kreuzwort gibt es nur auf Englisch. Auf Spanisch besteht der Tag aus Wort, Kreuzwort mit offenem Gitter, Hangman und Quiz. Für deine Serie zählen beide Sprachen.";
export const groupsIsInEnglish = "„Gruppen“ und das Mini-Kreuzwort gibt es nur auf Englisch.";
export const language = "Sprache";
export const menusAndButtons = "Oberfläche";
export const privacy = "Datenschutz";
export const puzzles = "Rätsel";
