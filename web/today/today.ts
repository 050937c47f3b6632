// The day at a glance: its theme, each daily with its result, the streak, and one Share for them all.
import "./today.css";
import * as t from "#text/today.ts";
import { send } from "../api/client.ts";
import type { Cover, GameId } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import { formatDate, today } from "../i18n/dates.ts";
import { say } from "../i18n/say.ts";
import { dailyLink, gamesOn } from "../shell/dailies.ts";
import type { Here } from "../shell/here.ts";
import { featuredOn, rememberFeatured } from "../store/featured.ts";
import { categoryOf, finishedGames, isWon } from "../store/finished.ts";
import { endingOf } from "../store/history.ts";
import { isGuestDeck } from "../store/home-decks.ts";
import type { Heading } from "../store/puzzle.ts";
import { isOutdated, progressToday, savedBoards, savedGame } from "../store/saved-games.ts";
import { shareText } from "../store/share-text.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { share } from "../ui/share.ts";
import { streaks } from "./streaks.ts";

export function open(here: Here): void {
  const place = openDialog(t.today, ...todayView(here));
  if (!headingOfDay(here)) fetchFeatured().then(() => fill(place, ...todayView(here)));
}

/** Of the theme whose daily is open, or else of the featured one. */
export function todayView(here: Here): Child[] {
  const [date, heading] = [today(), headingOfDay(here)];
  const theme = heading?.theme ?? undefined;
  const games = gamesOn(theme);
  const results = games
    .flatMap((game) => savedGame({ game, theme, date }).read()?.view ?? [])
    .filter((view) => view.share && !isOutdated(view));
  const [first] = results;
  const status = h("div", { class: "status", role: "status" });
  const shareDay = () =>
    first && share(shareText(results, { game: first.game, theme, date }, first), status);
  const cover = h(
    "div",
    { class: "day" },
    h("span", { "aria-hidden": "true" }, heading?.look.emoji ?? "🎲"),
    h("p", {}, formatDate(date, { weekday: "long", month: "long", day: "numeric" })),
    h("h3", { dir: "auto" }, heading?.look.name ?? t.todaysPuzzles),
  );
  if (heading) cover.style.setProperty("--hue", `${heading.look.hue}`);
  return [
    cover,
    h(
      "nav",
      { class: "dailies", "aria-label": t.dailies },
      ...games.map((game) => row(game, theme)),
    ),
    h(
      "div",
      { class: "summary" },
      streak(theme),
      first && button(t.shareMyDay, shareDay, "button primary"),
    ),
    status,
    // Only a member of a club loads the code that fills this.
    h("club-tables", { hidden: true }),
  ];
}

let featured: { date: string; heading: Heading } | undefined;

export function headingOfDay({ puzzle, cover }: Here): Heading | undefined {
  const date = today();
  if (puzzle.date === date && cover) return cover;
  const played = savedBoards(date).find(({ view }) => view.theme === featuredOn(date));
  return played?.view ?? (featured?.date === date ? featured.heading : undefined);
}

/** Without a connection the day goes unnamed, and its links still work. */
export async function fetchFeatured(): Promise<void> {
  const date = today();
  const heading = await send<Cover>(`covers?game=${GAME_IDS[0]}&date=${date}`).catch(
    () => undefined,
  );
  if (!heading || date !== today()) return;
  featured = { date, heading };
  rememberFeatured(date, heading);
}

function row(game: GameId, theme: string | undefined): HTMLElement {
  const { title, pitch } = GAMES[game];
  const puzzle = { game, theme, date: today() };
  const state = progressToday(game, theme);
  const view = savedGame(puzzle).read()?.view;
  const result = endingOf(puzzle)?.outcome ?? view?.outcome;
  const score = view?.share_message?.values.score;
  // One that was finished elsewhere has only its line in the history.
  const done =
    score && view.outcome === result ? t.doneScore(say(score)) : DETAILS[game].result(result ?? "");
  const note = { new: pitch, started: t.inProgressNote, done, lost: t.lostNote };
  return h(
    "a",
    { href: dailyLink(puzzle) },
    h("span", { class: "ring", "data-state": state, "aria-hidden": "true" }),
    h("b", {}, title),
    h("span", { class: "quiet" }, note[state]),
  );
}

/** Any daily of a theme or of the home deck, won on its day, keeps it. */
function streak(theme: string | undefined): HTMLElement {
  const won = [...finishedGames().values()].filter(
    (game) => isWon(game) && categoryOf(game) === "daily",
  );
  const { current } = streaks(
    won.map(({ day }) => day),
    today(),
  );
  return current
    ? h("p", { class: "streak" }, h("span", { "aria-hidden": "true" }, "🔥 "), t.dayStreak(current))
    : h("p", { class: "quiet" }, isGuestDeck(theme) ? t.winAnyBuiltInDaily : t.winAnyDailyToStart);
}
