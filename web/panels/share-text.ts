import type { View } from "../api/types.ts";
import { GAME_IDS } from "../lib/games.ts";
import { isDeck, lastingLink, type Puzzle } from "../lib/puzzle.ts";
import { isOutdated, savedBoards } from "../store/saved-games.ts";
import { settings } from "../store/settings.ts";

/** The results, then a link that opens the same puzzle. */
export function shareText(views: View[], puzzle: Puzzle, view: View): string {
  return [...views.map(inOwnColors), location.origin + lastingLink(puzzle, view)].join("\n\n");
}

/** Each game's finished daily of the puzzle's date: on its theme, or else on another built-in one. */
export function resultsOfDay({ date, theme }: Puzzle): View[] {
  const finished = date
    ? savedBoards(date)
        .map(({ view }) => view)
        .filter((view) => view.share && !isOutdated(view))
    : [];
  const builtIn = isDeck(theme) ? [] : finished.filter((view) => !isDeck(view.theme));
  const preferred = [...finished.filter((view) => view.theme === theme), ...builtIn];
  return GAME_IDS.flatMap((game) => preferred.find((view) => view.game === game) ?? []);
}

function inOwnColors({ share = "" }: View): string {
  if (!settings().contrast) return share;
  return share.replace(/\n.*/s, (grid) => grid.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦"));
}
