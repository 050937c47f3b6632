// All that is above the board: the games, the theme with its caption, and daily or free play.

import { LOCALE } from "#text/language.ts";
import * as t from "#text/shell.ts";
import { HOME_THEME, SITE_NAME } from "../api/site.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import { formatDate, today } from "../i18n/dates.ts";
import { gamesOf } from "../store/day.ts";
import { featuredOn } from "../store/featured.ts";
import { endingsOn } from "../store/history.ts";
import { inLanguage, isInOwnLanguage, languageOf, usualTheme } from "../store/language.ts";
import { type Heading, isDeck, linkTo, nextFreePlay, type Puzzle } from "../store/puzzle.ts";
import { featuredFor, progressOn } from "../store/saved-games.ts";
import { colorBand } from "../ui/band.ts";
import { byId, fill, h, set } from "../ui/dom.ts";

/** A theme's name is set smaller past this many characters. */
const LONG_NAME = 13;
const LANGUAGE_NOTES = { en: t.inEnglish, es: t.inSpanish };
const STATES = {
  new: (game: string) => t.todayNew(game),
  started: (game: string) => t.todayInProgress(game),
  done: (game: string) => t.todayDone(game),
  lost: (game: string) => t.todayLost(game),
};

export function drawHeader(
  puzzle: Puzzle,
  cover: Heading | undefined,
  openedOn: string,
  mode?: string | false,
): void {
  const { game, date, seed, challenge } = puzzle;
  // A link to today's puzzle names no theme unless the player chose one, so tomorrow it moves on.
  const isEnglish = GAMES[game].isInEnglish && !isInOwnLanguage(puzzle.theme);
  const named = isEnglish && puzzle.theme ? inLanguage(puzzle.theme) : puzzle.theme;
  const isUsual =
    (cover?.featured && isInOwnLanguage(named)) || named === featuredOn(date ?? today());
  const theme = isUsual ? undefined : named;
  const todaysTheme = theme ?? featuredOn(today());
  const endings = endingsOn(today());

  for (const id of GAME_IDS) {
    const own = GAMES[id].isOneADay && !isDeck(theme) ? undefined : theme;
    const state = progressOn(today(), id, own ?? featuredFor(today(), id), endings);
    set(byId(id), {
      href: seed
        ? nextFreePlay(id === game ? puzzle : { game: id, theme: named })
        : linkTo({ game: id, theme: own }),
      "data-state": seed ? "free" : state,
      "aria-label": seed ? t.freePlay(GAMES[id].title) : STATES[state](GAMES[id].title),
      hidden:
        isDeck(HOME_THEME) &&
        todaysTheme === HOME_THEME &&
        !gamesOf({ theme: HOME_THEME }).includes(id),
    });
  }
  // Free play is on Mixed unless a theme was chosen.
  const daily = linkTo({ game, theme: seed && theme === usualTheme() ? undefined : theme });
  set(byId("daily"), { href: daily, "aria-current": !!date && "true" });
  set(byId("free"), {
    href: nextFreePlay(date ? { ...puzzle, theme: todaysTheme } : puzzle),
    "aria-current": !!seed && !puzzle.task && "true",
  });
  const { choice } = GAMES[game];
  const hasChoice = !!seed && !puzzle.task && !!choice;
  fill(byId("choice"), choice?.label(puzzle)).hidden = !hasChoice;
  byId("day").hidden = hasChoice;

  const which = date
    ? `#${cover?.number} · ${formatDate(date, date.startsWith(today().slice(0, 4)) ? { month: "short", day: "numeric" } : { dateStyle: "medium" })}`
    : seed
      ? puzzle.task
        ? puzzle.preview
          ? t.homeworkPreview
          : t.homework
        : t.freePlayRound((puzzle.round ?? 0) + 1)
      : t.fromAFriend;
  const language = languageOf(cover?.theme);
  const isForeign = language !== LOCALE || !isInOwnLanguage(cover?.theme);
  const isStale = date === openedOn && openedOn !== today();
  fill(
    byId("caption"),
    isStale
      ? h("a", { href: daily }, t.aNewDaysPuzzle)
      : cover &&
          [
            which,
            date && puzzle.preview && t.preview,
            language && isForeign && LANGUAGE_NOTES[language],
            mode,
          ]
            .filter(Boolean)
            .join(" · "),
  );

  set(byId("robots"), { content: challenge || isDeck(theme) ? "noindex" : "all" });
  if (!cover) return;
  const { emoji, hue } = cover.look;
  const name = challenge ? t.challenge : cover.look.name;
  fill(byId("emoji"), emoji);
  fill(byId("name"), name).className = name.length > LONG_NAME ? "long" : "";
  colorBand(hue);
  document.title = `${name} · ${SITE_NAME} ${GAMES[game].title}`;
}
