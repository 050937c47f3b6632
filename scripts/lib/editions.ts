// Shipped words come in editions, and a site's variable EDITION_<n> is its first date of each.
import { edgesOf, readThemes, type ThemeFile } from "./theme-files.ts";

/** Each edition's first date, by the name of its variable. Edition 1 has none. */
export type Editions = Record<string, string>;

/** Before any FIRST_DAY. */
export const THE_START = "0001-01-01";

/** The variable for an edge such as `e2`, or undefined if the edge is a date. */
export function variableOf(edge: string): string | undefined {
  return edge.startsWith("e") ? `EDITION_${edge.slice(1)}` : undefined;
}

/** The variables of the editions after the first, in order, up to the highest that a file names. */
export function shippedEditions(themes: ThemeFile[] = readThemes()): string[] {
  const named = themes.flatMap(edgesOf).filter(variableOf);
  const newest = Math.max(1, ...named.map((edge) => Number(edge.slice(1))));
  return Array.from({ length: newest - 1 }, (_, place) => `EDITION_${place + 2}`);
}

/** The dates of a site that has the newest edition from its first day. */
export function editionsFromTheStart(): Editions {
  return Object.fromEntries(shippedEditions().map((name) => [name, THE_START]));
}

export function editionsIn<T>(variables: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(variables).filter(([name]) => /^EDITION_/.test(name)));
}
