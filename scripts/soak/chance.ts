import { randomInt } from "node:crypto";

export function pick<T>(items: readonly T[]): T {
  return items[randomInt(items.length)] as T;
}

export function oneIn(count: number): boolean {
  return randomInt(count) === 0;
}

export function shuffled<T>(items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomInt(left.length), 1));
}

/** Draws every item, in a random order, before any comes again, so that a short run misses none. */
export function inTurn<T>(items: readonly T[]): () => T {
  let left: T[] = [];
  return () => {
    if (left.length === 0) left = shuffled(items);
    return left.pop() as T;
  };
}
