export const aClubOnSite = "A club on {{site}}";
export const aDeckOnSite = "A deck on {{site}}";
export const aNewThemedPuzzle = (pitch: string) =>
  `${pitch} A new themed puzzle every day, and unlimited free play.`;
export const bringYourOwnWords = "Bring your own words · {{site}}";
export const clubsSite = "Clubs · {{site}}";
export const compareTheDailiesWithFamily =
  "Compare the dailies with family and friends, or set a class its homework.";
export const dailyWordPuzzles = "Daily word puzzles.";
export const forWhoeverRunsThisSite = "For whoever runs this site.";
export const hostALiveRound = "Host a live round · {{site}}";
export const joinALiveRound = "Join a round or a class · {{site}}";
export const joinWithANickname = "Join with a nickname, and compare the daily puzzles.";
export const learnThisDeckWithFlash = "Learn this deck with flash cards and typed answers.";
export const noSuchPageSite = "No such page · {{site}}";
export const playThisDeckAs = "Play this deck as a quiz, a crossword and more word games.";
export const printFromSite = "Print from {{site}}";
export const printThisDeckAs = "Print this deck as a word list or a crossword.";
export const putAQuizOnTheBig =
  "Put a quiz on the big screen, and everyone answers on their phone.";
export const studyOnSite = "Study on {{site}}";
export const turnAWordList = "Turn a word list or flash cards into five games, behind one link.";
export const typeTheCodeFrom = "Type the code from the host’s screen, and play on your phone.";
export const yourSite = "Your site · {{site}}";
export const oneCodeKeeps = "One code keeps your games in step on all your devices.";
export const syncSite = "Use on another device · {{site}}";
export const forAClubsOwner = "For a club’s owner.";
export const homeworkSite = "Homework · {{site}}";
export const markbookSite = "Markbook · {{site}}";
export const slipsSite = "Slips · {{site}}";
export const typeEachCard = "Type each card until it is right.";
export const calendarSite = "Calendar · {{site}}";
export const forADecksOwner = "For a deck’s owner.";
