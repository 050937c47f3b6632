// A date's dailies on one theme, taken together.
import type { GameId } from "../api/types.ts";

import { today } from "../i18n/dates.ts";
import { gamesOf } from "../store/day.ts";
import { featuredOn } from "../store/featured.ts";
import { type Heading, linkTo, type Puzzle } from "../store/puzzle.ts";
import { progressOn } from "../store/saved-games.ts";

/** It names no more than it must, so that a link to today's moves on tomorrow. */
export function dailyLink({ game, theme, date }: Puzzle): string {
  if (date !== today()) return linkTo({ game, theme, date });
  return linkTo({ game, theme: theme === featuredOn(date) ? undefined : theme });
}

/** The first game after this daily that is still to be finished, going round. */
export function nextDaily(
  { game, theme, date }: Puzzle,
  heading: Heading,
): { game: GameId; link: string } | undefined {
  const games = gamesOf(heading);
  const place = games.indexOf(game);
  const next = [...games.slice(place + 1), ...games.slice(0, place)].find(
    (other) => date && ["new", "started"].includes(progressOn(date, other, theme)),
  );
  return next && { game: next, link: dailyLink({ game: next, theme, date }) };
}
