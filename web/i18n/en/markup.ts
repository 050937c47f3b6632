// The words in web/pages/*.html, where each is a slot. `{{site}}` stands for the site's name.
export const aClub = "A club";
export const aDeck = "A deck";
export const bringYourOwnWords = "Bring your own words";
export const clubs = "Clubs";
export const compareTheDailiesWith =
  "Compare the dailies with family and friends, or set a class its homework. One link, and no accounts.";
export const daily = "Daily";
export const editor = "Editor";
export const freePlay = "Free play";
export const games = "Games";
export const loading = "Loading…";
export const makeAClub = "Make a club";
export const mode = "Way to play";
export const more = "More";
export const myClubs = "My clubs";
export const myDecks = "My word lists";
export const needsJavaScript = "{{site}} needs JavaScript.";
export const needsNewerBrowser = "{{site}} needs a newer browser.";
export const noSuchPage = "No such page";
export const playTheGames = "Play the games";
export const playTodaysPuzzle = "Play today’s puzzle";
export const print = "Print";
export const study = "Study";
export const theLinkMayHave = "The link may have been cut short. Today’s puzzles are still here.";
export const theme = "Theme:";
export const today = "Today";
export const todaysPuzzles = "Today’s puzzles";
export const turnAWordList =
  "Turn a word list or flash cards into a quiz, a crossword and more word games, behind one link. No account needed.";
export const unsavedWork = "Unsaved work";
export const yourSite = "Your site";
export const useOnAnotherDevice = "Use on another device";
export const backToTheClub = "Back to the club";
export const homework = "Homework";
export const calendar = "Calendar";
