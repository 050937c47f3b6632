import type { GameId, View } from "../api/types.ts";
import { today } from "../lib/dates.ts";
import { isDeck, lastingLink, type Puzzle } from "../lib/puzzle.ts";
import { currentRun } from "../store/free-play.ts";
import { featuredFor } from "../store/saved-games.ts";

/** The puzzle that the address bar names. What it leaves out is today's, or the player's own. */
export function puzzleInAddress(game: GameId): Puzzle {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const { theme, date = today(), seed, challenge } = query;
  if (challenge) return { game, challenge };
  if (!seed && !("free" in query)) return { game, theme: theme ?? featuredFor(date, game), date };

  const puzzle: Puzzle = { game, theme: theme ?? "mixed" };
  if (game === "word")
    puzzle.length = Number(query.length) >>> 0 || (isDeck(theme) ? undefined : 5);
  if (game === "quiz")
    puzzle.rounds = query.rounds === "all" ? "all" : query.rounds === "20" ? 20 : 10;
  if (!seed) return { ...puzzle, ...currentRun(puzzle) };
  // A link that names no edition was made when there was only the first.
  const [round, edition, revision] = [query.round, query.edition, query.revision].map(
    (text) => Number(text) >>> 0,
  );
  const preview = query.preview ? { preview: 1 as const } : {};
  return {
    ...puzzle,
    seed,
    round,
    edition: edition || 1,
    revision: revision || undefined,
    ...preview,
  };
}

/** Makes the address of a round of free play one that can be reloaded or passed on. */
export function showInAddress(puzzle: Puzzle, view?: View): void {
  const link = lastingLink(puzzle, view);
  if (puzzle.edition && link !== location.pathname + location.search)
    history.replaceState(null, "", link);
}

/** Goes to another puzzle of this game without loading the page again. */
export function go(link: string): void {
  if (link !== location.href) history.pushState(null, "", link);
  dispatchEvent(new Event("popstate"));
}

export function followLinksInPlace(): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (link?.origin !== location.origin || link.pathname !== location.pathname || wantsNewTab)
      return;
    event.preventDefault();
    // Free play and Daily take each other's place, so a double click would go there and back.
    if (event.detail < 2) go(link.href);
  });
}
