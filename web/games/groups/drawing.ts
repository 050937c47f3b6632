// Draws a board's parts: a word's tile, and a group that has been found.
import * as t from "#text/groups.ts";
import type { Group } from "../../api/types.ts";
import { h, isStill, times } from "../../ui/dom.ts";

export const GROUP_SIZE = 4;
const LEVELS = 4;
/** The ems that a row has on the smallest phone, in the smallest type that a tile may have. */
const ROW_EMS = 25;
const NARROWEST_TILE_EMS = 4;
const SLIDE_MS = 300;

/** About how wide a word is in capitals. */
export function emsOf(word: string): number {
  const width = (letter: string) =>
    /[mw]|[^\0-\u052f]/.test(letter) ? 0.98 : /[ijl'-]/.test(letter) ? 0.5 : 0.71;
  return [...word].reduce((sum, letter) => sum + width(letter), 0);
}

/** Whether its four longest words could not share a row. */
export function isWordy(words: string[]): boolean {
  const longest = words
    .map(emsOf)
    .sort((a, b) => b - a)
    .slice(0, GROUP_SIZE);
  return longest.reduce((sum, ems) => sum + Math.max(ems, NARROWEST_TILE_EMS), 0) > ROW_EMS;
}

export function wordsOf({ tiles }: Group, words: string[]): string {
  return tiles.map((place) => words[place]).join(", ");
}

/** Its level shows as dots as well as a color. */
export function groupCard(group: Group, words: string[], isFound: boolean): HTMLElement {
  const { name, level } = group;
  const label = [t.level(level, LEVELS), !isFound && t.notFound].filter(Boolean).join(", ");
  return h(
    "li",
    { "data-level": level, class: !isFound && "missed" },
    h("span", { class: "level", role: "img", "aria-label": label }, ...times(level, () => h("i"))),
    h("b", { dir: "auto" }, name),
    h("span", { class: "members", dir: "auto" }, wordsOf(group, words)),
  );
}

/** Slides the tiles from where they were before `change`. */
export function sliding(tiles: HTMLElement[], change: () => void): void {
  const before = tiles.map((tile) => tile.isConnected && tile.getBoundingClientRect());
  change();
  if (isStill()) return;
  tiles.forEach((tile, place) => {
    const [from, to] = [before[place], tile.getBoundingClientRect()];
    if (from && tile.isConnected)
      tile.animate(
        { translate: [`${from.x - to.x}px ${from.y - to.y}px`, "0 0"] },
        { duration: SLIDE_MS, easing: "ease-out" },
      );
  });
}
