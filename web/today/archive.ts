import "./archive.css";
import { FIRST_WEEKDAY } from "#text/language.ts";
import * as t from "#text/today.ts";
import { HOME_THEME, SHOWS_THEMES } from "../api/site.ts";
import type { GameId, Look } from "../api/types.ts";
import { addDays, formatDate, today } from "../i18n/dates.ts";
import type { Here } from "../shell/here.ts";
import { endingsOn, type Finished } from "../store/history.ts";
import { isGuestDeck } from "../store/home-decks.ts";
import { describeDeck, knownDeck } from "../store/known-decks.ts";
import { asked, themeFor } from "../store/language.ts";
import { isDeck, linkTo } from "../store/puzzle.ts";
import { type Progress, progressOn, savedBoards } from "../store/saved-games.ts";
import { themeList } from "../store/themes.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, fill, h, set, times } from "../ui/dom.ts";
import { type Choices, load, menu, savedOnly } from "../ui/forms.ts";
import { featuredIn, themePlayed } from "./featured-days.ts";
import { gamePicker } from "./pickers.ts";
import { labelOf } from "./theme-label.ts";

/** A theme or deck, and the dates on which it has had a daily. */
interface Series {
  id: string;
  look: Look;
  first: string;
  last: string;
}

/** The series whose theme changes from day to day. */
const FEATURED = "";
const A_SUNDAY = "1970-01-04";

const LEGEND: Record<Progress, [label: string, mark?: string]> = {
  done: [t.won, "correct"],
  lost: [t.lost, "absent"],
  started: [t.inProgress, "present"],
  new: [t.unplayed],
};

export function open({ puzzle }: Here): void {
  load(openDialog(t.archive), async () => {
    const opened = puzzle.date ?? today();
    const [{ all, failure }, featured] = await Promise.all([
      listSeries(puzzle.theme),
      featuredIn(opened),
    ]);
    const [title, days] = [h("h3", { "aria-live": "polite" }), h("div", { class: "calendar" })];
    const arrow = (label: string, face: string, onclick: () => void) =>
      set(button(face, onclick), { "aria-label": label });
    const earlier = arrow(t.earlierMonth, "‹", () => show(addDays(month, -1)));
    const later = arrow(t.laterMonth, "›", () => show(addDays(month, 31)));
    const seriesOf = (theme: string | undefined) => all.find(({ id }) => id === theme);
    const hasChosen =
      isGuestDeck(puzzle.theme) || (puzzle.date && puzzle.theme !== featured[opened]);
    let game = puzzle.game;
    let series = seriesOf(hasChosen ? puzzle.theme : FEATURED) ?? (all[0] as Series);
    let month = "";
    /** Counts drawings, so that a slow reply can't replace a newer one. */
    let latest = 0;

    /** Shows the month of `date`, or the nearest that has puzzles. */
    async function show(date: string): Promise<void> {
      const turn = ++latest;
      const [, nearest = date] = [series.first, date, series.last].sort();
      month = `${nearest.slice(0, 7)}-01`;
      fill(title, formatDate(month, { month: "long", year: "numeric" }));
      set(earlier, { "aria-disabled": `${month <= series.first}` });
      set(later, { "aria-disabled": `${series.last.startsWith(month.slice(0, 7))}` });
      fill(days);
      const themes = series.id === FEATURED ? await featuredIn(month) : undefined;
      const endings = endingsOn(month.slice(0, 7));
      const cell = (date: string) => {
        if (date < series.first || date > series.last)
          return h("span", { "aria-hidden": "true" }, dayOfMonth(date));
        if (!themes) return dayLink(game, series.id, date, endings);
        const theme = themes[date] ?? themePlayed(date, game);
        return dayLink(game, theme, date, endings, seriesOf(theme)?.look);
      };
      if (turn === latest) fill(days, ...calendar(month, cell));
    }

    await show(opened);
    const choices: Choices<string> = all.map(({ id, look }) => [id, labelOf(look)]);
    const key = Object.values(LEGEND).map(([label, mark]) =>
      h("span", { "data-mark": mark }, label),
    );
    return [
      !!failure && savedOnly(failure),
      gamePicker(game, (chosen) => {
        game = chosen;
        show(month);
      }),
      menu(t.theme, choices, series.id, (chosen) => {
        series = seriesOf(chosen) ?? series;
        show(month);
      }),
      h("div", { class: "months" }, earlier, title, later),
      days,
      h("p", { class: "legend quiet" }, ...key),
    ];
  });
}

async function listSeries(current = ""): Promise<{ all: Series[]; failure: unknown }> {
  const { themes, first_day, failure } = await themeList();
  const look = { name: t.featuredEachDay, emoji: "⭐", hue: 70 };
  const decks = [...new Set([current, HOME_THEME])].filter(isDeck);
  const all = [
    // A language may have begun later than the site.
    { id: FEATURED, look, first: (asked() && themes.at(-1)?.since) || first_day, last: today() },
    ...(await Promise.all(decks.map(deckSeries))).flat(),
    ...(SHOWS_THEMES ? themes : []).map((theme) => ({
      id: theme.id,
      look: theme,
      first: theme.since && theme.since > first_day ? theme.since : first_day,
      last: theme.until && theme.until <= today() ? addDays(theme.until, -1) : today(),
    })),
  ];
  return { all, failure };
}

/** A deck that can't be asked reaches back to its oldest saved board. */
async function deckSeries(id: string): Promise<Series[]> {
  const deck = await describeDeck(id).catch(() => knownDeck(id).read());
  const oldest = savedBoards().find(({ view }) => view.theme === id && view.date)?.view;
  const [look, first] = deck ? [deck, deck.first_day] : [oldest?.look, oldest?.date];
  return look && first ? [{ id, look, first, last: today() }] : [];
}

function calendar(firstOfMonth: string, cell: (date: string) => HTMLElement): Child[] {
  const dates = times(31, (day) => addDays(firstOfMonth, day)).filter((date) =>
    date.startsWith(firstOfMonth.slice(0, 7)),
  );
  const weekdays = times(7, (day) =>
    h(
      "b",
      { "aria-hidden": "true" },
      formatDate(addDays(A_SUNDAY, FIRST_WEEKDAY + day), { weekday: "narrow" }),
    ),
  );
  const gap = times((new Date(firstOfMonth).getUTCDay() + 7 - FIRST_WEEKDAY) % 7, () => h("span"));
  return [...weekdays, ...gap, ...dates.map(cell)];
}

function dayOfMonth(date: string): string {
  return `${Number(date.slice(8))}`;
}

/** With a `look`, the day shows its theme. */
function dayLink(
  game: GameId,
  theme: string | undefined,
  date: string,
  endings: Finished[],
  look?: Look,
): HTMLElement {
  const [state, mark] = LEGEND[progressOn(date, game, themeFor(game, theme), endings)];
  const day = formatDate(date, { month: "long", day: "numeric" });
  return h(
    "a",
    {
      href: linkTo({ game, theme, date }),
      title: look?.name,
      "data-mark": mark,
      "aria-label": [day, look?.name, state].filter(Boolean).join(", "),
      "aria-current": date === today() && "date",
    },
    dayOfMonth(date),
    look && h("small", {}, look.emoji),
  );
}
