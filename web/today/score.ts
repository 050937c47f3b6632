// The day's score. It is worked out from the history alone, so that devices agree.

import * as t from "#text/today.ts";
import { DETAILS } from "../games/details.ts";
import { LOST } from "../games/registry.ts";
import { mostPoints } from "../store/day.ts";
import { finishedGames } from "../store/finished.ts";
import type { Finished } from "../store/history.ts";
import { isGuestDeck } from "../store/home-decks.ts";
import { languageOf, ownLanguage } from "../store/language.ts";
import { savedGame } from "../store/saved-games.ts";

export const FULL_SCORE = 100;
/** The last edition whose lines in the history have no points. */
const OLD_EDITION = 2;

/** Of one date's first endings on one theme. Undefined if an old line doesn't tell its points. */
export function dayScore(endings: Finished[]): number | undefined {
  const sum = endings.reduce((sum, ending) => sum + (pointsOf(ending) ?? Number.NaN), 0);
  const most = endings.map(
    ({ score, theme }) => score?.outOf ?? mostPoints({ theme, edition: OLD_EDITION }),
  );
  return Number.isNaN(sum)
    ? undefined
    : Math.min(FULL_SCORE, Math.round((FULL_SCORE * sum) / Math.max(1, ...most)));
}

function pointsOf(ending: Finished): number | undefined {
  const { game, theme, puzzle: date, outcome, score } = ending;
  if (score || outcome === LOST) return score?.points ?? 0;
  const board = savedGame({ game, theme, date }).read();
  return DETAILS[game]?.oldPoints?.(ending, board?.view.outcome === outcome ? board : undefined);
}

export function resultOf(ending: Finished): string {
  if (ending.outcome !== LOST) return DETAILS[ending.game].result(ending);
  return ending.score?.gaveUp ? t.gaveUp : t.lostNote;
}

/** Each date that has a score, in order. Where several themes were played, it has its best. */
export function dayScores(
  language = ownLanguage(),
  history: Iterable<Finished> = finishedGames().values(),
): [date: string, score: number][] {
  const days = new Map<string, Finished[]>();
  for (const ending of history) {
    const { puzzle, theme } = ending;
    if (!/^\d/.test(puzzle) || isGuestDeck(theme) || (languageOf(theme) ?? language) !== language)
      continue;
    if (!days.get(puzzle)?.push(ending)) days.set(puzzle, [ending]);
  }
  const best = new Map<string, number>();
  for (const [date, endings] of days) {
    for (const theme of new Set(endings.map((it) => it.theme))) {
      const score = dayScore(endings.filter((it) => it.theme === theme));
      if (score !== undefined) best.set(date, Math.max(score, best.get(date) ?? 0));
    }
  }
  return [...best].sort(([a], [b]) => (a < b ? -1 : 1));
}
