import * as t from "#text/crossword.ts";
import { HINT_SECONDS } from "../../api/limits.ts";
import type { Details } from "../details-of.ts";
import { habits } from "./habits.ts";

export const crossword: Details = {
  icon: "M9 2h6v6H9zM2 9h6v6H2zm7 0h6v6H9zm7 0h6v6h-6zm-7 7h6v6H9zm7 0h6v6h-6z",
  color: "#9cc6ef",
  emoji: "✏️",
  help: [t.fillTheGridFrom, t.theGridIsJudged, t.checkAndHint(HINT_SECONDS), t.onAKeyboardArrows],
  result: ({ outcome, fact }) =>
    fact ?? (Number(outcome) < 10 ? t.underMinutes(Number(outcome) + 1) : t.overTenMinutes),
  oldPoints: (_, board) =>
    board?.view.game === "crossword" ? Math.max(10, 25 - 3 * board.view.hints.length) : undefined,
  settings: () => [
    ["checkMini", t.checkAsIGo, t.eachWrongEntryCosts],
    ["checkOpenGrid", t.checkAsIGoOnOpenGrids, t.onDecksAndOtherThemes, true],
  ],
  brief: ({ time }) => `${time}`,
  everyone: t.howEveryoneDidMinutes,
  scales: {
    "": {
      title: t.minutes,
      lost: t.gaveUp,
      bars: [
        t.under1,
        ...[
          [1, 2],
          [2, 3],
          [3, 5],
          [5, 10],
        ].map(([from = 0, to = 0]) => t.fromTo(from, to)),
        t.over10,
      ],
      barOf: (minutes) => [1, 2, 3, 5, 10].filter((edge) => minutes >= edge).length,
    },
  },
  habits,
};
