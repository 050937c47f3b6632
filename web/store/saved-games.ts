// The last view of each puzzle that was opened, token and all, with the moves that wait on it.
import type { GameId, MoveRequest, View } from "../api/types.ts";
import { today } from "../lib/dates.ts";
import { LOST } from "../lib/games.ts";
import { keyOf, type Puzzle } from "../lib/puzzle.ts";
import { featuredOn } from "./featured.ts";
import { endingOf } from "./history.ts";
import { cardsSince } from "./known-decks.ts";
import { type Slot, slot, slotNames } from "./storage.ts";

export interface Move extends Omit<MoveRequest, "token"> {
  /** When it was made, in milliseconds. */
  at: number;
}

/** What the player has done that the Worker has not yet judged. */
export interface Unsent {
  pending?: Move[];
  draft?: string;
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

/** How many boards to keep. The history remembers a finished game after its board has gone. */
const KEPT = { new: 30, started: 1000, done: 200 };

function isSound({ pending = [], draft = "" }: Unsent): unknown {
  return pending.every(({ move, at }) => move.at(0) && at) && draft.trim;
}

export function gameSlot<S extends Saved>(name: string): Slot<S> {
  return slot<S>(
    name,
    (board) => board.view.token && board.view.look.name && board.state in KEPT && isSound(board),
  );
}

export function savedGame<S extends Saved>(puzzle: Puzzle): Slot<S> {
  return gameSlot(`game:${keyOf(puzzle)}`);
}

/** Holds what is typed before a puzzle arrives, when its theme may not be known yet. */
export function undealt(puzzle: Puzzle): Slot<Unsent> {
  const theme = puzzle.theme === featuredOn(puzzle.date) ? undefined : puzzle.theme;
  return slot(`undealt:${keyOf({ ...puzzle, theme })}`, isSound);
}

/** The boards whose names begin with `start`, such as a date. */
export function savedBoards(start = ""): Saved[] {
  return slotNames(`game:${start}`).flatMap((name) => gameSlot(name).read() ?? []);
}

/** A board is started by its first letter, whether or not that has reached the Worker. */
export function stateOf(board: Saved | undefined): Saved["state"] {
  const state = board?.state ?? "new";
  return state === "new" && (board?.pending?.length || board?.draft) ? "started" : state;
}

/** Whether a game was dealt from cards that its deck no longer has. */
export function isOutdated(view: View): boolean {
  return !!view.interrupted || (view.revision ?? 1) < cardsSince(view.theme);
}

export function progressOn(date: string, game: GameId, theme: string | undefined): Progress {
  const board = savedGame({ game, theme, date }).read();
  const current = board && !isOutdated(board.view) ? board : undefined;
  const outcome = endingOf({ game, theme, date })?.outcome ?? current?.view.outcome;
  return outcome === LOST ? LOST : outcome ? "done" : stateOf(current);
}

export function progressToday(game: GameId, theme: string | undefined): Progress {
  return progressOn(today(), game, theme);
}

function newestFirst(): [name: string, state: Saved["state"]][] {
  return slotNames("game:")
    .map((name) => ({ name, board: gameSlot(name).read() }))
    .filter(({ board }) => board)
    .sort((a, b) => (b.board?.at ?? 0) - (a.board?.at ?? 0))
    .map(({ name, board }) => [name, stateOf(board)]);
}

export function forgetOldBoards(): void {
  const room = { ...KEPT };
  for (const [name, state] of newestFirst()) if (room[state]-- <= 0) gameSlot(name).remove();
}

/** Tries a write until it fits, giving up the oldest boards that hold no game in progress. */
export function makingRoom(write: () => boolean, showing?: Puzzle): boolean {
  if (write()) return true;
  for (const [name, state] of newestFirst().reverse()) {
    if (state === "started" || (showing && name === `game:${keyOf(showing)}`)) continue;
    gameSlot(name).remove();
    if (write()) return true;
  }
  return false;
}
