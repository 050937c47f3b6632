import { figure, plural, rich } from "../format.ts";

export const aLinkToADeck = "A link to a deck or a club";
export const cards = "Cards";
export const clubs = "clubs";
export const decks = "Decks";
export const decksNote = "decks";
export const dismiss = "Dismiss";
export const dismissedTheReportsOf = (name: string) => `Dismissed the reports of ${name}.`;
export const findIt = "Find it";
export const forgetTheKey = "Forget the key";
export const idlest = "Idlest";
export const inDecks = (amount: Node, decks: number) =>
  plural(decks, {
    one: rich`${amount} in ${figure(decks)} deck`,
    other: rich`${amount} in ${figure(decks)} decks`,
  });
export const largest = "Largest";
export const lastPlayed = "Last played";
export const liveRounds = "live rounds";
export const madeNoPlayYet = (firstDay: string) => `made ${firstDay}, no play yet`;
export const moreCards = "More cards";
export const next = "Next";
export const nobodyHasSavedADeck = "Nobody has saved a deck yet.";
export const noneEachDecksPage = "None. Each deck’s page has a Report link.";
export const oneMoment = "One moment…";
export const open = "Open";
export const order = "Order";
export const pageNumber = (page: number) => `Page ${page}`;
export const playedLastPlayed = (lastPlayed: string) => `played ${lastPlayed}`;
export const previous = "Previous";
export const remove = "Remove";
export const removeByLink = "Remove by link";
export const removeForGood = "Remove for good?";
export const removeYourHomeDeck = "Remove your home deck?";
export const removedName = (name: string) => `Removed ${name}.`;
export const reports = "Reports";
export const storage = "Storage";
export const storageUsed = "Storage used";
export const thatIsNotTheHosts = "That is not the host's key.";
export const thatLinkNamesNo = "That link names no deck or club. Check that all of it was copied.";
export const theClub = (title: Node) => rich`The club ${title}`;
export const theDeck = (title: Node) => rich`The deck ${title}`;
export const theDeploySavedItInTheFolder = (part: Node, part2: Node, part3: Node, part4: Node) =>
  rich`The deploy saved it in the ${part} folder. Under ${part2} it is ${part3} in ${part4}.`;
export const theHostsKey = "The host’s key";
export const theKeyHasBeen = "The key has been changed. Enter the new one.";
export const theSiteHasNo = "The site has no such deck or club. It may be gone already.";
export const thisBrowserKeepsYourKey = "This browser keeps your key.";
export const thisPageIsForWhoever = "This page is for whoever runs the site.";
export const usedOfRoom = (used: string, room: string) => `${used} of ${room}`;
export const whenItIsFull = "When it is full, saves are refused. No deck expires by itself.";
export const withYourKeyThisBrowser = (part: Node, part2: Node, part3: Node) =>
  rich`With your key, this browser can make ${part}, ${part2} and ${part3}.`;
export const yourHomeDeck = "Your home deck";
export const calendar = "Calendar";
export const whoPlayed = "Who played";
export const yourWords = "Your words";
export const yourWordsComeFrom =
  "They come from your file at each deploy. See the next two weeks, or change a date.";
