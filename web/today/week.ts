// The streak, the week as a strip of themes, and tomorrow's.

import * as t from "#text/today.ts";
import { send } from "../api/client.ts";
import { HOME_THEME } from "../api/site.ts";
import type { Week } from "../api/types.ts";
import { GAME_IDS } from "../games/registry.ts";
import { addDays, formatDate, today } from "../i18n/dates.ts";
import { isGuestDeck } from "../store/home-decks.ts";
import { asked as askedLanguage } from "../store/language.ts";
import { linkTo, toQuery } from "../store/puzzle.ts";
import { sharedSlot } from "../store/storage.ts";
import { dayStreak, type Streak } from "../store/streak.ts";
import { fill, h, times } from "../ui/dom.ts";
import { labelOf } from "./theme-label.ts";

const stored = sharedSlot<Week & { asked: string }>("week", ({ days }) =>
  days.every(({ look }) => look.name),
);

export function weekView(theme: string | undefined): HTMLElement {
  const [streak, date] = [dayStreak(), today()];
  const strip = h("ol", { class: "week", "aria-label": t.thisWeek });
  const tomorrow = h("p", { class: "tomorrow quiet" });

  function draw({ days }: Week): void {
    const monday = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
    fill(strip, ...times(7, (step) => weekday(addDays(monday, step), days, streak)));
    const next = days.find((day) => day.date > date);
    fill(
      tomorrow,
      next && !HOME_THEME && !isGuestDeck(theme) && t.tomorrowsTheme(labelOf(next.look)),
    );
  }

  const query = toQuery({ date, language: askedLanguage() });
  const [known, asked] = [stored.read(), query + HOME_THEME];
  draw(known?.asked === asked ? known : { days: [] });
  // Without a connection the strip has no themes, and still shows the days played.
  if (known?.asked !== asked)
    send<Week>(`week?${query}`).then(
      (week) => {
        stored.write({ ...week, asked });
        draw(week);
      },
      () => {},
    );
  return h("div", { class: "summary" }, ...streakLines(streak, theme), strip, tomorrow);
}

function streakLines(
  { current, skips, atStake }: Streak,
  theme: string | undefined,
): HTMLElement[] {
  if (!current)
    return [
      h(
        "p",
        { class: "quiet" },
        isGuestDeck(theme) ? t.finishABuiltInDaily : t.finishADailyToStart,
      ),
    ];
  const flame = h("span", { "aria-hidden": "true" }, "🔥 ");
  const saved = skips > 0 && h("span", { class: "quiet" }, " · ", t.skipCount(skips));
  const href = linkTo({ game: GAME_IDS[0], date: addDays(today(), -1) });
  return [
    h("p", { class: "streak" }, flame, t.dayStreak(current), saved),
    ...(atStake ? [h("a", { href }, t.makeUpYesterday)] : []),
  ];
}

function weekday(date: string, days: Week["days"], { played, skipped }: Streak): HTMLElement {
  const look = date <= today() ? days.find((day) => day.date === date)?.look : undefined;
  const state = played.has(date) ? "played" : skipped.has(date) ? "skipped" : "missed";
  const note =
    date <= today() && { played: t.playedDay, skipped: t.skippedDay, missed: t.missedDay }[state];
  const label = [formatDate(date, { weekday: "long" }), look?.name, note]
    .filter(Boolean)
    .join(", ");
  const face = state === "skipped" ? "⏭️" : (look?.emoji ?? (state === "played" && "✓"));
  return h(
    "li",
    { "data-state": state, "aria-current": date === today() && "date", title: label },
    h("span", { role: "img", "aria-label": label }, face),
    h("small", { "aria-hidden": "true" }, formatDate(date, { weekday: "narrow" })),
  );
}
