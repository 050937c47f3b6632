import * as t from "#text/word.ts";
import { GUESSES, LONGEST_WORD, SHORTEST_WORD } from "../../api/limits.ts";
import type { Details } from "../details-of.ts";
import { habits } from "./habits.ts";

const from = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step);

export const word: Details = {
  help: [t.findTheHiddenWordInSix],
  examples: [
    ["A", "correct", t.inTheRightPlace],
    ["B", "present", t.inTheWordBut],
    ["C", "absent", t.notInTheWord],
  ],
  result: (outcome) => t.guessesOutcome(outcome),
  brief: ({ guesses, most }) => `${guesses}/${most}`,
  everyone: t.howEveryoneDidGuesses,
  scales: {
    "": {
      title: t.guesses,
      lost: t.lost,
      bars: from(1, GUESSES).map(String),
      barOf: (guesses) => guesses - 1,
    },
  },
  betweenGuesses: "\n",
  challenge: t.wordGame,
  taskOptions: [
    {
      label: t.length,
      choices: [
        [t.theUsual, { length: undefined }],
        ...from(SHORTEST_WORD, LONGEST_WORD).map((length): [string, object] => [
          t.lengthLetters(length),
          { length },
        ]),
      ],
    },
    { label: t.hardMode, note: t.everyClueMustBeUsed, turn: (hard) => ({ hard }) },
  ],
  describeTask: ({ length, hard }) => [!!length && t.lengthLetters(length), hard && t.hardMode],
  settings(view) {
    const isFixed = view?.game === "word" && view.status === "playing" && view.rows.length > 0;
    const note = !isFixed
      ? t.inTheWordGame
      : view.hard
        ? t.thisGameBeganWithItOnAChange
        : t.thisGameBeganWithItOff;
    return [["hard", t.hardMode, note]];
  },
  habits,
};
