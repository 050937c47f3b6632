import { scoreValues } from "../../api/score.ts";
import type { CrosswordView } from "../../api/types.ts";
import type { Habits, Saved } from "../../store/saved-games.ts";

/** Each letter that a check found wrong, with its square. */
export type SavedCrossword = Saved<CrosswordView, [square: number, letter: string][]>;

export const habits: Habits<SavedCrossword> = {
  /** A clue stays, even once its card has been removed from the deck. */
  merge: (view, before) => ({
    ...view,
    entries: view.entries.map((entry, place) => ({ clue: before.entries[place]?.clue, ...entry })),
  }),
  notes({ grid, last }, before, move) {
    const [squares, letters] = [[...grid.join("")], [...(move?.move.slice("check:".length) ?? "")]];
    const found = (last?.wrong ?? []).map(([row = 0, column = 0]): [number, string] => {
      const square = (row * squares.length) / grid.length + column;
      return [square, letters[squares.slice(0, square).filter((it) => it !== "#").length] ?? ""];
    });
    return [...(before?.notes ?? []), ...found];
  },
  fact: (view) => scoreValues(view.share_message).time?.toString(),
};
