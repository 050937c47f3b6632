import type { View } from "../api/types.ts";
import type { Heading, Puzzle } from "../store/puzzle.ts";

/** Where the player is when they open a panel. */
export interface Here {
  puzzle: Puzzle;
  cover: Heading | undefined;
  view: View | undefined;
}
