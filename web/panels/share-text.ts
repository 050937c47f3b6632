import type { View } from "../api/types.ts";
import { lastingLink, type Puzzle } from "../lib/puzzle.ts";
import { settings } from "../store/settings.ts";

/** The results, then a link that opens the same puzzle. */
export function shareText(views: View[], puzzle: Puzzle, view: View): string {
  return [...views.map(inOwnColors), location.origin + lastingLink(puzzle, view)].join("\n\n");
}

function inOwnColors({ share = "" }: View): string {
  if (!settings().contrast) return share;
  return share.replace(/\n.*/s, (grid) => grid.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦"));
}
