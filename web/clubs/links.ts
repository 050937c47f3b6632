import type { Task, TaskStart } from "../api/types.ts";
import { linkTo, type Puzzle, toQuery } from "../store/puzzle.ts";

export function clubLink(id: string): string {
  return `${location.origin}/club?id=${id}`;
}

/** Hands over a key or a personal code, in the fragment, which a browser never sends. */
export function keyLink(id: string, key: string): string {
  return `${clubLink(id)}#${key}`;
}

/** For a school's own system. It leads by way of the club, where a pupil can join first. */
export function taskLink(club: string, { id }: Task): string {
  return `${clubLink(club)}&task=${id}`;
}

export function taskPuzzle(
  { hard, timed, reverse, groups: _, ...puzzle }: TaskStart,
  attempt?: number,
): Puzzle {
  return { ...puzzle, round: 0, task: { hard, timed, reverse }, attempt };
}

/** Where a member has their next try at it. */
export function doingLink(club: string, { id, start, tries }: Task): string {
  return start
    ? linkTo(taskPuzzle(start, tries))
    : `/learn?${toQuery({ club, task: id, attempt: tries })}`;
}

export function studyLink({ start, learn }: Task): string {
  const { theme, groups } = start ?? learn ?? {};
  return `/study?${toQuery({ id: theme, groups: groups?.join("\n") })}`;
}
