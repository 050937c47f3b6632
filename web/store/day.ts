// Which dailies a date has.
import { RULES } from "../api/games.ts";
import type { GameId } from "../api/types.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import { knownDeck } from "./known-decks.ts";
import { type Heading, isDeck } from "./puzzle.ts";

/** A deck may not suit every game, and an old date or a theme that isn't featured may lack one. */
export function gamesOf({
  theme,
  edition = Infinity,
  featured = !theme,
}: Partial<Heading>): GameId[] {
  return GAME_IDS.filter((game) => {
    const { firstEdition = 1, isOneADay } = GAMES[game];
    if (isDeck(theme)) return knownDeck(theme).read()?.games.includes(game) ?? true;
    return firstEdition <= edition && (featured || !isOneADay);
  });
}

/** What a date's dailies can give together. */
export function mostPoints(heading: Partial<Heading>): number {
  return gamesOf(heading).reduce((sum, game) => sum + RULES[game].points, 0);
}
