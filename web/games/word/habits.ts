import * as t from "#text/word.ts";
import type { WordView } from "../../api/types.ts";
import type { Habits, Saved } from "../../store/saved-games.ts";

export const habits: Habits<Saved<WordView>> = {
  /** The API would take the same word again, and spend a row on it. */
  objection(word, { rows }) {
    if (rows.some(({ guess }) => guess === word)) return alreadyTried(word);
  },
};

export function alreadyTried(word: string): string {
  return t.youAlreadyTried(word.toUpperCase());
}
