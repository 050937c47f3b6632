// A date's dailies on one theme, taken together.

import type { GameId } from "../api/types.ts";
import { GAMES } from "../games/registry.ts";
import { today } from "../i18n/dates.ts";
import { gamesOf } from "../store/day.ts";
import { featuredOn } from "../store/featured.ts";
import { inLanguage } from "../store/language.ts";
import { type Heading, linkTo, type Puzzle } from "../store/puzzle.ts";
import { progressOn } from "../store/saved-games.ts";

/** It names no more than it must, so that a link to today's moves on tomorrow. */
export function dailyLink({ game, theme, date }: Puzzle): string {
  if (date !== today()) return linkTo({ game, theme, date });
  return linkTo({ game, theme: theme === featuredOn(date) ? undefined : theme });
}

/** A game that is only in English leads back to the day in the player's own language. */
export function ownDay(game: GameId, heading: Heading): Heading {
  const { theme } = heading;
  return theme && GAMES[game].isInEnglish ? { ...heading, theme: inLanguage(theme) } : heading;
}

/** The first game after this daily that is still to be finished, going round. */
export function nextDaily(
  { game, date, preview }: Puzzle,
  heading: Heading,
): { game: GameId; link: string } | undefined {
  const day = ownDay(game, heading);
  const [games, theme] = [gamesOf(day), day.theme ?? undefined];
  const place = games.indexOf(game);
  const next = [...games.slice(place + 1), ...games.slice(0, Math.max(place, 0))].find(
    (other) => date && !preview && ["new", "started"].includes(progressOn(date, other, theme)),
  );
  return next && { game: next, link: dailyLink({ game: next, theme, date }) };
}
