import * as t from "#text/word.ts";
import {
  GUESSES,
  LONGEST_CHALLENGE_CLUE,
  LONGEST_PHRASE,
  LONGEST_WORD,
  SHORTEST_WORD,
} from "../../api/limits.ts";
import type { Details } from "../details-of.ts";
import { habits } from "./habits.ts";

const from = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, step) => first + step);

export const word: Details = {
  icon: "M2 2h9v9H2zm15.5 0a4.5 4.5 0 1 0 .01 0M6.5 13a4.5 4.5 0 1 0 .01 0M17 13h5v5q0 4-4 4h-5v-5q0-4 4-4",
  color: "#f6d776",
  emoji: "🟩",
  help: [t.findTheHiddenWordInSix],
  examples: [
    ["A", "correct", t.inTheRightPlace],
    ["B", "present", t.inTheWordBut],
    ["C", "absent", t.notInTheWord],
  ],
  result: ({ outcome }) => `${outcome}/${GUESSES}`,
  oldPoints: ({ outcome }) => [25, 25, 25, 21, 17, 13][Number(outcome) - 1],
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
  challenge: {
    fields: [
      { label: t.yourWord(SHORTEST_WORD, LONGEST_WORD), most: LONGEST_PHRASE },
      { label: t.clueShownAtTheEnd, most: LONGEST_CHALLENGE_CLUE, isOptional: true },
    ],
    request: ([word, clue]) => ({ word, clue }),
    invitation: t.canYouFindMyWord,
  },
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
