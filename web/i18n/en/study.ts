import { figure, plural } from "../format.ts";

export const allDoneForToday = "All done for today";
export const back = "Back";
export const cardsDue = (cards: number) => `${figure(cards)} due`;
export const cardsLearned = (cards: number) => `${figure(cards)} learned`;
export const cardsNew = (cards: number) => `${figure(cards)} new`;
export const cardsWeak = (cards: number) => `${figure(cards)} weak`;
export const check = "Check";
export const direction = "Direction";
export const due = "due";
export const flashCards = "Flash cards";
export const front = "Front";
export const gotIt = "Got it";
export const howToStudy = "How to study";
export const iDontKnow = "I don’t know";
export const iWasRight = "I was right";
export const keepGoing = "Keep going";
export const learned = "learned";
export const list = "List";
export const meaning = "Meaning";
export const nearlyCheckTheSpelling = "Nearly. Check the spelling:";
export const next = "Next";
export const notThisTime = "Not this time.";
export const notYet = "Not yet";
export const ofCardsRightTheFirst = (right: number, size: number) =>
  plural(size, {
    one: `${right} of ${figure(size)} card right the first time.`,
    other: `${right} of ${figure(size)} cards right the first time.`,
  });
export const practiceAnyway = "Practice anyway";
export const right = "Right.";
export const rightButMindTheAccent = "Right, but mind the accent:";
export const roundDone = "Round done";
export const sayText = (text: string) => `Say ${text}`;
export const showTheAnswer = "Show the answer";
export const theConnectionIsSlow =
  "The connection is slow, so these are the cards as you last saw them.";
export const theNextReviewIsOn = (first: string) => `The next review is on ${first}.`;
export const theNextReviewIsTomorrow = "The next review is tomorrow.";
export const thereIsNoConnection =
  "There is no connection, so these are the cards as you last saw them.";
export const thisBrowsersStorageIsFull =
  "This browser’s storage is full or blocked, so your progress is not being kept.";
export const thisDecksOwnerKeeps =
  "This deck’s owner keeps its cards hidden, so it can’t be studied.";
export const thisRound = "This round";
export const type = "Type";
export const weak = "weak";
export const yourAnswer = "Your answer";
export const cardsToGo = (cards: number) => `${figure(cards)} to go`;
export const coverIt = "Cover it";
export const hearItAgain = "🔊 Hear it again";
export const listen = "Listen";
export const lookCoverWrite = "Look, cover, write";
export const nowWriteIt = "Now write it from memory.";
export const theseCardsAreGone =
  "The cards of this task are no longer in the deck. Tell your teacher.";
export const theseWordsHaveNoMeanings =
  "These words have no meanings, so they can’t be asked this way.";
