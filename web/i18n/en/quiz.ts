import { figure, plural, rich } from "../format.ts";

export const aRightAnswerAdds = (quizSeconds: number) =>
  `A right answer adds the number on the clock. A wrong one takes it away, and no answer costs ${quizSeconds}.`;
export const asksFromTheOtherSide = "Asks each card from its other side.";
export const below0 = "Below 0";
export const betterLuckNextTime = "Better luck next time.";
export const congratulationsWellPlayed = "Congratulations, well played!";
export const dealing = "Dealing…";
export const eachCardShowsAClue =
  "Each card shows a clue and four answers. Tap one, or press 1 to 4.";
export const everyCard = "Every card";
export const finished = "Finished";
export const forNoClockAtAll =
  "For no clock at all, choose Untimed before you start. Reversed asks each card from its other side.";
export const gaveUp = "Gave up";
export const howEveryoneDidPoints = "How everyone did: points";
export const late = "Late";
export const length = "Length";
export const matchEachCardToItsAnswer = "Match each card to its answer.";
export const n0To19 = "0 to 19";
export const n20To39 = "20 to 39";
export const n40To59 = "40 to 59";
export const n4Or5 = "4 or 5";
export const n60To79 = "60 to 79";
export const n6Or7 = "6 or 7";
export const n80AndUp = "80 and up";
export const n8Or9 = "8 or 9";
export const ofRight = (right: number, rounds: number) => `${right} of ${rounds} right`;
export const ofRightYouGave = (right: number, rounds: number, rounds2: number) =>
  `${right} of ${rounds} right: you gave up after ${rounds2}`;
export const offlineTheClockIsStill = "Offline. The clock is still running.";
export const outOfTime = "Out of time";
export const playAnother = "Play another";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} point`, other: `${figure(score)} points` });
export const points = "Points";
export const pointsPerTenCards = "Points, per ten cards";
export const questions = "Questions";
export const quiz = "Quiz";
export const reversed = "Reversed";
export const reversedOnADeck = "Reversed: see the back, and pick the front";
export const reversedFromTheOther = "Reversed: see the word, and pick its clue";
export const reversedGamesArentCompared = "Reversed games aren’t compared.";
export const reversedPoints = "Reversed: points";
export const reversedPointsPerTen = "Reversed: points, per ten cards";
export const right = "Right";
export const rightOfTheThatYou = (right: number, rounds: number) =>
  `${right} right of the ${rounds} that you answered. This quiz counts for nothing.`;
export const roundOfRounds = (round: Node, rounds: number) => rich`${round} of ${rounds}`;
export const roundsCards = (rounds: number) => `${rounds} cards`;
export const runningScore = (score: Node) => rich`Score ${score}`;
export const start = "Start";
export const takeYourTime = "Take your time";
export const tenSecondsACard = "Ten seconds a card";
export const theAnswerWas = (answer: string) => `The answer was ${answer}.`;
export const theClockCountsDown =
  "The clock counts down from 10. A right answer adds the number showing, a wrong one takes it away, and no answer costs 10.";
export const theClockIsStill = "The clock is still running.";
export const theConnectionCostYou = "The connection cost you points.";
export const theDecksCardsWere = "The deck’s cards were replaced.";
export const theWholeDeck = "The whole deck";
export const thereIsNoClock =
  "There is no clock. A right answer scores one point, and a wrong one costs nothing.";
export const under4 = "Under 4";
export const untimed = "Untimed";
export const untimedAndReversedRight = "Untimed and reversed: right answers";
export const untimedAndReversedRightAnswers = "Untimed and reversed: right answers, per ten cards";
export const untimedForOnePoint = "Untimed, for one point a card";
export const untimedGamesArentCompared = "Untimed games aren’t compared.";
export const untimedRightAnswers = "Untimed: right answers";
export const untimedRightAnswersPer = "Untimed: right answers, per ten cards";
export const upToQuestions = (rounds: number) => `Up to ${rounds} questions`;
export const wholeDeck = "Whole deck";
export const wrong = "Wrong";
export const aWrongAnswerCosts = "Ten seconds a question, and a wrong answer costs points.";
export const timed = "Timed";
