import type { StartRequest } from "../api/types.ts";

/** The options that tell one run of free play from another. */
export type RunOptions = Pick<StartRequest, "length" | "rounds">;

/** What every page knows of a game. The rest is in its `Details`, which few need at first. */
export interface Description {
  path: string;
  title: string;
  pitch: string;
  /** Its options of free play, from an address. */
  inAddress?(query: Record<string, string | undefined>, isOnDeck: boolean): RunOptions;
  /** A choice that free play offers, in the game's panel of that name. */
  choice?: { title: string; icon: string; label(options: RunOptions): string };
  /** The first edition that has its dailies. */
  firstEdition?: number;
  /** Set if a date has one daily of it, whatever the theme. */
  isOneADay?: boolean;
  /** Set if the themes have it in no other language. */
  isInEnglish?: boolean;
  /** Set if its cards come in groups of this many. */
  groupSize?: number;
  /** Set if its squares are not the usual marks, which high contrast changes. */
  hasOwnColors?: boolean;
  /** Set on the one whose questions a live round asks. */
  asksQuestions?: boolean;
}
