import * as t from "#text/hangman.ts";
import { LIVES, LONGEST_CHALLENGE_CLUE, LONGEST_PHRASE } from "../../api/limits.ts";
import type { Details } from "../details-of.ts";

export const hangman: Details = {
  icon: "M12 1c-4.5 0-7 3.4-7 7s3 8 6 8.5V23h2v-6.5c3-.5 6-4.9 6-8.5s-2.5-7-7-7",
  color: "#a6d8ae",
  emoji: "🎈",
  help: [t.fillInTheWord, t.aWrongLetterPops, t.stuckAHintShows],
  result: ({ outcome }) => t.livesLeft(LIVES - Number(outcome)),
  shared: ({ outcome }) =>
    Array.from({ length: LIVES }, (_, life) => (life < LIVES - Number(outcome) ? "❤️" : "🤍")).join(
      "",
    ),
  oldPoints: ({ outcome }) => 3 + 2 * (LIVES - Number(outcome)),
  brief: ({ lives, most }) => `${lives}/${most}`,
  everyone: t.howEveryoneDidLives,
  scales: {
    "": {
      title: t.livesLostNote,
      lost: t.lost,
      bars: Array.from({ length: LIVES }, (_, lost) => `${lost}`),
      barOf: (lost) => lost,
    },
  },
  challenge: {
    fields: [
      { label: t.yourWordOrPhrase, most: LONGEST_PHRASE },
      { label: t.clueForTheHint, most: LONGEST_CHALLENGE_CLUE, isOptional: true },
    ],
    request: ([word, clue]) => ({ word, clue }),
    invitation: t.canYouFindMyWord,
  },
};
