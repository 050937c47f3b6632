// What names a puzzle: in a URL, in storage and to the API, always with the same fields.
import { DECK_ID_LENGTH } from "../api/limits.ts";
import type { StartRequest, View } from "../api/types.ts";
import { GAMES } from "../games/registry.ts";

/** The options that change how a puzzle is played, and not which it is. */
export type StartOptions = Pick<StartRequest, "hard" | "timed" | "reverse">;

export type Puzzle = Omit<StartRequest, keyof StartOptions> & {
  /** Set on a club's homework, to the options that it must be played with. */
  task?: StartOptions;
  /** Set where an owner is trying out a task, or a date that is not open. It then counts nowhere. */
  preview?: 1;
  /** Of homework, how many tries were handed in before this one. Each has a board of its own. */
  attempt?: number;
};
/** What a cover and a view both say of their puzzle. */
export type Heading = Pick<View, "theme" | "look" | "edition" | "featured" | "games"> & {
  number?: number | null;
};

type DeckId = string & { readonly isDeck: true };

/** With `free` in place of a seed, a link leads to the player's own next round of free play. */
export function linkTo({ game, task, ...fields }: Puzzle & { free?: 1 }): string {
  const query = toQuery({ ...fields, ...task, task: task && 1 });
  return GAMES[game].path + (query && `?${query}`);
}

export function nextFreePlay({ game, theme, length, rounds }: Puzzle): string {
  return linkTo({ game, theme, free: 1, length, rounds });
}

export function toQuery(fields: object): string {
  const given = Object.entries(fields).filter(([, value]) => value !== undefined);
  return `${new URLSearchParams(given)}`;
}

/** Tells a puzzle from the others of its game and theme. It has no spaces or slashes. */
export function nameOf(puzzle: Puzzle): string {
  const { date, seed, round, length, rounds, challenge, edition = 1, preview, attempt } = puzzle;
  // A challenge begins with random bytes, so its start is as good as the whole.
  const name = challenge
    ? `!${challenge.slice(2, 14)}`
    : `~${preview ? "preview." : ""}${seed}.${round}.${length ?? rounds ?? ""}${edition > 1 ? `.e${edition}` : ""}${attempt ? `.a${attempt}` : ""}`;
  return encodeURIComponent(date ? (preview ? `~preview.${date}.${attempt}` : date) : name);
}

/** Tells a puzzle from every other. */
export function keyOf(puzzle: Puzzle): string {
  return `${nameOf(puzzle)}/${puzzle.game}/${puzzle.theme ?? ""}`;
}

/** A link to this very puzzle, whatever is edited later: in free play it names the cards dealt from. */
export function lastingLink(puzzle: Puzzle, view: View | undefined): string {
  return linkTo(puzzle.seed && view ? { ...puzzle, revision: view.revision } : puzzle);
}

export function isDeck(theme: string | null | undefined): theme is DeckId {
  return theme?.length === DECK_ID_LENGTH;
}
