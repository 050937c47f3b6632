// A puzzle as the browser keeps it.
import type { MoveRequest, View } from "../api/types.ts";

export interface Move extends Omit<MoveRequest, "token"> {
  /** When it was made, in milliseconds. */
  at: number;
}

/** What the player has done that the Worker has not yet judged. */
export interface Unsent {
  pending?: Move[];
  draft?: string;
  idleMs?: number;
  /** How much has been done on it, and how often it was begun afresh. They choose between two devices' boards. */
  work?: number;
  restarts?: number;
}

export interface Saved<V extends View = View, Notes = unknown> extends Unsent {
  view: V;
  /** When it was last played, in milliseconds. */
  at: number;
  state: "new" | "started" | "done";
  /** What a game's screen needs to remember besides the view. */
  notes?: Notes;
}

export type Progress = Saved["state"] | "lost";

/** What a game may say about how it is played and kept. */
export interface Habits<S extends Saved> {
  /** Set where starting runs a clock. The screen then calls `play.start` itself. */
  startsItself?: boolean;
  /** The view to keep, where the one before has something that it lacks. */
  merge?(view: S["view"], before: S["view"]): S["view"];
  /** Why a move should not be sent, though the API would take it. */
  objection?(move: string, view: S["view"]): string | undefined;
  /** What to keep beside a new view. There is no move for the first. */
  notes?(view: S["view"], before?: S, move?: Move): S["notes"];
  /** What the history keeps of a daily besides its outcome, with no spaces. */
  fact?(view: S["view"]): string | undefined;
  /** Sets apart, in the history, games whose outcomes don't compare. */
  variant?(view: S["view"]): string;
}
