// The last view of each puzzle that was opened, token and all, with the moves that wait on it.

import type { GameId, View } from "../api/types.ts";
import { GAMES, LOST } from "../games/registry.ts";
import { today } from "../i18n/dates.ts";
import type { Progress, Saved, Unsent } from "./board.ts";
import { featuredOn } from "./featured.ts";
import { endingOf, type Finished } from "./history.ts";
import { cardsSince } from "./known-decks.ts";
import { isInOwnLanguage, themeFor } from "./language.ts";
import { players } from "./players.ts";
import { keyOf, type Puzzle } from "./puzzle.ts";
import { asPlayer, pagePlayer, type Slot, slot, slotNames } from "./storage.ts";
import { upgradedBoard } from "./upgrade-board.ts";

export type * from "./board.ts";

/** How many boards to keep. The history remembers a finished game after its board has gone. */
const KEPT = { new: 30, started: 1000, done: 200 };

function isSound({ pending = [], draft = "" }: Unsent): unknown {
  return pending.every(({ move, at }) => move.at(0) && at) && draft.trim;
}

export function isBoard(board: Saved): unknown {
  return board.view.token && board.view.look.name && board.state in KEPT && isSound(board);
}

export function gameSlot<S extends Saved>(name: string): Slot<S> {
  const stored = slot<S>(name, isBoard);
  return { ...stored, read: () => upgradedBoard(stored.read()) };
}

export function savedGame<S extends Saved>(puzzle: Puzzle): Slot<S> {
  return gameSlot(`game:${keyOf(puzzle)}`);
}

/** Holds what is typed before a puzzle arrives, when its theme may not be known yet. */
export function undealt(puzzle: Puzzle): Slot<Unsent> {
  const theme = puzzle.theme === featuredOn(puzzle.date) ? undefined : puzzle.theme;
  return slot(`undealt:${keyOf({ ...puzzle, theme })}`, isSound);
}

/** Names a puzzle that has moves waiting, so that any page can find and send them. */
export function unsentSlot(key: string): Slot<Puzzle> {
  return slot<Puzzle>(`unsent:${key}`, ({ game }) => game.at(0));
}

/** A game that was begun as the featured daily stays so, even if the host changes the home theme. */
export function featuredFor(date: string, game: GameId): string | undefined {
  const begun = (board: Saved) =>
    board.view.featured &&
    stateOf(board) !== "new" &&
    (GAMES[game].isInEnglish || isInOwnLanguage(board.view.theme));
  return (
    savedBoards(`${date}/${game}/`).find(begun)?.view.theme ?? themeFor(game, featuredOn(date))
  );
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

export function progressOn(
  date: string,
  game: GameId,
  theme: string | undefined,
  endings?: Finished[],
): Progress {
  const board = savedGame({ game, theme, date }).read();
  const current = board && !isOutdated(board.view) ? board : undefined;
  const outcome = endingOf({ game, theme, date }, endings)?.outcome ?? current?.view.outcome;
  return outcome === LOST ? LOST : outcome ? "done" : stateOf(current);
}

export function progressToday(game: GameId, theme: string | undefined): Progress {
  return progressOn(today(), game, theme);
}

function newestFirst(player: number): { player: number; name: string; board: Saved }[] {
  const withBoard = (name: string) => {
    const board = gameSlot(name).read();
    return board ? { player, name, board } : [];
  };
  const boards = asPlayer(player, () => slotNames("game:").flatMap(withBoard));
  return boards.sort((a, b) => b.board.at - a.board.at);
}

export function forgetOldBoards(): void {
  const room = { ...KEPT };
  for (const { name, board } of newestFirst(pagePlayer()))
    if (room[stateOf(board)]-- <= 0) gameSlot(name).remove();
}

/** Tries a write until it fits, giving up anyone's oldest boards that hold no game in progress. */
export function makingRoom(write: () => boolean, showing?: Puzzle): boolean {
  if (write()) return true;
  const boards = players().flatMap(({ id }) => newestFirst(id));
  for (const { player, name, board } of boards.reverse().sort((a, b) => a.board.at - b.board.at)) {
    if (stateOf(board) === "started" || (showing && name === `game:${keyOf(showing)}`)) continue;
    asPlayer(player, () => gameSlot(name).remove());
    if (write()) return true;
  }
  return false;
}
