// A date's dailies on one theme, taken together.
import type { GameId } from "../api/types.ts";
import { GAME_IDS } from "../games/registry.ts";
import { today } from "../i18n/dates.ts";
import { featuredOn } from "../store/featured.ts";
import { knownDeck } from "../store/known-decks.ts";
import { linkTo, type Puzzle } from "../store/puzzle.ts";
import { progressOn } from "../store/saved-games.ts";

/** A deck may not suit every game. */
export function gamesOn(theme = ""): GameId[] {
  return GAME_IDS.filter((game) => !knownDeck(theme).read()?.unplayable[game]);
}

/** It names no more than it must, so that a link to today's moves on tomorrow. */
export function dailyLink({ game, theme, date }: Puzzle): string {
  if (date !== today()) return linkTo({ game, theme, date });
  return linkTo({ game, theme: theme === featuredOn(date) ? undefined : theme });
}

/** The first game after this daily that is still to be finished, going round. */
export function nextDaily({
  game,
  theme,
  date,
}: Puzzle): { game: GameId; link: string } | undefined {
  const games = gamesOn(theme);
  const place = games.indexOf(game);
  const next = [...games.slice(place + 1), ...games.slice(0, place)].find(
    (other) => date && ["new", "started"].includes(progressOn(date, other, theme)),
  );
  return next && { game: next, link: dailyLink({ game: next, theme, date }) };
}
