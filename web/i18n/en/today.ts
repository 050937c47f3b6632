import { figure, plural, rich } from "../format.ts";

export const aShortTuneWhen = "A short tune when a game ends.";
export const addedGames = (added: number) =>
  plural(added, { one: `Added ${figure(added)} game.`, other: `Added ${figure(added)} games.` });
export const allOfThoseGames = "All of those games were here already.";
export const allThemes = "All themes";
export const appearance = "Appearance";
export const archive = "Archive";
export const automatic = "Automatic";
export const bestStreak = "Best streak";
export const bringYourOwnWords = "Bring your own words";
export const builtIn = "Built in";
export const challengeAFriend = "Challenge a friend";
export const challenges = "Challenges";
export const clubs = "Clubs";
export const copyACode = "Copy a code";
export const copyLink = "Copy link";
export const creditsAndLicenses = "Credits and licenses";
export const dailies = "Dailies";
export const dailyAndFreePlay = "Daily and free play";
export const dark = "Dark";
export const dayStreak = (current: number) => plural(current, { other: `${current}-day streak` });
export const decks = "Decks";
export const doneToday = "✓ Done today";
export const earlierMonth = "Earlier month";
export const everyonesResultsAreUnavailable = "Everyone’s results are unavailable right now.";
export const exportHereThenImport =
  "Export here, then import there. Importing adds to what is there and counts nothing twice.";
export const featuredEachDay = "Featured each day";
export const featuredToday = "Featured today";
export const finishAGameAndItWill = "Finish a game, and it will be counted here.";
export const freePlay = "Free play";
export const game = "Game";
export const gamesEndedThereFirst = (corrected: number) =>
  plural(corrected, {
    one: `${figure(corrected)} game ended there first, and that ending counts.`,
    other: `${figure(corrected)} games ended there first, and that ending counts.`,
  });
export const gamesPlayed = (played: number) =>
  plural(played, {
    one: `${figure(played)} game played.`,
    other: `${figure(played)} games played.`,
  });
export const help = "Help";
export const highContrast = "High contrast";
export const hostALiveRound = (name: Node) => rich`Host a live round on ${name}`;
export const howToPlay = (game: string) => `How to play ${game}`;
export const importAFile = "Import a file";
export const importTheCode = "Import the code";
export const imported = "Imported";
export const inProgress = "in progress";
export const inProgressNote = "In progress";
export const keepTheFileOrCode =
  "Keep the file or code private. It holds the keys to your clubs and decks.";
export const laterMonth = "Later month";
export const light = "Light";
export const liveRound = "Live round";
export const lost = "lost";
export const lostNote = "Lost";
export const lostToday = "✕ Lost today";
export const makeTheLink = "Make the link";
export const more = "More";
export const exportOrImport = "Export or import";
export const myWordLists = "My word lists";
export const nextDailyInH = (minutes: number, minutes2: number) =>
  `Next daily in ${minutes} h ${minutes2} min`;
export const nextGame = (game: string) => `Next: ${game}`;
export const noAccountNoCookies =
  "No account, no cookies. Your games and settings stay in this browser.";
export const notYou = (value: string) => `${value} · Not you?`;
export const onlyYourFirstEnding = "Only your first ending counts.";
export const orangeAndBlueMarks = "Orange and blue marks, and stronger lines.";
export const pasteACode = "Paste a code";
export const play = "Play";
export const playTodaysPuzzle = "Play today’s puzzle";
export const played = "Played";
export const saveAFile = "Save a file";
export const settings = "Settings";
export const share = "Share";
export const shareMyDay = "Share my day";
export const show = "Show";
export const sound = "Sound";
export const statistics = "Statistics";
export const streak = "Streak";
export const theThemesWordsAndClues = (part: Node) =>
  rich`The words, clues and boards are model-written. Guesses are checked against open word lists: ${part}.`;
export const theme = "Theme";
export const themes = "Themes";
export const thisBrowsersStorageIsFull =
  "This browser’s storage is full or blocked, so this result can’t be kept.";
export const thisDeckHasBeen = "This deck has been deleted, so it has no more puzzles.";
export const thisGameWasOnCards = "This game was on cards that have since been replaced.";
export const today = "Today";
export const todaysPuzzles = "Today’s puzzles";
export const tooFewPlayedThisOnItsDay = "Too few played this on its day to compare.";
export const tooFewResultsToCompare = (played: number) =>
  `Too few results to compare yet: ${played} so far.`;
export const unplayed = "unplayed";
export const won = "won";
export const wonNote = "Won";
export const you = "You";
export const youAreInClubs = (clubs: number) =>
  plural(clubs, {
    one: `You are in ${figure(clubs)} club here now.`,
    other: `You are in ${figure(clubs)} clubs here now.`,
  });
export const youCanManageYourDecks = "You can manage your decks and clubs here now.";
export const yourDecks = "Your decks";
export const yourProgressOnDecks = (studied: number) =>
  plural(studied, {
    one: `Your progress on ${figure(studied)} deck came too.`,
    other: `Your progress on ${figure(studied)} decks came too.`,
  });
export const addToCalendar = "Add to my calendar";
export const averageAndBest = (average: number, best: number) => `Average ${average}, best ${best}`;
export const bringAWholeDeck = "Have a whole word list?";
export const dailyReminder = "Daily reminder";
export const dayLine = (emoji: string, game: string, result: string) =>
  `${emoji} ${game} ${result}`;
export const dayScore = "Day score";
export const dayScoreOn = (date: string, score: number) => `${date}: ${score}`;
export const doneOfGames = (done: number, games: number) =>
  done === games ? "All done" : `${done} of ${games} done`;
export const everyThemeHasANew =
  "New dailies arrive at your midnight, the same for everyone. Free play never runs out. Tap the theme’s name for another theme.";
export const finishADailyToStart = "Finish any daily to start a streak.";
export const finishABuiltInDaily = "Finish any built-in daily to start a streak.";
export const gaveUp = "Gave up";
export const howTheDayScores =
  "Your first try at each daily counts toward the day’s 100 points: up to 25 each for Word, Groups and Crossword, 15 for Hangman and 10 for Quiz.";
export const howTheStreakWorks = (days: number, skips: number) =>
  `Finish any daily, won or lost, to keep your streak. You can make up a day until the end of the next. Every ${days} days in a row earn a skip, which covers a missed day, and you can hold ${skips}.`;
export const longestStreak = (days: number) =>
  plural(days, {
    one: `Longest streak: ${figure(days)} day`,
    other: `Longest streak: ${figure(days)} days`,
  });
export const makeUpYesterday = "Play yesterday’s to keep it";
export const missedDay = "not played";
export const ofMost = (most: number) => `of ${most}`;
export const playedDay = "played";
export const pointsToday = (points: number, most: number) => `${points} of ${most} toward your day`;
export const remindMeAt = "Remind me at";
export const reminderNote =
  "This saves a repeating event for your own calendar. Open the file to add it. No account is needed.";
export const reminderTitle = (site: string) => `Play ${site}`;
export const scoreOutOf = (score: number, most: number) => `${score} of ${most}`;
export const skipCount = (skips: number) =>
  plural(skips, { one: `${figure(skips)} skip saved`, other: `${figure(skips)} skips saved` });
export const skippedDay = "covered by a skip";
export const startAfresh = "Start again";
export const theDayAndYourStreak = "The day and your streak";
export const thisWeek = "This week";
export const todayWithStreak = (days: number) => `Today, 🔥 ${days}-day streak`;
export const tomorrowsTheme = (theme: string) => `Tomorrow: ${theme}`;
export const turnASpellingList =
  "Turn a spelling list or flash cards into games, with one link for the class.";
export const youDidBetterThan = (share: string) => `Better than ${share} of players`;
export const yourDay = "Your day";
export const yourLinkKeepsTheWord = "Your link, which hides the answer";
export const useOnAnotherDevice = "Use on another device";
export const groupsAndTheMiniAreEnglish =
  "Groups and the mini crossword are in English only. In Spanish, the day is Word, an open crossword, Hangman and Quiz. Your streak counts either language.";
export const groupsIsInEnglish = "Groups and the mini crossword are in English only.";
export const language = "Language";
export const menusAndButtons = "Menus and buttons";
export const privacy = "Privacy";
export const puzzles = "Puzzles";
