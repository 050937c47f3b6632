// The two rows above the board: the games, then the theme with its caption and the ways to change it.
import { formatDate, today } from "../lib/dates.ts";
import { byId, fill, h, set } from "../lib/dom.ts";
import { GAME_IDS, GAMES } from "../lib/games.ts";
import {
  type Heading,
  isDeck,
  linkTo,
  nextFreePlay,
  type Puzzle,
  taskOptions,
} from "../lib/puzzle.ts";
import { HOME_THEME, SITE_NAME } from "../lib/site.ts";
import { featuredOn } from "../store/featured.ts";
import { featuredFor, progressToday } from "../store/saved-games.ts";
import { gamesOn } from "./dailies.ts";

/** A theme's name is set smaller past this many characters. */
const LONG_NAME = 13;
const STATES = { new: "new", started: "in progress", done: "done", lost: "lost" };

export function drawHeader(
  puzzle: Puzzle,
  cover: Heading | undefined,
  openedOn: string,
  mode?: string | false,
): void {
  const { game, date, seed, challenge } = puzzle;
  // A link to today's puzzle names no theme unless the player chose one, so tomorrow it moves on.
  const theme = cover?.featured || puzzle.theme === featuredOn(date) ? undefined : puzzle.theme;
  const todaysTheme = theme ?? featuredOn(today());

  for (const id of GAME_IDS) {
    const state = progressToday(id, theme ?? featuredFor(today(), id));
    set(byId(id), {
      href: seed
        ? nextFreePlay(id === game ? puzzle : { game: id, theme })
        : linkTo({ game: id, theme }),
      "data-state": seed ? "free" : state,
      "aria-label": `${GAMES[id].title}, ${seed ? "free play" : `today: ${STATES[state]}`}`,
      "aria-current": id === game && "page",
      hidden: !!HOME_THEME && todaysTheme === HOME_THEME && !gamesOn(HOME_THEME).includes(id),
    });
  }
  const daily = linkTo({ game, theme });
  set(byId("daily"), { href: daily, hidden: !seed });
  set(byId("free"), { href: nextFreePlay(puzzle), hidden: !!seed });
  fill(byId("length"), puzzle.length ? `${puzzle.length} letters` : "Length").hidden =
    !seed || game !== "word";

  const which = date
    ? `#${cover?.number} · ${formatDate(date, { dateStyle: "medium" })}`
    : seed
      ? taskOptions(puzzle)
        ? puzzle.preview
          ? "Homework preview"
          : "Homework"
        : `Free play · round ${(puzzle.round ?? 0) + 1}`
      : "A word from a friend";
  const isStale = date === openedOn && openedOn !== today();
  fill(
    byId("caption"),
    isStale
      ? h("a", { href: daily }, "A new day’s puzzle is ready")
      : cover && which + (mode ? ` · ${mode}` : ""),
  );

  set(byId("robots"), { content: challenge || isDeck(theme) ? "noindex" : "all" });
  if (!cover) return;
  const { name, emoji, hue } = cover.look;
  fill(byId("emoji"), emoji);
  fill(byId("name"), name).className = name.length > LONG_NAME ? "long" : "";
  document.documentElement.style.setProperty("--hue", `${hue}`);
  document.body.dataset.emoji = emoji;
  document.title = `${name} · ${SITE_NAME} ${GAMES[game].title}`;
}
