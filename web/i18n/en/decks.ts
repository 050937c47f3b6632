import { figure, plural } from "../format.ts";

export const aDateCantBeChanged =
  "A date can’t be changed once it has begun anywhere in the world.";
export const aDeckHoldsAtMost = (mostCards: number, excess: number) =>
  plural(excess, {
    one: `A deck holds at most ${figure(mostCards)} cards. Remove ${figure(excess)} card.`,
    other: `A deck holds at most ${figure(mostCards)} cards. Remove ${figure(excess)} cards.`,
  });
export const aDeckNeedsAtLeast = "A deck needs at least one card.";
export const addACard = "Add a card";
export const ankiDeck = "Anki deck";
export const anyoneWithTheLink = "Anyone with the link can see the list, practice it and print it.";
export const arabic = "Arabic";
export const back = "Back";
export const backColumn = "Back column";
export const backOfCard = (number: number) => `Back of card ${number}`;
export const baltic = "Baltic";
export const belowTheCardsSkipped = (lines: number) =>
  plural(lines, {
    one: `Below the cards: ${figure(lines)} skipped line.`,
    other: `Below the cards: ${figure(lines)} skipped lines.`,
  });
export const betweenCards = "Between cards";
export const betweenSides = "Between sides";
export const blankLine = "Blank line";
export const canUseAboutOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Can use about ${figure(usable)} of the ${figure(size)} card.`,
    other: `Can use about ${figure(usable)} of the ${figure(size)} cards.`,
  });
export const canUseAllCards = (size: number) =>
  plural(size, {
    one: `Can use all ${figure(size)} card.`,
    other: `Can use all ${figure(size)} cards.`,
  });
export const canUseOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Can use ${figure(usable)} of the ${figure(size)} card.`,
    other: `Can use ${figure(usable)} of the ${figure(size)} cards.`,
  });
export const canUseOnlyAbout = (usable: number, size: number) =>
  plural(size, {
    one: `Can use only about ${figure(usable)} of the ${figure(size)} card, so it will soon repeat.`,
    other: `Can use only about ${figure(usable)} of the ${figure(size)} cards, so it will soon repeat.`,
  });
export const canUseOnlyOfTheCards = (usable: number, size: number) =>
  plural(size, {
    one: `Can use only ${figure(usable)} of the ${figure(size)} card, so it will soon repeat.`,
    other: `Can use only ${figure(usable)} of the ${figure(size)} cards, so it will soon repeat.`,
  });
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} card`, other: `${figure(cards)} cards` });
export const cards = "Cards";
export const cardsFound = (rows: number) =>
  plural(rows, { one: `${figure(rows)} card found.`, other: `${figure(rows)} cards found.` });
export const cardsIn = (cards: number, file: string) =>
  plural(cards, {
    one: `${figure(cards)} card in ${file}`,
    other: `${figure(cards)} cards in ${file}`,
  });
export const cardsWithANew = (size: number) =>
  plural(size, {
    one: `${figure(size)} card, with a new daily every day`,
    other: `${figure(size)} cards, with a new daily every day`,
  });
export const centralEuropean = "Central European";
export const chineseSimplified = "Chinese, simplified";
export const chineseTraditional = "Chinese, traditional";
export const chooseAFile = "Choose a file";
export const close = "Close";
export const colon = "Colon";
export const comma = "Comma";
export const continueLabel = "Continue";
export const copyLink = "Copy link";
export const copyManagementLink = "Copy management link";
export const couldNotBeOpened = (name: string) => `${name} could not be opened. Choose it again.`;
export const cyrillic = "Cyrillic";
export const dash = "Dash";
export const date = "Date";
export const deleteLabel = "Delete";
export const deletedName = (name: string) => `Deleted ${name}.`;
export const discard = "Discard";
export const discardTheChanges = "Discard the changes";
export const downloadCSV = "Download CSV";
export const earlierCards = "Earlier cards";
export const earlierSkippedLines = "Earlier skipped lines";
export const editCards = "Edit cards";
export const editingName = (name: string) => `Editing ${name}`;
export const encoding = "Encoding";
export const freePlay = "Free play";
export const front = "Front";
export const frontColumn = "Front column";
export const frontOfCard = (number: number) => `Front of card ${number}`;
export const game = "Game";
export const greek = "Greek";
export const group = "Group";
export const groupOfCard = (number: number) => `Group of card ${number}`;
export const haveYouKeptTheLink = "Have you kept the link?";
export const hebrew = "Hebrew";
export const hostARound = "Host a round";
export const ifThisDeckIsAbusive =
  "If this deck is abusive, shows private details or is copied without permission, tell the site’s host, who can remove it.";
export const inTheListThisCard = (theirs: string) => `In the list, this card is now “${theirs}”.`;
export const inTheSavedDeck = (theirs: string) =>
  `In the saved deck, this card is now “${theirs}”.`;
export const isNoLongerPinned = (front: string, game: string, day: string) =>
  `“${front}” is no longer pinned as ${game} for ${day}, because it is gone or no longer suits that game.`;
export const isPinnedAsForItIsnt = (front: string, game: string, pin: string) =>
  `“${front}” is pinned as ${game} for ${pin}. It isn’t among these cards, so it will be unpinned.`;
export const itReplaces = (other: string) => `It replaces “${other}”.`;
export const japanese = "Japanese";
export const joinOne = "Join one";
export const judgedFromASample = (sample: number) =>
  plural(sample, {
    one: `Judged from a sample of ${figure(sample)} card.`,
    other: `Judged from a sample of ${figure(sample)} cards.`,
  });
export const keepMine = "Keep mine";
export const keepTheOldCards = "Keep the old cards";
export const keepTheseCardsAs = "Keep these cards as a new deck";
export const keepThisPrivateAndSafe =
  "Keep this private and safe. It is the only way to change or delete the deck from another browser, or if this one forgets it.";
export const korean = "Korean";
export const laterCards = "Later cards";
export const laterSkippedLines = "Later skipped lines";
export const learnTheCardsWithTheWeak = "Learn the cards, with the weak ones coming back first.";
export const letItGo = "Let it go";
export const letPlayersStudyTheCards = "Let players study the cards";
export const lineAndReason = (line: number, reason: string) => `Line ${line}: ${reason}`;
export const linesSkipped = (lines: number) =>
  plural(lines, { one: `${figure(lines)} line skipped`, other: `${figure(lines)} lines skipped` });
export const liveRound = "Live round";
export const macRoman = "Mac Roman";
export const makeItACard = "Make it a card";
export const makeItACardLine = (line: number) => `Make it a card: line ${line}`;
export const managementLink = "Management link";
export const name = "Name";
export const newCardsFor = (name: string) => `New cards for ${name}`;
export const newDeck = "New deck";
export const newLine = "New line";
export const noGameCanBePlayed =
  "No game can be played with these cards yet. The reasons are under the table.";
export const noTitle = (title: string) => `No ${title}`;
export const none = "None";
export const nonePlainAToZ = "None: plain A to Z";
export const noneWordsOnly = "None: words only";
export const notReadCorrectly = "Not read correctly?";
export const ofCards = (done: number, all: number) =>
  plural(all, {
    one: `${figure(done)} of ${figure(all)} card`,
    other: `${figure(done)} of ${figure(all)} cards`,
  });
export const oneMoment = "One moment…";
export const onlyOfTheCards = (some: number, size: number) =>
  plural(size, {
    one: `Only ${figure(some)} of the ${figure(size)} card can be used here, so expect repeats.`,
    other: `Only ${figure(some)} of the ${figure(size)} cards can be used here, so expect repeats.`,
  });
export const onlyTheseWordsAreSent = "Only these words are sent, so the host can’t reply.";
export const orDropOneHere = "or drop one here: spreadsheet, Word, Anki, CSV or text";
export const orPasteAList = "Or paste a list";
export const orTypeCardsInOne = "Or type cards in one by one";
export const orYourOwnBetween = "Or your own, between sides";
export const orYourOwnBetweenCards = "Or your own, between cards";
export const otterAPlayfulRiver = "otter - a playful river swimmer\nheron - a tall wading bird";
export const pageOfCards = "Page of cards";
export const pageOfSkippedLines = "Page of skipped lines";
export const pinACard = "Pin a card";
export const pinAsADaily = "Pin as a daily";
export const pinCard = (number: number) => `Pin card ${number}`;
export const pinIt = "Pin it";
export const pinnedDailies = "Pinned dailies";
export const pinnedFor = (pin: string) => `Pinned for ${pin}.`;
export const pinning = "Pinning…";
export const play = "Play";
export const playTheDaily = "Play the daily";
export const playersLink = "Players’ link";
export const playersSpell = "Players spell";
export const pressToMakeACard = "Press 📌 to make a card a coming day’s word or hangman.";
export const print = "Print";
export const putBackCard = (number: number) => `Put back card ${number}`;
export const qrCode = "QR code";
export const quotationMarksWrapFields = "Quotation marks wrap fields";
export const reading = "Reading…";
export const reallyDelete = "Really delete?";
export const reallyDiscard = "Really discard?";
export const removeCard = (number: number) => `Remove card ${number}`;
export const removeItFromThisList = "Remove it from this list";
export const removedFromThisBrowser = "Removed from this browser.";
export const replaceCards = "Replace cards";
export const replaceTheCards = "Replace the cards";
export const replaceThemAnyway = "Replace them anyway";
export const reportThisDeck = "Report this deck";
export const saveAgainToKeep = (clashes: string) => `${clashes} Save again to keep your version.`;
export const saveTheChanges = "Save the changes";
export const saveTheDeck = "Save the deck";
export const saveYourChangesToThisCard = "Save your changes to this card first.";
export const saved = "Saved.";
export const savedGiveYourPlayers =
  "Saved. Give your players the link below, and keep the management link safe: a browser can forget it.";
export const savedSoFar = "Saved so far";
export const saving = "Saving…";
export const savingAgainWillGo = "Saving again will go on where it stopped.";
export const homeworkMayBeWithdrawn =
  "Homework on this deck plays on without the cards that you remove. A task that has too few left is withdrawn.";
export const savingThisStartsTheDecks =
  "Saving this starts the deck’s puzzles afresh, today’s too. Any homework that is set on it will be withdrawn.";
export const searchTheCards = "Search the cards";
export const seeResult = "✓ See result";
export const seeResultNote = "See result";
export const semicolon = "Semicolon";
export const sendTheReport = "Send the report";
export const sending = "Sending…";
export const severalSpaces = "Several spaces";
export const sheet = "Sheet";
export const showAll = "Show all";
export const startAgain = "Start again";
export const stopManagingOnThisBrowser = "Stop managing on this browser";
export const study = "Study";
export const studyIsOffSo = "Study is off, so only you can see and print the cards.";
export const swapTheSides = "Swap the sides";
export const tab = "Tab";
export const thai = "Thai";
export const thankYouTheDeck = "Thank you. The deck is now on the host’s list to look at.";
export const thatDaysPinWasChanged =
  "That day’s pin was changed elsewhere. Press again to overrule it.";
export const theBackOfCard = (number: number) =>
  `The back of card ${number} is longer than 1,000 characters.`;
export const theBacks = "The backs";
export const theCardReaderCould = "The card reader could not be loaded. Check your connection.";
export const theCardsAreReplaced = "The cards are replaced. The link is the same.";
export const theCardsContainHTML = "The cards contain HTML";
export const theDeckWasRenamed = (name: string) => `The deck was renamed “${name}” elsewhere.`;
export const theDecksThatYou = "The decks that you save will appear here.";
export const theFirstRowIsAHeader = "The first row is a header";
export const theFrontOfCard = (number: number) =>
  `The front of card ${number} is longer than 1,000 characters.`;
export const theFrontOfCardIsEmpty = (number: number) =>
  `The front of card ${number} is empty. Fill it in, or remove the card.`;
export const theFronts = "The fronts";
export const theMarkedCardsWere = "The marked cards were also changed elsewhere.";
export const theQuizOnABig = "The quiz on a big screen, with everyone answering on their phones.";
export const thisBrowserNoLonger = "This browser no longer manages the deck.";
export const thisBrowserWontKeep =
  "This browser won’t keep unsaved work. Save before you leave the page.";
export const thisBrowserWontRemember =
  "This browser won’t remember the deck. Copy its management link before you leave.";
export const thisCardIsNo = "This card is no longer in the saved deck.";
export const thisCardIsNoLonger = "This card is no longer in the list.";
export const thisDeckWasChanged =
  "This deck was changed elsewhere after you began, and your cards would replace those changes. To keep a copy of them, download the deck first.";
export const thisManagementLinkIsIncomplete =
  "This management link is incomplete. Check that all of it was copied.";
export const turkish = "Turkish";
export const typeInACard = "Type in a card to change it.";
export const undoChanges = "Undo changes";
export const unpin = "Unpin";
export const unpinLabel = (label: string) => `Unpin ${label}`;
export const unpinned = "Unpinned.";
export const unpinning = "Unpinning…";
export const unsavedWork = "Unsaved work";
export const useThat = "Use that";
export const usesAllCards = (size: number) =>
  plural(size, { one: "Uses the only card.", other: `Uses all ${size} cards.` });
export const usesOfTheCards = (some: number, size: number) =>
  plural(size, {
    one: `Uses ${figure(some)} of the ${figure(size)} card.`,
    other: `Uses ${figure(some)} of the ${figure(size)} cards.`,
  });
export const utf16BigEndian = "UTF-16, big-endian";
export const verticalBar = "Vertical bar";
export const wasDeletedElsewhere = (name: string) => `${name} was deleted elsewhere.`;
export const week12Spellings = "Week 12 spellings";
export const western = "Western";
export const whatIsWrongWithIt = "What is wrong with it?";
export const youAreOfflineKeep =
  "You are offline. Keep this page open, and the save will go on once you are back.";
export const youCanNowManage = "You can now manage this deck here.";
export const yourWorkIsKept =
  "Your work is kept in this browser, so you can leave and save it later.";
export const stopManagingOnMyDevices = "Stop managing on all my devices";
export const addAFile = "Add a file";
export const addAList = "Add a list";
export const addTheseCards = "Add these cards";
export const alreadyThere = (cards: number) =>
  plural(cards, {
    one: "1 was already in the deck.",
    other: `${figure(cards)} were already in the deck.`,
  });
export const cardsAdded = (cards: number) =>
  plural(cards, { one: "1 card added.", other: `${figure(cards)} cards added.` });
export const cardsRepeat = (cards: number) =>
  plural(cards, {
    one: "1 card repeats an earlier one.",
    other: `${figure(cards)} cards repeat earlier ones.`,
  });
export const hiddenColumnsLeftOut = (columns: number) =>
  plural(columns, {
    one: "1 hidden column was left out.",
    other: `${figure(columns)} hidden columns were left out.`,
  });
export const hiddenRowsLeftOut = (rows: number) =>
  plural(rows, {
    one: "1 hidden or filtered row was left out.",
    other: `${figure(rows)} hidden or filtered rows were left out.`,
  });
export const pasteMoreCards = "Paste more cards, or drop a file here";
export const removeTheRepeats = "Remove repeats";
export const rowAndReason = (row: number, reason: string) => `Row ${row}: ${reason}`;
export const undo = "Undo";
export const whichIsRight = "This list can be read in more than one way. Which is right?";
export const whichLanguage = "Which language are your players learning?";
export const wrongOptions = "Wrong options";
export const wrongOptionsOfCard = (number: number) => `Wrong options of card ${number}, one a line`;
export const checkTheAddedCards =
  "Nothing is saved yet. Check the list that you pasted, then save again.";
export const calendar = "Calendar";
