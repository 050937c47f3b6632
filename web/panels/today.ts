// The day at a glance: its theme, each daily with its result, the streak, and one Share for them all.
import "./today.css";
import { send } from "../api/client.ts";
import type { Cover, GameId, View } from "../api/types.ts";
import { categoryOf, finishedGames, isWon } from "../history/finished.ts";
import { streaks } from "../history/streaks.ts";
import { formatDate, today } from "../lib/dates.ts";
import { openDialog } from "../lib/dialog.ts";
import { button, type Child, fill, h } from "../lib/dom.ts";
import { GAMES } from "../lib/games.ts";
import type { Heading } from "../lib/puzzle.ts";
import { share } from "../lib/share.ts";
import { dailyLink, gamesOn } from "../shell/dailies.ts";
import type { Here } from "../shell/here.ts";
import { featuredOn, rememberFeatured } from "../store/featured.ts";
import { endingOf } from "../store/history.ts";
import { isGuestDeck } from "../store/home-decks.ts";
import { isOutdated, progressToday, savedBoards, savedGame } from "../store/saved-games.ts";
import { shareText } from "./share-text.ts";

export function open(here: Here): void {
  const place = openDialog("Today", ...todayView(here));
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
    h("h3", { dir: "auto" }, heading?.look.name ?? "Today’s puzzles"),
  );
  if (heading) cover.style.setProperty("--hue", `${heading.look.hue}`);
  return [
    cover,
    h(
      "nav",
      { class: "dailies", "aria-label": "Dailies" },
      ...games.map((game) => row(game, theme)),
    ),
    h(
      "div",
      { class: "summary" },
      streak(theme),
      first && button("Share my day", shareDay, "button primary"),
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
  const heading = await send<Cover>(`covers?game=word&date=${date}`).catch(() => undefined);
  if (!heading || date !== today()) return;
  featured = { date, heading };
  rememberFeatured(date, heading);
}

function row(game: GameId, theme: string | undefined): HTMLElement {
  const { title, pitch, outcome } = GAMES[game];
  const puzzle = { game, theme, date: today() };
  const state = progressToday(game, theme);
  const view = savedGame(puzzle).read()?.view;
  const result = endingOf(puzzle)?.outcome ?? view?.outcome;
  // One that was finished elsewhere has only its line in the history.
  const done =
    view?.share && view.outcome === result ? `Done: ${scoreOf(view)}` : `${outcome}: ${result}`;
  const note = { new: pitch, started: "In progress", done, lost: "Lost" };
  return h(
    "a",
    { href: dailyLink(puzzle) },
    h("span", { class: "ring", "data-state": state, "aria-hidden": "true" }),
    h("b", {}, title),
    h("span", { class: "quiet" }, note[state]),
  );
}

/** As it is shared, where it follows the theme's name. */
function scoreOf({ share = "", look }: View): string {
  const [title = ""] = share.split("\n");
  const theme = `${look.emoji} ${look.name} `;
  return title.slice(title.indexOf(theme) + theme.length);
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
    ? h(
        "p",
        { class: "streak" },
        h("span", { "aria-hidden": "true" }, "🔥 "),
        `${current}-day streak`,
      )
    : h(
        "p",
        { class: "quiet" },
        `Win any ${isGuestDeck(theme) ? "built-in " : ""}daily to start a streak.`,
      );
}
