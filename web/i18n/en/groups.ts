import { figure, plural } from "../format.ts";

export const alreadyTried = "You already tried those four.";
export const canYouSolveMyBoard = "Can you solve my board?";
export const chooseFour = "Choose four words first.";
export const chooseFourThatShare =
  "Choose four words that have something in common, and press Submit. Your fourth mistake ends the game.";
export const clear = "Clear";
export const findFourGroups = "Find four groups of four.";
export const found = (name: string, words: string) => `Found ${name}: ${words}.`;
export const groupName = (level: number) => `Group ${level}: what they have in common`;
export const groupWords = (level: number) => `Group ${level}: four words, with spaces between`;
export const groups = "Groups";
export const groupsFound = (found: number, all: number) => `${found} of ${all} groups`;
export const howEveryoneDid = "How everyone did: mistakes";
export const level = (level: number, levels: number) => `Level ${level} of ${levels}`;
export const lost = "Lost";
export const mistakeCount = (mistakes: number) =>
  mistakes
    ? plural(mistakes, {
        one: `${figure(mistakes)} mistake`,
        other: `${figure(mistakes)} mistakes`,
      })
    : "No mistakes";
export const mistakes = "Mistakes";
export const mistakesLeft = "Mistakes left";
export const mistakesLeftCount = (left: number) => `Mistakes left: ${left}.`;
export const newBoard = "New board";
export const nextTime = "Better luck next time.";
export const notAGroup = "Not a group";
export const notFound = "not found";
export const onAKeyboard =
  "On a keyboard, arrows or a first letter move to a word, Space chooses it, and Enter submits four.";
export const oneAway = "One away";
export const perfect = "Perfect!";
export const shuffle = "Shuffle";
export const solved = "Solved!";
export const someWordsSeem =
  "Some words seem to fit more than one group, but there is only one solution. The dots on a group show how hard it is.";
export const submit = "Submit";
export const triesAreKept = "Your tries are kept.";
export const words = "Words";
