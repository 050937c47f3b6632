// What to ask the Worker about the letters on a grid, and what it has said. It knows no DOM.
import { ASKED, BLOCK, type Cursor, EMPTY, type Entry } from "./cursor.ts";

/** What was last sent for each entry, and under `fill` and `check` for the whole grid. */
export type Tried = Record<string, string>;

/** The letters of all the squares that are not blocks, row by row. */
export function lettersOf(cursor: Cursor): string {
  const letters = cursor.known.map((known, square) =>
    known === BLOCK ? "" : cursor.letterAt(square),
  );
  return letters.join("").replaceAll(ASKED, EMPTY);
}

export function guessAt(cursor: Cursor, entry: Entry): string {
  return `${entry.id}:${cursor.wordOf(entry)}`;
}

export function isTried(cursor: Cursor, entry: Entry, tried: Tried): boolean {
  return tried[entry.id] === cursor.wordOf(entry);
}

/** The parts of the move that is due, if any, which are noted in `tried`. */
export function dueParts(cursor: Cursor, tried: Tried, checksAsItGoes: boolean): string[] {
  if (!checksAsItGoes) {
    const letters = lettersOf(cursor);
    if (letters.includes(EMPTY) || letters === tried.fill) return [];
    tried.fill = letters;
    return [`fill:${letters}`];
  }
  const isReady = (entry: Entry) => cursor.isFull(entry) && !cursor.wordOf(entry).includes(ASKED);
  const fresh = cursor
    .unsolved()
    .filter((entry) => isReady(entry) && !isTried(cursor, entry, tried));
  for (const entry of fresh) tried[entry.id] = cursor.wordOf(entry);
  return fresh.map((entry) => guessAt(cursor, entry));
}
