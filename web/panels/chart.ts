// A bar chart of outcomes. It is a table underneath, so it reads as well as it looks.
import "./chart.css";
import { GUESSES, LIVES } from "../api/limits.ts";
import type { GameId } from "../api/types.ts";
import { h, times } from "../lib/dom.ts";
import { GAMES, LOST } from "../lib/games.ts";

export interface Scale {
  title: string;
  /** Best first. A bar for lost games follows them. */
  bars: string[];
  lost: string;
  higherIsBetter?: boolean;
  barOf(outcome: number): number;
}

const POINTS = ["80 and up", "60 to 79", "40 to 59", "20 to 39", "0 to 19", "Below 0"];

export const SCALES: Record<GameId | "untimed", Scale> = {
  word: {
    title: GAMES.word.outcome,
    lost: "Lost",
    bars: times(GUESSES, (bar) => `${bar + 1}`),
    barOf: (guesses) => guesses - 1,
  },
  hangman: {
    title: GAMES.hangman.outcome,
    lost: "Lost",
    bars: times(LIVES, String),
    barOf: (lives) => lives,
  },
  quiz: {
    title: GAMES.quiz.outcome,
    lost: "Gave up",
    higherIsBetter: true,
    bars: POINTS,
    barOf: (points) => Math.min(5, Math.max(0, 4 - Math.floor(points / 20))),
  },
  crossword: {
    title: GAMES.crossword.outcome,
    lost: "Gave up",
    bars: ["Under 2", "2 to 4", "4 to 6", "6 to 8", "8 to 10", "Over 10"],
    barOf: (minutes) => Math.floor(minutes / 2),
  },
  untimed: {
    title: "Right answers",
    lost: "Gave up",
    higherIsBetter: true,
    bars: ["10", "8 or 9", "6 or 7", "4 or 5", "Under 4"],
    barOf: (right) => Math.min(4, 5 - Math.floor(right / 2)),
  },
};

/** Bars for the outcomes in `marked` carry its label, such as "You". */
export function chart(
  caption: string,
  scale: Scale,
  counts: [outcome: string, count: number][],
  marked: { label: string; outcomes: string[] },
): HTMLElement {
  const barOf = (outcome: string) =>
    outcome === LOST ? scale.bars.length : scale.barOf(Number(outcome));
  const labels = [...scale.bars, scale.lost];
  const totals = labels.map(() => 0);
  for (const [outcome, count] of counts)
    totals[barOf(outcome)] = (totals[barOf(outcome)] ?? 0) + count;

  const rows = labels.map((label, number) => {
    const total = totals[number] ?? 0;
    const isMarked = marked.outcomes.some((outcome) => barOf(outcome) === number);
    const bar = h(
      "span",
      { class: isMarked && "marked" },
      total.toLocaleString("en"),
      isMarked && ` · ${marked.label}`,
    );
    bar.style.setProperty("--share", `${total / Math.max(1, ...totals)}`);
    return h("tr", {}, h("th", { scope: "row" }, label), h("td", {}, bar));
  });
  return h("table", { class: "chart" }, h("caption", {}, caption), h("tbody", {}, ...rows));
}
