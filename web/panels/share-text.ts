import type { View } from "../api/types.ts";
import { lastingLink, type Puzzle } from "../lib/puzzle.ts";
import { settings } from "../store/settings.ts";

/** The results, then a link that opens the same puzzle. */
export function shareText(views: View[], puzzle: Puzzle, view: View): string {
  const results = views.map(({ share = "" }) => share.replace(/\n.*/s, inOwnColors));
  return [...results, location.origin + lastingLink(puzzle, view)].join("\n\n");
}

export function inOwnColors(grid: string): string {
  return settings().contrast ? grid.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦") : grid;
}
