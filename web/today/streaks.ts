import { addDays } from "../i18n/dates.ts";

/** Runs of consecutive days. The current one lasts until a whole day has passed without a win. */
export function streaks(daysWon: string[], today: string): { current: number; best: number } {
  let [run, current, best, last] = [0, 0, 0, ""];
  for (const day of [...new Set(daysWon)].sort()) {
    run = addDays(day, -1) === last ? run + 1 : 1;
    best = Math.max(best, run);
    // A daily can be won early. It joins the streak once the days between are won, and never ends it.
    if (day >= addDays(today, -1) && (day <= today || run > current)) current = run;
    last = day;
  }
  return { current, best };
}
