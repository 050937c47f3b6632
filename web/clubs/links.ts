import type { TaskStart } from "../api/types.ts";
import { linkTo } from "../lib/puzzle.ts";

export function clubLink(id: string): string {
  return `${location.origin}/club?id=${id}`;
}

/** Hands over the owner's key or a member's, in the fragment, which a browser never sends. */
export function keyLink(id: string, key: string): string {
  return `${clubLink(id)}#${key}`;
}

/** The task's options travel in its seed. */
export function taskLink({ hard: _, timed: __, reverse: ___, ...puzzle }: TaskStart): string {
  return linkTo({ ...puzzle, round: 0 });
}
