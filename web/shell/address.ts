import { local } from "../api/paths.ts";
import type { GameId, View } from "../api/types.ts";
import { GAMES } from "../games/registry.ts";
import { today } from "../i18n/dates.ts";
import { currentRun } from "../store/free-play.ts";
import { ownLanguage, PUZZLE_LANGUAGES, themeFor, usualTheme } from "../store/language.ts";
import { isDeck, lastingLink, type Puzzle, type StartOptions } from "../store/puzzle.ts";
import { featuredFor } from "../store/saved-games.ts";

/** The puzzle that the address bar names. What it leaves out is today's, or the player's own. */
export function puzzleInAddress(game: GameId): Puzzle {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  const { date = today(), seed, challenge } = query;
  const theme = themeFor(game, query.theme);
  if (challenge) return { game, challenge };
  if (!seed && !("free" in query)) {
    if (query.preview) return { game, theme, date, preview: 1, attempt: Number(query.attempt) };
    // A club's link, or a friend's, may name another language's featured daily.
    const language = PUZZLE_LANGUAGES.find((it) => it === query.language && it !== ownLanguage());
    return language
      ? { game, theme, date, language }
      : { game, theme: theme ?? featuredFor(date, game), date };
  }

  const puzzle = {
    game,
    theme: theme ?? themeFor(game, usualTheme()),
    ...GAMES[game].inAddress?.(query, isDeck(theme)),
  };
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
    cards: query.cards,
    attempt: Number(query.attempt) || undefined,
    task: taskIn(query),
  };
}

function taskIn({ task, seed = "", ...query }: Record<string, string>): StartOptions | undefined {
  // Links from release 2 have a letter in their seed for each option.
  const [, letters] = /^task-(h?u?r?)-/.exec(seed) ?? [];
  if (!task && letters !== undefined)
    return {
      hard: letters.includes("h"),
      timed: !letters.includes("u"),
      reverse: letters.includes("r"),
    };
  const flag = (name: string) => (query[name] ? query[name] === "true" : undefined);
  return task ? { hard: flag("hard"), timed: flag("timed"), reverse: flag("reverse") } : undefined;
}

/** Makes the address of a round of free play one that can be reloaded or passed on. */
export function showInAddress(puzzle: Puzzle, view?: View): void {
  const link = local(lastingLink(puzzle, view));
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
    go(link.href);
  });
}
