// The day's score over time.

import * as t from "#text/today.ts";
import type { PuzzleLanguage } from "../api/types.ts";
import { addDays, formatDate, today } from "../i18n/dates.ts";
import type { Finished } from "../store/history.ts";
import { dayStreak } from "../store/streak.ts";
import { type Child, h, times } from "../ui/dom.ts";
import { dayScores, FULL_SCORE } from "./score.ts";

const DAYS = 30;

/** A column for each date, up to today or the last that has a score. */
export function scoreChart(language: PuzzleLanguage, history: Finished[]): Child {
  const scores = new Map(dayScores(language, history));
  const latest = [...scores.keys()].at(-1);
  if (!latest) return undefined;
  const last = latest > addDays(today(), -DAYS) && latest < today() ? today() : latest;
  const short = (date: string) => formatDate(date, { month: "short", day: "numeric" });
  const columns = times(DAYS, (step) => {
    const date = addDays(last, step + 1 - DAYS);
    const score = scores.get(date);
    const label = score !== undefined && t.dayScoreOn(short(date), score);
    const column = h(
      "li",
      { title: label, "aria-hidden": !label && "true" },
      h("span", { class: "spoken" }, label),
    );
    column.style.setProperty("--share", `${(score ?? 0) / FULL_SCORE}`);
    return column;
  });
  const all = [...scores.values()];
  const average = Math.round(all.reduce((sum, score) => sum + score) / all.length);
  return h(
    "section",
    { class: "scores" },
    h("h3", {}, t.dayScore),
    h(
      "p",
      { class: "quiet" },
      t.averageAndBest(average, Math.max(...all)),
      " · ",
      t.longestStreak(dayStreak(history).best),
    ),
    h("ol", {}, ...columns),
    h(
      "p",
      { class: "quiet axis", "aria-hidden": "true" },
      ...[addDays(last, 1 - DAYS), last].map((date) => h("span", {}, short(date))),
    ),
  );
}
