// Shows the streak on the button that opens the day.
import * as t from "#text/today.ts";
import { today } from "../i18n/dates.ts";
import type { Here } from "../shell/here.ts";
import { readAhead } from "../store/finished.ts";
import { dayStreak } from "../store/streak.ts";
import { byId, fill, set } from "../ui/dom.ts";

let drawnFor: string | undefined;
/** An earlier reading of a longer history can end after it. */
let latest: unknown;

/** It reads the whole history, so it is worked out only when a game or a date has ended. */
export function draw({ view }: Here): void {
  const state = `${today()} ${view?.outcome && view.token}`;
  if (state !== drawnFor) redraw();
  drawnFor = state;
}

async function redraw(): Promise<void> {
  const reading = readAhead();
  latest = reading;
  const { current } = dayStreak((await reading).values());
  if (reading !== latest) return;
  set(fill(byId("day"), current ? `🔥 ${current}` : t.today), {
    "aria-label": !!current && t.todayWithStreak(current),
  });
}

// Another tab or device may finish a game, and a panel may import a history.
addEventListener("storage", ({ key }) => (!key || key.includes("history:")) && redraw());
