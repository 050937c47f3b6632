import { figure, plural, rich } from "../format.ts";

const ordinal = (n: number) =>
  plural(n, { one: `${n}st`, two: `${n}nd`, few: `${n}rd`, other: `${n}th` }, "ordinal");

export const aRightAnswerScores =
  "A right answer scores 10, and up to 10 more for speed. A wrong one costs nothing.";
export const andTypeTheCode = "and type the code";
export const answer = "✓ Answer";
export const bringYourOwnWords = "Bring your own words";
export const choseIt = (votes: number) => `${votes} chose it`;
export const closeTheRoom = "Close the room";
export const code = "Code";
export const copyTheLink = "Copy the link";
export const deck = "Deck";
export const decks = "Decks";
export const direction = "Direction";
export const downloadGameCSV = (game: number) => `Download game ${game} (CSV)`;
export const downloadTheResultsCSV = "Download the results (CSV)";
export const earlierResults = "Earlier results";
export const endEarly = "End early";
export const everyoneInTheRoom = "Everyone in the room will see your name.";
export const fullScreen = "Full screen";
export const giveOutNames = "Give out names";
export const goTo = "Go to";
export const hostALiveRound = "Host a live round";
export const ifTheHostPlays = "If the host plays again, you’re already in.";
export const join = "Join";
export const joinARound = "Join a round";
export const joinWithACode = "Join with a code";
export const leaders = "Leaders";
export const lockTheRoom = "Lock the room";
export const locked = "locked";
export const losesTheirSeatAndPoints = (name: Node) =>
  rich`${name} loses their seat and points. Lock the room to keep them out.`;
export const missedBy = (misses: number) => `${misses} missed`;
export const mostMissed = "Most missed";
export const movingOnIn = "Moving on in";
export const n10Questions = "10 questions";
export const n10S = "10 s";
export const n20S = "20 s";
export const n30S = "30 s";
export const next = "Next";
export const noAnswerInTime = "No answer in time";
export const nobodyHasJoinedYet = "Nobody has joined yet.";
export const nobodyMissedACard = "Nobody missed a card.";
export const notThisTime = "Not this time";
export const nobodyScored = "Nobody scored";
export const notYou = "Not you?";
export const ofAnswered = (answered: Node, answered2: number) =>
  rich`${answered} of ${answered2} answered`;
export const ofWithPoints = (place: number, players: number, score: number) =>
  plural(score, {
    one: `${ordinal(place)} of ${players}, with ${figure(score)} point`,
    other: `${ordinal(place)} of ${players}, with ${figure(score)} points`,
  });
export const onlyTheBrowserThatOpened = "Only the browser that opened that room can host it.";
export const openingTheRoom = "Opening the room…";
export const placeOfPlayers = (place: number, players: number) => `${ordinal(place)} of ${players}`;
export const playAgain = "Play again";
export const playerCount = (players: number) =>
  plural(players, { one: `${figure(players)} player`, other: `${figure(players)} players` });
export const players = "Players";
export const playerTotal = (players: number) => `Players: ${players}`;
export const podium = "Podium";
export const pointCount = (score: number) =>
  plural(score, { one: `${figure(score)} point`, other: `${figure(score)} points` });
export const pointsAndNotACard = (score: number) =>
  plural(score, {
    one: `${figure(score)} point, and not a card missed`,
    other: `${figure(score)} points, and not a card missed`,
  });
export const practiceTheseCards = "Practice these cards";
export const putTheQuizOnABig =
  "Put the quiz on a big screen, and everyone answers on their phone. Nobody needs an account.";
export const questionOf = (round: number, rounds: number) => `Question ${round} of ${rounds}`;
export const questions = "Questions";
export const questionsWithSecondsForEach = (rounds: number, seconds: number) =>
  plural(rounds, {
    one: `${figure(rounds)} question, with ${seconds} seconds for each.`,
    other: `${figure(rounds)} questions, with ${seconds} seconds for each.`,
  });
export const reallyClose = "Really close?";
export const reallyEnd = "Really end?";
export const reconnecting = "Reconnecting…";
export const remove = "Remove";
export const removeName = (name: string) => `Remove ${name}`;
export const removeThisPlayer = "Remove this player?";
export const results = "Results";
export const returnTo = (code: string, name: Node) => rich`Return to ${code} · ${name}`;
export const returnToAs = (code: string, name: Node) => rich`Return to ${code} as ${name}`;
export const revealNow = "Reveal now";
export const wordToClue = "Word → clue";
export const rightAnswer = "Right answer";
export const rightPoints = (points: number) => `Right! +${points}`;
export const runByItself = "Run by itself";
export const seconds = "Seconds";
export const secondsLeft = "Seconds left";
export const sending = "Sending…";
export const sound = "Sound";
export const start = "Start";
export const theConnectionBrokeSo = "The connection broke, so the clock has started again.";
export const theConnectionBrokeSoTheClock =
  "The connection broke, so the clock has started again. Answers that were in still count.";
export const theHostHasLocked = "The host has locked this round.";
export const themes = "Themes";
export const theyAreKeptUntil = "They are kept until the room closes.";
export const thisRoomHasClosed = "This room has closed.";
export const thisRoundIsOpen = "This round is open in newer tabs. Reload to use it here.";
export const frontToBack = "Front → back";
export const backToFront = "Back → front";
export const clueToWord = "Clue → word";
export const voteCount = (votes: number) =>
  plural(votes, { one: `${figure(votes)} vote`, other: `${figure(votes)} votes` });
export const waitingForPlayers = "Waiting for players…";
export const waitingForTheHost = "Waiting for the host to start…";
export const wellPlayed = "Well played!";
export const wholeDeck = "Whole deck";
export const yourAnswerDidntArrive = "Your answer didn’t arrive in time";
export const yourAnswerIsIn = "✓ Your answer is in";
export const yourName = "Your name";
export const youreIn = "You’re in!";
export const youreInForTheNext = "You’re in for the next one";
export const yours = "✕ Yours";
export const aCodeHasLetters = (ofRound: number, ofClass: number) =>
  `A code has ${ofRound} letters and digits, or ${ofClass} for a class.`;
export const chooseGroups = "Groups…";
export const groupsChosen = (count: number) => `Groups: ${count}`;
export const joinARoundOrAClass = "Join a round or a class";
export const theCodeIsOnTheBoard = "The code is on the board or the big screen.";
export const thisDeckHasNoGroups = "This deck has no groups that you can choose from.";
export const useTheseGroups = "Use these groups";
export const whichGroups = "Which groups?";
