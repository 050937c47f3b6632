import { figure, plural, rich } from "../format.ts";

export const absent = "absent";
export const back = "Back";
export const cardCount = (cards: number) =>
  plural(cards, { one: `${figure(cards)} card`, other: `${figure(cards)} cards` });
export const changeTheLink = "Change the link";
export const changeYourSyncCodeFirst =
  "Every device with your sync code gets the new link. If one is lost, change that code first.";
export const close = "Close";
export const copied = "Copied";
export const correct = "correct";
export const enterYourKey = "enter your key";
export const eraseMyThingsFrom = "Erase my things from this browser";
export const findACard = "Find a card";
export const forgetMe = "Forget me";
export const guestId = (id: number) => `Guest ${id}`;
export const hasBeenPlayingInThisBrowser = (name: string) =>
  `${name} has been playing in this browser. Each player keeps their own games and results.`;
export const imName = (name: string) => `I’m ${name}`;
export const imNewHere = "I’m new here";
export const loading = "Loading…";
export const missedCardsTapToFlip = "Missed cards: tap to flip";
export const next = "Next";
export const ofCards = (found: number, cards: number) =>
  plural(cards, {
    one: `${found} of ${figure(cards)} card`,
    other: `${found} of ${figure(cards)} cards`,
  });
export const onThisSiteOnly = (link: Node) =>
  rich`On this site, only its host can make decks, clubs and live rounds. If that is you, ${link} first.`;
export const placeOfMissed = (place: number, missed: number) => `${place} of ${missed}`;
export const present = "present";
export const qrCodeFor = (link: string) => `QR code for ${link}`;
export const reallyEraseThem = "Really erase them?";
export const reallyStopTheOldLink = "Really stop the old link?";
export const selectAndCopyThis = "Select and copy this:";
export const showMore = "Show more";
export const thatDidNotGoThrough = "That did not go through";
export const theLinkIsChanged =
  "The old management link no longer works. Keep the new one somewhere safe.";
export const theLinkMayHaveChanged =
  "The link may already have changed, so don’t rely on the one above. Change it again to get the new one.";
export const thisBrowserManages =
  "Someone manages word lists or clubs in this browser. Each player keeps their own.";
export const someoneHasBeenPlaying =
  "Someone has been playing in this browser. Each player keeps their own games and results.";
export const someoneHasPlayedInThisBrowser = (list: string) =>
  `Someone has played ${list} in this browser. If that was you, it will count in the club.`;
export const someoneNew = "Someone new";
export const switchPlayer = "Switch player";
export const thatWasMe = "That was me";
export const thisErasesYourGames =
  "This erases your games, streak and study from this browser, with your keys to clubs and decks. Results that you have handed in stay with the club, and a synced copy stays for your other devices.";
export const thisLinkNamesNo = "This link names no deck. It may have been cut short.";
export const tryAgain = "Try again";
export const waiting = "waiting";
export const whoIsPlaying = "Who is playing?";
export const whoIsThis = "Who is this?";
export const youArePlayingAs = (own: string) =>
  `You are playing as ${own}. Your games wait here until you are back.`;
export const yourKeyIsInTry = "Your key is in. Try again.";
export const yourSavedBoardsStill = (error: string) => `${error} Your saved boards still open.`;
export const getACode = "get a sync code";
export const lastSynced = (when: string) => `Last synced ${when}`;
export const notSyncedYet = "Not synced yet";
export const oneMoment = "One moment…";
export const syncHasStopped = "Sync has stopped on this device";
export const toKeepYourKeys = (link: Node) =>
  rich`To manage your word lists and clubs from any device, ${link}.`;
export const toKeepYourStreak = (link: Node) =>
  rich`To keep your streak safe and play on other devices, ${link}.`;
export const eraseAnyway = "Erase anyway";
export const notAllIsSynced =
  "Your latest games and changes could not be synced, so they are on this device only. Try again when you are connected.";
export const notSyncedSince = (when: string) => `Not synced since ${when}`;
export const allGroups = "Groups: all";
export const onlyTheseGroups = "Only these groups (tick none for all)";
export const someGroups = (names: string) => `Groups: ${names}`;
export const gamesPlayed = (games: number) =>
  plural(games, { one: `${figure(games)} game played`, other: `${figure(games)} games played` });
export const gamesWon = (games: number) => `${figure(games)} won`;
export const nobodyHasFinishedADaily = (days: number) =>
  `Nobody has finished a daily in the last ${days} days.`;
export const peak = (games: number) => `Busiest day: ${figure(games)}`;
export const playedAndWonOn = (date: string, played: number, won: number) =>
  `${date}: ${figure(played)} played, ${figure(won)} won`;
