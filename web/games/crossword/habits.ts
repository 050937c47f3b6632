import type { CrosswordView } from "../../api/types.ts";
import type { Habits, Saved } from "../../store/saved-games.ts";

export const habits: Habits<Saved<CrosswordView>> = {
  /** A clue stays, even once its card has been removed from the deck. */
  merge: (view, before) => ({
    ...view,
    entries: view.entries.map((entry, place) => ({ clue: before.entries[place]?.clue, ...entry })),
  }),
};
