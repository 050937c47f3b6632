import * as t from "#text/crossword.ts";
import { HINT_SECONDS } from "../../api/limits.ts";
import type { Details } from "../details-of.ts";
import { habits } from "./habits.ts";

export const crossword: Details = {
  help: [
    t.fillTheGridFrom,
    t.anEntryIsChecked,
    t.aHintShowsTheChosen(HINT_SECONDS),
    t.onAKeyboardArrows,
  ],
  result: (outcome) => t.minutesOutcome(outcome),
  brief: ({ time }) => `${time}`,
  everyone: t.howEveryoneDidMinutes,
  scales: {
    "": {
      title: t.minutes,
      lost: t.gaveUp,
      bars: [t.under2, t.n2To4, t.n4To6, t.n6To8, t.n8To10, t.over10],
      barOf: (minutes) => Math.floor(minutes / 2),
    },
  },
  habits,
};
