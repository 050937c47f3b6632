// Shows the streak on the button that opens the day.
import * as t from "#text/today.ts";
import { today } from "../i18n/dates.ts";
import type { Here } from "../shell/here.ts";
import { readAhead } from "../store/finished.ts";
import { dayStreak } from "../store/streak.ts";
import { byId, fill, set } from "../ui/dom.ts";

let drawnFor: string | undefined;

/** It reads the whole history, so it is worked out only when a game or a date has ended. */
export function draw({ view }: Here): void {
  const state = `${today()} ${view?.outcome && view.token}`;
  if (state !== drawnFor) redraw();
  drawnFor = state;
}

async function redraw(): Promise<void> {
  await readAhead();
  const { current } = dayStreak();
  set(fill(byId("day"), current ? `🔥 ${current}` : t.today), {
    "aria-label": !!current && t.todayWithStreak(current),
  });
}

// Another tab or device may finish a game, and a panel may import a history.
addEventListener("storage", ({ key }) => (!key || key.includes("history:")) && redraw());
