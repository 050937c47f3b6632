// The one interface between the shell and a game's view.
import type { Child } from "../lib/dom.ts";
import type { Habits, Play } from "../play/play.ts";
import type { Move, Saved } from "../store/saved-games.ts";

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
  /** Shown after the buttons. */
  more?: Child;
}

export type MakeScreen<S extends Saved> = (play: Play<S>) => Screen<S>;
