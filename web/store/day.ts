// Which dailies a date has.
import { RULES } from "../api/games.ts";
import type { GameId } from "../api/types.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import { today } from "../i18n/dates.ts";
import { knownDeck } from "./known-decks.ts";
import { languageOf, ownLanguage } from "./language.ts";
import { type Heading, isDeck } from "./puzzle.ts";
import { sharedSlot } from "./storage.ts";

type Day = Partial<Heading> & { date?: string };

/** A deck's owner can write a date a game that the deck itself lacks. */
const written = (date: string, theme: string) =>
  sharedSlot<GameId[]>(`games:${date}/${theme}`, Array.isArray);

export function rememberGames(date: string, { theme, games }: Heading): void {
  if (theme && games) written(date, theme).write(games);
}

/** A deck may not suit every game, and an old date, a language or a theme that isn't featured may lack one. */
export function gamesOf({
  theme,
  date = today(),
  edition = Infinity,
  featured = !theme,
}: Day): GameId[] {
  return GAME_IDS.filter((game) => {
    const { firstEdition = 1, isOneADay, isInEnglish } = GAMES[game];
    if (isDeck(theme))
      return (
        (written(date, theme).read() ?? knownDeck(theme).read()?.games)?.includes(game) ?? true
      );
    if (isInEnglish && (languageOf(theme) ?? ownLanguage()) !== "en") return false;
    return firstEdition <= edition && (featured || !isOneADay);
  });
}

/** What a date's dailies can give together. */
export function mostPoints(day: Day): number {
  return gamesOf(day).reduce((sum, game) => sum + RULES[game].points, 0);
}
