import type { GameId, Message, View } from "../api/types.ts";
import { GAMES } from "../games/registry.ts";
import { say } from "../i18n/say.ts";
import { lastingLink, type Puzzle } from "./puzzle.ts";
import { settings } from "./settings.ts";

/** The results, then a link that opens the same puzzle. */
export function shareText(views: View[], puzzle: Puzzle, view: View): string {
  const results = views.map(({ share = "", share_message, share_grid = "" }) => {
    // A board from an earlier release has only its English.
    if (!share_message) return share.replace(/\n.*/s, inOwnColors);
    return `${headline(share_message)}\n\n${inOwnColors(share_grid)}`.trimEnd();
  });
  return [...results, location.origin + lastingLink(puzzle, view)].join("\n\n");
}

function headline({ reason, values }: Message): string {
  const game = GAMES[`${values.game}`.toLowerCase() as GameId].title;
  return say({ reason, values: { ...values, game } });
}

export function inOwnColors(grid: string): string {
  return settings().contrast ? grid.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦") : grid;
}
