// The day at a glance: its score, each daily with its result, the streak, and the week.

import * as t from "#text/today.ts";
import { send } from "../api/client.ts";
import type { Cover, GameId } from "../api/types.ts";
import { GAMES } from "../games/registry.ts";
import { today } from "../i18n/dates.ts";
import { dailyLink, ownDay } from "../shell/dailies.ts";
import type { Here } from "../shell/here.ts";
import { gamesOf } from "../store/day.ts";
import { featuredOn, rememberFeatured } from "../store/featured.ts";
import { asked, languageOf } from "../store/language.ts";
import { toQuery } from "../store/puzzle.ts";
import { progressOn, savedBoards, savedGame, stateOf } from "../store/saved-games.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { statusLine } from "../ui/forms.ts";
import { gameIcon } from "../ui/icon.ts";
import { share } from "../ui/share.ts";
import { type Day, dayCover, dayOf, dayText } from "./day.ts";
import { resultOf } from "./score.ts";
import { weekView } from "./week.ts";

/** Of the daily that is open, or else of today's featured ones, as in a tab that was left idle overnight. */
export async function open({ puzzle, cover }: Here): Promise<void> {
  const isDated = new URLSearchParams(location.search).has("date");
  const board = savedGame(puzzle).read();
  const isInHand = !!board && stateOf(board) !== "new" && today(board.at) === today();
  const date = (cover && !puzzle.preview && (isDated || isInHand) && puzzle.date) || today();
  const played = savedBoards(date).find(({ view }) => view.theme === featuredOn(date));
  const heading = (puzzle.date === date && cover && ownDay(puzzle.game, cover)) || played?.view;
  const place = openDialog(
    date === today() ? t.today : t.yourDay,
    ...dayView(dayOf(date, heading)),
  );
  if (heading) return;
  // Without a connection the day goes unnamed, and its links still work.
  const featured = await send<Cover>(
    `covers?${toQuery({ game: gamesOf({})[0], date, language: asked() })}`,
  ).catch(() => undefined);
  if (!featured || date !== today()) return;
  rememberFeatured(date, featured);
  fill(place, ...dayView(dayOf(date, featured)));
}

function dayView(day: Day): Child[] {
  const status = statusLine();
  return [
    dayCover(day),
    h(
      "nav",
      { class: "dailies", "aria-label": t.dailies },
      ...day.games.map((game) => row(game, day)),
    ),
    asked(languageOf(day.theme) ?? "en") && h("p", { class: "quiet" }, t.groupsIsInEnglish),
    weekView(day.theme),
    day.endings[0] && button(t.shareMyDay, () => share(dayText(day), status), "button primary"),
    status,
    // Only a member of a club loads the code that fills this.
    day.date === today() && h("club-tables", { hidden: true }),
  ];
}

function row(game: GameId, { date, theme, endings }: Day): HTMLElement {
  const ending = endings.find((ending) => ending.game === game);
  const state = progressOn(date, game, theme);
  const note = ending ? resultOf(ending) : state === "started" ? t.inProgressNote : t.play;
  return h(
    "a",
    { href: dailyLink({ game, theme, date }), "data-state": state },
    gameIcon(game),
    h("b", {}, GAMES[game].title),
    h("span", { class: "quiet" }, note),
  );
}
