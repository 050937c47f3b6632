import type { TaskStart } from "../api/types.ts";
import type { Puzzle } from "../lib/puzzle.ts";

export function clubLink(id: string): string {
  return `${location.origin}/club?id=${id}`;
}

/** Hands over the owner's key or a member's, in the fragment, which a browser never sends. */
export function keyLink(id: string, key: string): string {
  return `${clubLink(id)}#${key}`;
}

/** The task's options travel in its seed. */
export function taskPuzzle({ hard: _, timed: __, reverse: ___, ...puzzle }: TaskStart): Puzzle {
  return { ...puzzle, round: 0 };
}
