import type { Cover, View } from "../api/types.ts";
import type { Puzzle } from "../lib/puzzle.ts";

/** Where the player is when they open a panel. */
export interface Here {
  puzzle: Puzzle;
  cover: Cover | undefined;
  view: View | undefined;
}
