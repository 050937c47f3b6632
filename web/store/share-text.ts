import scores from "#text/scores.ts";
import { challenge } from "#text/shell.ts";
import type { GameId, Message, View } from "../api/types.ts";
import { GAMES } from "../games/registry.ts";
import { sayingFrom } from "../i18n/said.ts";
import { lastingLink, type Puzzle } from "./puzzle.ts";
import { settings } from "./settings.ts";

/** The result, then a link that opens the same puzzle. */
export function shareText(view: View, puzzle: Puzzle): string {
  const { game, share = "", share_message, share_grid = "" } = view;
  const link = location.origin + lastingLink(puzzle, view);
  // A board from an earlier release has only its English.
  if (!share_message)
    return [share.replace(/\n.*/s, (grid) => inOwnColors(grid, game)), link].join("\n\n");
  const parts = [headline(share_message), inOwnColors(share_grid, game), link].filter(Boolean);
  return parts.join(share_grid && !share.includes("\n\n") ? "\n" : "\n\n");
}

function headline({ reason, values }: Message): string {
  const game = GAMES[`${values.game}`.toLowerCase() as GameId].title;
  const theme = reason === "share_challenge" && { theme: challenge };
  return sayingFrom(scores)({ reason, values: { ...values, game, ...theme } });
}

export function inOwnColors(grid: string, game: GameId): string {
  return settings().contrast && !GAMES[game].hasOwnColors
    ? grid.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦")
    : grid;
}
