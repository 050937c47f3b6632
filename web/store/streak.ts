// Streaks. They are worked out from the history alone, so that devices agree.
import { today } from "../i18n/dates.ts";
import { categoryOf, finishedGames } from "./finished.ts";
import { type Finished, isPlayedOut } from "./history.ts";

export const DAYS_FOR_A_SKIP = 7;
export const MOST_SKIPS = 2;

export interface Streak {
  current: number;
  best: number;
  skips: number;
  /** The dates that counted, and those that a skip was spent on. */
  played: Set<string>;
  skipped: Set<string>;
  /** The days that will be lost unless yesterday is made up today. */
  atStake: number;
}

export function dayStreak(history: Iterable<Finished> = finishedGames().values()): Streak {
  const dates = new Set<string>();
  for (const game of history)
    if (!dates.has(game.puzzle) && isPlayedOut(game) && categoryOf(game) === "daily")
      dates.add(game.puzzle);
  return streakOf([...dates], today());
}

/** Yesterday and today are still open, so neither ends a streak. A daily can also be played early. */
export function streakOf(dates: string[], now: string, mostSkips = MOST_SKIPS): Streak {
  const dayOf = (date: string) => Date.parse(date) / 86_400_000;
  const [played, skipped] = [new Set(dates), new Set<string>()];
  const days = new Set([...played].map(dayOf));
  const yesterday = dayOf(now) - 1;
  let [current, best, skips, inARow, atStake] = [0, 0, 0, 0, 0];
  for (let day = Math.min(...days); day <= yesterday + 3; day++) {
    if (days.has(day)) {
      best = Math.max(best, ++current);
      if (++inARow % DAYS_FOR_A_SKIP === 0) skips = Math.min(mostSkips, skips + 1);
      continue;
    }
    inARow = 0;
    if (day === yesterday && skips === 0) atStake = current;
    if (day >= yesterday) continue;
    if (skips === 0) current = 0;
    else {
      skips--;
      skipped.add(new Date(day * 86_400_000).toISOString().slice(0, 10));
    }
  }
  return { current, best, skips, played, skipped, atStake };
}
