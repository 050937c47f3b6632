// Finished games, a short line each, filed by month so that adding one never rewrites the rest.
import type { GameId } from "../api/types.ts";
import { addDays } from "../i18n/dates.ts";
import { cardsSince } from "./known-decks.ts";
import type { Puzzle } from "./puzzle.ts";
import { askToPersist, slot, slotNames } from "./storage.ts";

export interface Finished {
  /** The player's date when the game ended, or the daily's own if that was still to come. */
  day: string;
  game: GameId;
  /** Empty in a challenge. */
  theme: string;
  /** From `nameOf`: for a daily, its date. */
  puzzle: string;
  outcome: string;
  /** For a quiz, its number of rounds, after a "u" if it was untimed and an "r" if reversed. */
  variant: string;
  /** When it ended, in milliseconds, kept to the second. 0 in a line that has no time. */
  at: number;
  /** Of the deck that it was played on. */
  revision: number;
}

const MONTHS = "history:";
/** How many days before its date, by the player's calendar, a daily can be open. */
const EARLIEST = 2;

export function monthSlot(month: string) {
  return slot<string[]>(MONTHS + month, (lines) => lines.every((line) => line.trim()));
}

export function months(): string[] {
  return slotNames(MONTHS).map((name) => name.slice(MONTHS.length));
}

export function isEarlier(game: Finished, other: Finished): boolean {
  return game.day === other.day ? game.at < other.at : game.day < other.day;
}

/** A daily's first ending on its deck's present cards, here or in a history that was imported. */
export function endingOf({ game, theme, date }: Puzzle): Finished | undefined {
  const from = date && Date.parse(date) && addDays(date, -EARLIEST).slice(0, 7);
  let first: Finished | undefined;
  for (const month of months().filter((month) => from && month >= from)) {
    for (const line of monthSlot(month).read() ?? []) {
      const found = line.includes(` ${game} ${theme} `) && fromLine(month, line);
      if (!found || found.puzzle !== date || found.revision < cardsSince(theme)) continue;
      if (!first || isEarlier(found, first)) first = found;
    }
  }
  return first;
}

/** False if storage had no room. Recording the same ending again adds nothing. */
export function record(game: Finished): boolean {
  const stored = monthSlot(game.day.slice(0, 7));
  const lines = stored.read();
  // Some browsers put the question to the player, so it is asked only once a month.
  if (!lines) askToPersist();
  return stored.write([...new Set(lines).add(toLine(game))]);
}

/** What is usual is left empty: the puzzle of a daily played on its date, and revision 1. */
export function toLine(finished: Finished): string {
  const { day, game, theme, puzzle, outcome, variant, at, revision } = finished;
  const time = at ? Math.floor(at / 1000).toString(36) : "";
  const name = puzzle === day ? "" : puzzle;
  return [day.slice(8), game, theme, name, outcome, variant, time, revision > 1 ? revision : ""]
    .join(" ")
    .trim();
}

export function fromLine(month: string, line: string): Finished {
  const [date, game, theme = "", name, outcome = "", variant = "", time, revision] =
    line.split(" ");
  const ended = `${month}-${date}`;
  const puzzle = name || ended;
  return {
    day: /^\d/.test(puzzle) && puzzle > ended ? puzzle : ended,
    game: game as GameId,
    theme,
    puzzle,
    outcome,
    variant,
    at: Number.parseInt(time || "0", 36) * 1000,
    revision: Number(revision ?? 1),
  };
}
