// The one interface between the shell and a game's view.

import type { GameId } from "../api/types.ts";
import type { Finished } from "../store/history.ts";
import type { Puzzle } from "../store/puzzle.ts";
import type { Habits, Move, Saved } from "../store/saved-games.ts";
import type { Child } from "../ui/dom.ts";
import type { Here } from "./here.ts";
import type { Panels } from "./panels.ts";
import type { Play } from "./play.ts";

/** Draws one puzzle. It holds no rules: it shows the view and passes moves to its `Play`. */
export interface Screen<S extends Saved> extends Habits<S> {
  element: HTMLElement;
  /** Shows a new view. `move` is given if it is the reply to one. Returns how long it animates, in ms. */
  draw(saved: S, move?: Move): number;
  /** Shows `play.pending` and `play.draft`. Called after every change, even before the first view. */
  drawUnsent(): void;
  /** A key from the physical or the on-screen keyboard, named as in `KeyboardEvent.key`. */
  press(key: string): void;
  /** A move will not be played. The player has been told why. */
  refused?(move: string): void;
  /** A word or two for the caption, on how this game is being played. */
  mode?(): string | false;
  /** What the player should know while the connection is down. */
  whileStalled?(): string | false;
  /** The move that gives up, if it has more to say than that. */
  givingUp?(): string | undefined;
  ending(saved: S): Ending;
  /** Stops any timers: the player has gone to another puzzle. */
  close?(): void;
}

export interface Ending {
  banner: string;
  happy: boolean;
  /** Shown under the banner. */
  reveal: Child[];
  /** The label of the link to the next round of free play. */
  again: string;
  /** Shown beside that link. */
  link?: Child;
  /** Shown after the buttons. */
  more?: Child;
}

export type MakeScreen<S extends Saved> = (play: Play<S>) => Screen<S>;

/** What a game's `screen.ts` exports as `game`. */
export interface Game<S extends Saved> {
  screen: MakeScreen<S>;
  /** Its own. The one named `choice` is for the description's `choice`. */
  panels?: Panels;
}

/** What the page gives the shell, which imports no feature. */
export interface Surroundings {
  panels: Panels;
  drawExtras(here: Here): void;
  /** Undefined if it can't be fetched. */
  fetchResultCard(): Promise<((over: GameOver) => HTMLElement) | undefined>;
}

export interface GameOver {
  puzzle: Puzzle;
  saved: Saved;
  ending: Ending;
  /** The player's date when the puzzle was opened. */
  openedOn: string;
  isResultLost: boolean;
  firstEnding: Finished | undefined;
  nextDaily: { game: GameId; link: string } | undefined;
  /** Whether the deck's cards have been replaced, as far as is known by now. */
  isOutdated(): boolean;
  justEnded: boolean;
  /** Set if the game has only now ended, and the player wants sound. */
  speaker: AudioContext | false | undefined;
  /** Deals the puzzle again, from the cards that its deck has now. */
  restart(): void;
}
