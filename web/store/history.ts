// Finished games, a short line each, filed by month so that adding one never rewrites the rest.
// A line is `day game theme puzzle outcome variant time revision points/most fact`, and a `!` follows
// the points of a game that was given up.
import type { GameId } from "../api/types.ts";
import { LOST } from "../games/registry.ts";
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
  /** Of a daily. A line from release 2 has none. */
  score?: { points: number; outOf: number; gaveUp: boolean };
  /** What its game needs besides the outcome to word its result, such as a time. It has no spaces. */
  fact?: string;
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

/** Each ending of a date's dailies, or a month's, on their decks' present cards, here or imported, the earliest first. */
export function endingsOn(date: string): Finished[] {
  const from = Date.parse(date) && addDays(date, -EARLIEST).slice(0, 7);
  const endings = months()
    .filter((month) => from && month >= from)
    .flatMap((month) =>
      (monthSlot(month).read() ?? [])
        .filter(
          (line) =>
            line.includes(date) || (date.startsWith(month) && line.startsWith(date.slice(8))),
        )
        .map((line) => fromLine(month, line)),
    );
  return endings
    .filter(
      ({ puzzle, theme, revision }) => puzzle.startsWith(date) && revision >= cardsSince(theme),
    )
    .sort((a, b) => +isEarlier(b, a) - +isEarlier(a, b));
}

/** A daily's first ending. Whoever asks of many can read their `endings` once. */
export function endingOf(
  { game, theme, date = "" }: Puzzle,
  endings = endingsOn(date),
): Finished | undefined {
  return endings.find((it) => it.game === game && it.theme === theme && it.puzzle === date);
}

/** Won or lost, and not given up. Release 2 didn't tell the last two apart. */
export function isPlayedOut({ outcome, score }: Finished): boolean {
  return score ? !score.gaveUp : outcome !== LOST;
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
  const { day, game, theme, puzzle, outcome, variant, at, revision, score, fact } = finished;
  const time = at ? Math.floor(at / 1000).toString(36) : "";
  const name = puzzle === day ? "" : puzzle;
  const rest = score
    ? [revision, `${score.points}/${score.outOf}${score.gaveUp ? "!" : ""}`, fact]
    : [revision > 1 ? revision : ""];
  return [day.slice(8), game, theme, name, outcome, variant, time, ...rest].join(" ").trim();
}

export function fromLine(month: string, line: string): Finished {
  const [
    date,
    game,
    theme = "",
    name,
    outcome = "",
    variant = "",
    time,
    revision,
    scored = "",
    fact,
  ] = line.split(" ");
  const [, points, outOf, mark] = /^(\d+)\/([1-9]\d*)(!?)$/.exec(scored) ?? [];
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
    ...(outOf && { score: { points: Number(points), outOf: Number(outOf), gaveUp: !!mark }, fact }),
  };
}
