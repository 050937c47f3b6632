// Reading the history.
import { LOST } from "../games/registry.ts";
import { addDays, isDate } from "../i18n/dates.ts";
import { type Finished, fromLine, isEarlier, monthSlot, months } from "./history.ts";
import { isGuestDeck } from "./home-decks.ts";
import { inSlices } from "./slices.ts";

export type Category = "daily" | "archive" | "free" | "deck" | "challenge";

interface Reading {
  id: string;
  game: Finished;
}

const MONTHS_AT_ONCE = 2;
/** Such a date needs no calendar to check it, which is slow over thousands. */
const EARLY_IN_A_MONTH = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|1\d|2[0-8])$/;

/** Ten years are 25,000 lines, so each is read once. On-demand bundles share them, by month and line. */
const scope = globalThis as { daydeckLines?: Map<string, Map<string, Reading>> };
scope.daydeckLines ??= new Map();
const readings = scope.daydeckLines;

export function readingOf(month: string, line: string): Reading {
  const known = readings.get(month)?.get(line);
  if (known) return known;
  const game = fromLine(month, line);
  const reading = { id: idOf(game), game };
  readings.set(month, (readings.get(month) ?? new Map()).set(line, reading));
  return reading;
}

/** `finishedGames` without holding up the page. Whatever needs all of a long history is then quick. */
export async function readAhead(): Promise<Map<string, Finished>> {
  const games = new Map<string, Finished>();
  await inSlices(months(), MONTHS_AT_ONCE, (month) => addMonth(games, month));
  return games;
}

export function idOf({ game, theme, puzzle, revision }: Finished): string {
  return `${game} ${theme} ${puzzle} ${revision}`;
}

/** Each puzzle once, by its first ending, under its `idOf`. */
export function finishedGames(): Map<string, Finished> {
  const games = new Map<string, Finished>();
  for (const month of months()) addMonth(games, month);
  return games;
}

function addMonth(games: Map<string, Finished>, month: string): void {
  for (const line of monthSlot(month).read() ?? []) {
    const { id, game } = readingOf(month, line);
    const known = games.get(id);
    if (!known || isEarlier(game, known)) games.set(id, game);
  }
}

export function categoryOf({ day, theme, puzzle }: Finished): Category {
  if (!theme) return "challenge";
  if (isGuestDeck(theme)) return "deck";
  if (!EARLY_IN_A_MONTH.test(puzzle) && !(/^\d/.test(puzzle) && isDate(puzzle))) return "free";
  // A date can be made up until the end of the next.
  return day === puzzle || day <= addDays(puzzle, 1) ? "daily" : "archive";
}

/** A quiz is won by playing it to its end. */
export function isWon({ outcome }: Finished): boolean {
  return outcome !== LOST;
}
