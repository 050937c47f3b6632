import { figure, plural, rich } from "../format.ts";

export const aClass = "A class";
export const aClub = "A club";
export const aClubRunsOnTrust = "A club runs on trust: a private window could peek at an answer.";
export const aLinkBackKeeps =
  "A link back keeps their results, and signs out the devices that they had.";
export const aResultOfYours =
  "A result of yours has yet to reach the club. Try again when you are online.";
export const andMore = (shown: Node, others: number) => rich`${shown} and ${others} more`;
export const andMoreWith = (rows: number) => `And ${rows} more.`;
export const anyoneWithThisLink = "Anyone with this link can join";
export const closeJoining = "Close joining";
export const clubName = "Club name";
export const copyLink = "Copy link";
export const copyManagementLink = "Copy management link";
export const countOfDone = (count: number, done: number) => `${count} of ${done}`;
export const deckOrTheme = "Deck or theme";
export const deleteTask = "Delete task";
export const deleteTheClub = "Delete the club";
export const deleted = "Deleted";
export const dismiss = "Dismiss";
export const doneByFormerMembers = "Done by former members";
export const doneCount = (done: number) => `${done} done`;
export const doneScore = (score: string) => `Done: ${score}`;
export const downloadCSV = "Download CSV";
export const due = "Due";
export const dueDate = (date: string) => `Due ${date}`;
export const dueToday = "Due today";
export const earlierTasks = "Earlier tasks";
export const eraseItNow = "Erase it now";
export const eraseNow = "Erase now";
export const erased = "Erased.";
export const everyoneSeesTheTable = "Members see one another’s results.";
export const familyOrFriends = "Family or friends";
export const forASharedComputer =
  "For a shared computer. It signs you out of every club here, and keeps your games until you pick your name again.";
export const forgetIt = "Forget it";
export const forgetThisClubOnThisBrowser = "Forget this club on this browser";
export const formerMembers = "Former members";
export const giveEveryoneTheSame = "Give everyone the same puzzle, and see who did it.";
export const giveThisToThem = "Give this to them alone. It opens their place on any device.";
export const handedInFor = (name: Node, score: string) => rich`Handed in for ${name}: ${score}`;
export const handingIn = "Handing in…";
export const haveYouKeptTheLink = "Have you kept the link?";
export const homework = "Homework";
export const ifYouDeletedItInTheLast = (daysToRestore: number) =>
  `If you deleted it in the last ${daysToRestore} days, you can still restore it.`;
export const ifYouLeaveYourName = (daysToRestore: number) =>
  `If you leave, your name and results are kept for ${daysToRestore} days, so that the owner can bring you back. Then they are erased.`;
export const ifYouLeaveYourNameAndResults = "If you leave, your name and results are erased.";
export const invite = "Invite";
export const itsMembersSeeYourName = "Its members see your name and results.";
export const join = "Join";
export const joinTheClub = "Join the club";
export const joiningIsClosed = "Joining is closed.";
export const joiningIsOpen = "Joining is open.";
export const keepThisPrivateAndSafe =
  "Keep this private and safe. It is the only way to manage the club from another browser, or if this one forgets it.";
export const keptUntil = (until: string) => `Kept until ${until}`;
export const late = "Late";
export const leave = "Leave";
export const leaveTheClub = "Leave the club";
export const loading = "Loading…";
export const lostTheirDevice = "Lost their device?";
export const makeALinkBack = "Make a link back";
export const makeTheClub = "Make the club";
export const manage = "Manage";
export const managementLink = "Management link";
export const memberCount = (size: number) =>
  plural(size, { one: `${figure(size)} member`, other: `${figure(size)} members` });
export const members = "Members";
export const membersSeeOnlyTheir = "Members see only their own results. You see everyone’s.";
export const missingList = (list: Node) => rich`Missing: ${list}`;
export const mostMissed = "Most missed";
export const myClubs = "My clubs";
export const nickname = "Nickname";
export const noAccountIsNeeded = "No account is needed.";
export const noResultYet = "No result yet.";
export const nobodyHasPlayedThisYet = "Nobody has played this yet.";
export const nothingWasChangedOpen = "Nothing was changed. Open the link again when you are ready.";
export const ofDone = (done: number, done2: number) => `${done} of ${done2} done`;
export const onlyTheOwnerSees = "Only the owner sees your name and results.";
export const openJoining = "Open joining";
export const orJoinWithANew = "Or join with a new nickname";
export const playAlong = "Play along";
export const playGame = (game: string) => `Play ${game}`;
export const playIt = "Play it";
export const playTheDailyPuzzles =
  "Play the daily puzzles as usual, and your results come here by themselves.";
export const playingAs = (name: Node) => rich`Playing as ${name}`;
export const privateLabel = "Private";
export const puzzles = "Puzzles";
export const qrCode = "QR code";
export const reallyDelete = "Really delete?";
export const reallyDeleteIt = "Really delete it?";
export const reallyErase = "Really erase?";
export const reallyEraseItForGood = "Really erase it for good?";
export const reallyEraseTheirResults = "Really erase their results?";
export const reallyForget = "Really forget?";
export const reallyLeave = "Really leave?";
export const reallyRemove = "Really remove?";
export const removeFromTheClub = "Remove from the club";
export const removeItFromThisBrowser = "Remove it from this browser";
export const removedWithTheirResults = "Removed, with their results.";
export const removedYouCanRestore = (daysToRestore: number) =>
  `Removed. You can restore them under Former members for ${daysToRestore} days.`;
export const rename = "Rename";
export const renameClub = "Rename club";
export const renamed = "Renamed.";
export const restore = "Restore";
export const restoreTheClub = "Restore the club";
export const restoredWithTheirResults =
  "Restored, with their results. If they left by themselves, give them a link back.";
export const setATask = "Set a task";
export const setTheTask = "Set the task";
export const shareTable = "Share table";
export const signOutTheirDevices = "Sign out their devices?";
export const signedOut = "Signed out";
export const someOfYourResults = "Some of your results are waiting to be handed in.";
export const standings = "Standings";
export const stopManagingOnThisBrowser = "Stop managing on this browser";
export const switchPlayer = "Switch player";
export const table = "Table";
export const thatLinksKeyDoesnt =
  "That link’s key doesn’t work. It may be cut short, or replaced by a newer link.";
export const theClubIsRestored = "The club is restored.";
export const theClubNoLonger =
  "The club no longer knows the key that this browser had. Join again, or ask its owner for a link back to your place.";
export const theDayAfter = "The day after";
export const theDayBefore = "The day before";
export const theFeaturedDailies = "The featured dailies";
export const theTaskIsDeleted = "The task is deleted.";
export const theTaskIsSet = "The task is set. Members find it here and in Today.";
export const thisBrowserHasForgotten = "This browser has forgotten your place.";
export const thisBrowserHasForgottenYourPlace =
  "This browser has forgotten your place. The owner can give you a link back.";
export const thisBrowserIsSigned =
  "This browser is signed out of the club, so nothing is handed in.";
export const thisBrowserNoLonger = "This browser no longer manages the club.";
export const thisBrowserWontRemember =
  "This browser won’t remember the club. Copy its management link before you leave.";
export const thisBrowserWontRememberYou = (id: string) =>
  `This browser won’t remember you. Keep this link to your place: ${id}`;
export const thisClubIsNot = "This club is not taking new members.";
export const thisDoesntCountAs =
  "This doesn’t count as homework, because it wasn’t begun under your name in the club. Open the club’s link, and do it from there.";
export const thisTaskIsWithdrawn =
  "This task is withdrawn, because its deck has been changed or deleted. Nobody else can do it.";
export const thisWeek = "This week";
export const today = "Today";
export const wasDue = (date: string) => `Was due ${date}`;
export const dateRange = (week: string, week2: string) => `${week} to ${week2}`;
export const welcomeBack = "Welcome back.";
export const whoIsItFor = "Who is it for?";
export const whoIsPlaying = "Who is playing?";
export const withdrawn = "Withdrawn";
export const yetToPlay = (list: Node) => rich`Yet to play: ${list}`;
export const you = "You";
export const youAre = (name: Node) => rich`You are ${name}`;
export const youAreInEach = "You are in. Each daily that you finish here is handed in by itself.";
export const youCanRestoreADeleted = (daysToRestore: number) =>
  `You can restore a deleted club for ${daysToRestore} days. One that nobody uses for 13 months is erased.`;
export const youHaveLeft = "You have left.";
export const youHaveLeftAndYourResults = "You have left, and your results are erased.";
export const youOwnIt = "You own it";
export const youOwnThisClub =
  "You own this club. Keep its management link safe, since a browser can forget it.";
export const yourNickname = "Your nickname";
export const yourResultIsWaiting = "Your result is waiting here, and will be handed in by itself.";
export const yourResultsAreKept =
  "Your results are kept here, and will be handed in by themselves.";
export const yourWasntCountedBecause = (game: string) =>
  `Your ${game} wasn’t counted, because the club counts another try of yours.`;
export const yourWasntCountedBecauseItCounts = (game: string) =>
  `Your ${game} wasn’t counted, because it counts for another member.`;
export const yourWasntCountedBecauseItIsnt = (game: string) =>
  `Your ${game} wasn’t counted, because it isn’t one of this club’s dailies or its homework as it was set.`;
export const yourWasntCountedBecauseTheSite = (game: string) =>
  `Your ${game} wasn’t counted, because the site could not read the saved game.`;
export const eachDailyWonScores = (win: number, best: number) =>
  `Score adds up each day’s score out of 100. Points count wins: ${win} for each daily won, and ${best} more for the club’s best.`;
export const points = "Points";
export const score = "Score";
export const yourPlace = (place: number, players: number) =>
  plural(
    place,
    {
      one: `You are ${place}st of ${players}`,
      two: `You are ${place}nd of ${players}`,
      few: `You are ${place}rd of ${players}`,
      other: `You are ${place}th of ${players}`,
    },
    "ordinal",
  );
export const addAClassList = "Add a class list";
export const addTheNames = "Add the names";
export const allLearned = "All learned";
export const aNameOpens = "A name opens that pupil’s record. The latest task comes first.";
export const anyoneWithTheCodeSees =
  "While joining is open, anyone with the code or link sees the names that nobody has picked. First names are enough.";
export const areYou = (name: string) => `Are you ${name}?`;
export const asLastSeen = (why: string) => `${why} This is the club as you last saw it.`;
export const backToTheClub = "Back to the club";
export const bestTryCounts = "Best try counts";
export const cardsToWorkOn = "Cards to work on";
export const changeDates = "Change dates";
export const changeTheCode = "Change the code";
export const chooseAClass = "Tick at least one class.";
export const chooseAName = "Choose a name";
export const chooseTheirOtherName = "Choose their other name first.";
export const classCode = "Class code";
export const classes = "Classes";
export const copyItsLink = "Copy its link";
export const copyTheNames = "Copy the names";
export const dailyPuzzles = "Daily puzzles";
export const done = "Done";
export const downloadTheSpreadsheet = "Download the spreadsheet";
export const forAClass = "For a class";
export const gaveUpList = (list: Node) => rich`Began and gave up: ${list}`;
export const getAClassCode = "Get a class code";
export const giveEachTheirOwn =
  "Cut them out, and give each pupil their own. It lets them in on any device.";
export const goToAndType = (address: string) => `Go to ${address} and type`;
export const handedIn = (name: string) => `It is handed in for ${name}.`;
export const itIsOnYourSlip =
  "It is on your slip, or on the club’s page on your other device. The owner has it too.";
export const itLetsYouIn = "It lets you into this club on another device. Keep it to yourself.";
export const itsDeckIsGone =
  "The deck that this club plays has been deleted, so it has no more dailies.";
export const joinedBefore = "I have a personal code";
export const joinedTwice = "Joined twice?";
export const joiningIsClosedButCodes = "Joining is closed. Personal codes still work at this link";
export const learn = "Learn";
export const markbook = "Markbook";
export const merged = "Merged.";
export const mergeThem = "Merge them";
export const mergingKeeps = (name: string) =>
  `${name} gets the results and devices of both, and the other name goes. It can’t be undone.`;
export const missing = "Missing";
export const myNameIsntHere = "My name isn’t here";
export const myPersonalCode = "My personal code";
export const nameIsTakenIfYours = (name: string) =>
  `${name} is taken here. If that is you, use your personal code below. If not, choose another name.`;
export const namesAdded = (names: number) =>
  plural(names, { one: "1 name added.", other: `${figure(names)} names added.` });
export const notDoneYet = "To do again";
export const oneNameALine = "Names, one a line";
export const onlyItsOwnerCanSee =
  "Only the club’s owner can see this. Open its management link first.";
export const otherwiseTheFirst = "Otherwise the first counts.";
export const personalCodeIs = (code: Node) => rich`Personal code: ${code}`;
export const pickOnlyYourOwn = "Pick only your own name. After this, nobody else can.";
export const pickYourName = "Pick your name";
export const print = "Print";
export const printSlips = "Print slips";
export const pupil = "Pupil";
export const pupilsTypeEachCard = "Pupils type each card until it is right.";
export const pupilsTypeEachCardThisOpens =
  "Pupils type each card until it is right. Setting this lets anyone with the deck’s link study its cards.";
export const reallyChangeIt = "Really change it?";
export const reallyMerge = "Really merge?";
export const reallyReset = "Really reset?";
export const reset = "Reset";
export const saveTheChanges = "Save the changes";
export const scanOrGoTo = "Scan, or go to";
export const seeTheirRecord = "See their record";
export const setACopy = "Set a copy";
export const notSureItIsSetFor = (names: string, why: string) =>
  `It is set for the others, but perhaps not for ${names}. ${why} Trying again sets nothing twice.`;
export const starts = "Starts";
export const startsDate = (date: string) => `Starts ${date}`;
export const studyTheCards = "Study the cards";
export const task = "Task";
export const tasksDone = (count: string) => `Tasks done: ${count}`;
export const thatTaskIsNotOpen = "That task has not started yet, or has been deleted.";
export const theDeckCouldNotBeRead = "The deck could not be read. Try it again, or choose another.";
export const theirOtherName = "Their other name";
export const theMarkbookFills = "The markbook fills once the club has members and homework.";
export const theTaskIsChanged = "The task is changed.";
export const theTaskIsSetFor = (classes: number) =>
  `The task is set for ${figure(classes)} classes.`;
export const thisTryDoesntCount = "This try doesn’t count as done. You can start it again.";
export const titleIfYouLike = "Title (optional)";
export const triesInAll = (tries: number) => `${figure(tries)} tries`;
export const tryForBetter = "Try for a better score";
export const useMyCode = "Use my code";
export const wholeClass = "Whole class";
export const yesThatIsMe = "Yes, that’s me";
export const yetToJoin = (names: number) => `On the list and yet to join: ${figure(names)}`;
export const yourPersonalCode = "Your personal code";
export const game = "Game";
export const theirCodeIsNew = "Their personal code is new too, so print their slip again.";
export const theTaskWasDeleted = "The task has been deleted, so there was nothing to hand in.";
export const youAreInHomework =
  "You are in. Your homework appears here, and is handed in by itself.";
export const theFeaturedDailiesIn = (language: string) => `The featured dailies (${language})`;
