// What a learner remembers of each deck, as a short line for each question that they have met.
// In `12f 1kq3z9a 2.31 2.12 tqjtc0 !` are its key, mark, stability and difficulty, the time of its last
// answer in seconds and base 36, and a `!` if it is weak.
import { MOST_CARDS } from "../api/limits.ts";
import { makingRoom } from "./saved-games.ts";
import { slot, slotNames } from "./storage.ts";

export interface Memory {
  /** FSRS's two figures: the days until recall falls to 90%, and a difficulty from 1 to 10. */
  stability: number;
  difficulty: number;
  /** When it was last answered, in milliseconds, kept to the second. */
  at: number;
  /** Whether that answer was wrong. */
  isWeak: boolean;
}

export interface Entry extends Memory {
  /** The card's id, then `f` or `b` for the side that is the answer. */
  key: string;
  /** A hash of the prompt and the answer, which finds the card again if it gets a new id. */
  mark: string;
}

/** Of one deck, whose every card can be asked both ways. */
export const MOST_LINES = 2 * MOST_CARDS;
const DECKS = "study:";
const LINE = /^\d{1,10}[fb] [a-z\d]{1,7}( \d{1,5}(\.\d{1,5})?){2} [a-z\d]{1,7}( !)?$/;

export function areLines(lines: unknown): lines is string[] {
  return Array.isArray(lines) && lines.every((line) => typeof line === "string" && LINE.test(line));
}

export function progressSlot(deck: string) {
  return slot<string[]>(DECKS + deck, areLines);
}

/** The lines of every deck that has any. */
export function allProgress(): Record<string, string[]> {
  const decks = slotNames(DECKS).map((name) => name.slice(DECKS.length));
  const all = decks.map((deck) => [deck, progressSlot(deck).read() ?? []] as const);
  return Object.fromEntries(all.filter(([, lines]) => lines.length > 0));
}

/** False if storage had no room. */
export function writeProgress(deck: string, lines: string[]): boolean {
  return makingRoom(() => progressSlot(deck).write(lines));
}

/** For each question, the line with the later answer. Two devices agree whichever merges. */
export function merged(lines: string[]): string[] {
  const latest = new Map<string, string>();
  for (const line of lines) {
    const key = line.slice(0, line.indexOf(" "));
    const rival = latest.get(key);
    if (!rival || (line !== rival && isLater(line, rival))) latest.set(key, line);
  }
  return [...latest.values()];
}

function isLater(line: string, rival: string): boolean {
  const lead = fromLine(line).at - fromLine(rival).at;
  return lead ? lead > 0 : line > rival;
}

export function toLine({ key, mark, stability, difficulty, at, isWeak }: Entry): string {
  const figures = [stability, difficulty].map((figure) => Number(figure.toPrecision(3)));
  return [key, mark, ...figures, Math.floor(at / 1000).toString(36), isWeak ? "!" : ""]
    .join(" ")
    .trim();
}

export function fromLine(line: string): Entry {
  const [key = "", mark = "", stability, difficulty, time = "", weak] = line.split(" ");
  return {
    key,
    mark,
    // FSRS throws outside these bounds, and a line may come from anyone's file.
    stability: Math.max(Number(stability), 0.001),
    difficulty: Math.min(Math.max(Number(difficulty), 1), 10),
    at: Number.parseInt(time, 36) * 1000,
    isWeak: !!weak,
  };
}
