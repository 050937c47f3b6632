import * as t from "#text/quiz.ts";
import type { Details, Scale } from "../details-of.ts";
import { habits, type SavedQuiz } from "./habits.ts";

const TIMED: Omit<Scale, "title"> = {
  lost: t.gaveUp,
  higherIsBetter: true,
  bars: [t.n80AndUp, t.n60To79, t.n40To59, t.n20To39, t.n0To19, t.below0],
  barOf: (points) => Math.min(5, Math.max(0, 4 - Math.floor(points / 20))),
};
const UNTIMED: Omit<Scale, "title"> = {
  ...TIMED,
  bars: ["10", t.n8Or9, t.n6Or7, t.n4Or5, t.under4],
  barOf: (right) => Math.min(4, 5 - Math.floor(right / 2)),
};

export const quiz: Details = {
  icon: "M14 1 4 14h7l-1 9 10-13h-7z",
  color: "#ffc163",
  emoji: "⚡",
  help: [t.eachCardShowsAClue, t.theClockCountsDown, t.forNoClockAtAll],
  result: ({ outcome, variant, fact }) =>
    fact ??
    (variant.startsWith("u")
      ? `${outcome}/${variant.replace(/\D+/, "")}`
      : t.pointCount(Number(outcome))),
  oldPoints: ({ outcome, variant }, board) =>
    variant.startsWith("u")
      ? Number(outcome)
      : (board as SavedQuiz | undefined)?.notes?.rounds.filter((it) => it.correct).length,
  brief: ({ points, right, rounds }) => `${points ?? `${right}/${rounds}`}`,
  everyone: t.howEveryoneDidPoints,
  scales: {
    "": { ...TIMED, title: t.points, scaledTitle: t.pointsPerTenCards },
    r: { ...TIMED, title: t.reversedPoints, scaledTitle: t.reversedPointsPerTen },
    u: { ...UNTIMED, title: t.untimedRightAnswers, scaledTitle: t.untimedRightAnswersPer },
    ur: {
      ...UNTIMED,
      title: t.untimedAndReversedRight,
      scaledTitle: t.untimedAndReversedRightAnswers,
    },
  },
  notLost: t.finished,
  apart: (view) =>
    view.game === "quiz" &&
    (view.timed ? view.reverse && t.reversedGamesArentCompared : t.untimedGamesArentCompared),
  taskOptions: [
    {
      label: t.questions,
      choices: [
        ["10", { rounds: 10 }],
        ["20", { rounds: 20 }],
        [t.theWholeDeck, { rounds: "all" }],
      ],
    },
    { label: t.timed, note: t.aWrongAnswerCosts, turn: (timed) => ({ timed }) },
    { label: t.reversed, note: t.asksFromTheOtherSide, turn: (reverse) => ({ reverse }) },
  ],
  describeTask: ({ rounds = 10, timed, reverse }) => [
    rounds === "all" ? t.wholeDeck : t.upToQuestions(rounds),
    !timed && t.untimed,
    reverse && t.reversed,
  ],
  habits,
};
