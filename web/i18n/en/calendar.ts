import { figure, plural } from "../format.ts";

export const afterThatWordsReturn =
  "After that, words come round again. Add cards to make it last longer.";
export const backToUsual = "Reset";
export const cardsChosen = (count: number) =>
  plural(count, { one: `${figure(count)} card chosen`, other: `${figure(count)} cards chosen` });
export const chooseCards = "Choose cards";
export const chosen = "Chosen";
export const dayCount = (days: number) =>
  plural(days, { one: `${figure(days)} day`, other: `${figure(days)} days` });
export const dealAgain = "Deal again";
export const dealtAgain = "Dealt again";
export const gameOnDate = (game: string, date: string) => `${game}, ${date}`;
export const howLongTheListLasts = "How long the list lasts";
export const noneThisDay = "None, unless you write one";
export const onlyTheOwner =
  "Only this deck’s owner can see its calendar. Open its management link in this browser first.";
export const play = "Play";
export const playEarly = "Play early";
export const questionNumber = (number: number) => `Question ${number}`;
export const reallyDiscard = "Discard what you wrote?";
export const rightAnswer = "Right answer";
export const saveForThisDate = "Save for this date";
export const seeAndChange =
  "Only you can see these. You can change a date until it begins anywhere in the world, and playing it early counts nowhere.";
export const thisDateHasBegun = "This date has begun somewhere, so it can’t be changed.";
export const useTheseCards = "Use for this date";
export const whoPlayed = "Who played";
export const writeIt = "Write your own";
export const writeUpToTen = "Write up to ten questions, each with one to three wrong answers.";
export const written = "Written";
export const wrongAnswer = "Wrong answer";
export const whatChangesADate =
  "A date’s games keep clear of one another, so changing one can change the rest. Editing the list deals the coming dates afresh, but what you chose or wrote stays.";
export const writtenElsewhere =
  "This puzzle was written in another window. Look at it before you replace it.";
