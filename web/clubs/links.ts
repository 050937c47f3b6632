import type { TaskStart } from "../api/types.ts";
import type { Puzzle } from "../store/puzzle.ts";

export function clubLink(id: string): string {
  return `${location.origin}/club?id=${id}`;
}

/** Hands over the owner's key or a member's, in the fragment, which a browser never sends. */
export function keyLink(id: string, key: string): string {
  return `${clubLink(id)}#${key}`;
}

export function taskPuzzle({ hard, timed, reverse, ...puzzle }: TaskStart): Puzzle {
  return { ...puzzle, round: 0, task: { hard, timed, reverse } };
}
