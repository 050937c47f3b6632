import * as t from "#text/hangman.ts";
import { LIVES } from "../../api/limits.ts";
import type { Details } from "../details-of.ts";

export const hangman: Details = {
  help: [t.fillInTheWord, t.aWrongLetterPops, t.stuckAHintShows],
  result: (outcome) => t.livesLost(outcome),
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
  challenge: t.hangman,
};
