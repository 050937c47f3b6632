// Reading the history.
import { LOST } from "../games/registry.ts";
import { addDays, isDate } from "../i18n/dates.ts";
import { type Finished, fromLine, isEarlier, monthSlot, months } from "./history.ts";
import { isGuestDeck } from "./home-decks.ts";

export type Category = "daily" | "archive" | "free" | "deck" | "challenge";

export function idOf({ game, theme, puzzle, revision }: Finished): string {
  return `${game} ${theme} ${puzzle} ${revision}`;
}

/** Each puzzle once, by its first ending, under its `idOf`. */
export function finishedGames(): Map<string, Finished> {
  const games = new Map<string, Finished>();
  for (const month of months()) {
    for (const line of monthSlot(month).read() ?? []) {
      const game = fromLine(month, line);
      const known = games.get(idOf(game));
      if (!known || isEarlier(game, known)) games.set(idOf(game), game);
    }
  }
  return games;
}

export function categoryOf({ day, theme, puzzle }: Finished): Category {
  if (!theme) return "challenge";
  if (isGuestDeck(theme)) return "deck";
  if (!isDate(puzzle)) return "free";
  // A date can be made up until the end of the next.
  return day <= addDays(puzzle, 1) ? "daily" : "archive";
}

/** A quiz is won by playing it to its end. */
export function isWon({ outcome }: Finished): boolean {
  return outcome !== LOST;
}
