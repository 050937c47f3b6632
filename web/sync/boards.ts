// Boards in a copy. Each carries its own rank, and one that is dropped for its age is not deleted.
import { GAMES } from "../games/registry.ts";
import { cardsSince } from "../store/known-decks.ts";
import {
  gameSlot,
  isBoard,
  isOutdated,
  makingRoom,
  type Saved,
  stateOf,
} from "../store/saved-games.ts";
import { slotNames } from "../store/storage.ts";
import { type Entries, type Entry, higher } from "./copy.ts";
import { living } from "./ledger.ts";

const [KIND, SLOTS] = ["board", "game:"];
/** The latest that travel. Finished ones let another device show and share the day. */
const MOST = { unfinished: 40, finished: 25 };

/** A board on a deck's newer cards, then one begun afresh, then the first to end, then the furthest on. */
function entryOf(board: Saved): Entry<Saved> {
  const { view, restarts = 0, work = 0, idleMs = 0, at } = board;
  const cards = isOutdated(view) ? 0 : cardsSince(view.theme);
  const progress =
    board.state === "done" ? [1, -at] : [0, work, +(stateOf(board) === "started"), idleMs];
  return [[cards, restarts, ...progress], board];
}

export function boardEntries(): Entries {
  const all = slotNames(SLOTS).flatMap((name) => {
    const board = gameSlot(name).read();
    const isBegun = board && (stateOf(board) !== "new" || board.work || board.restarts);
    return isBegun ? [[`${KIND}/${name.slice(SLOTS.length)}`, entryOf(board)]] : [];
  });
  return Object.fromEntries(all);
}

function playable(entries: Entries): [name: string, board: Saved][] {
  return living<Saved>(entries, KIND, { isSound: (it) => isBoard(it) && it.view.game in GAMES });
}

/** All but the boards that this page can play, which are kept with the rest of the browser's. */
export function withoutBoards(entries: Entries): Entries {
  const names = new Set(playable(entries).map(([name]) => `${KIND}/${name}`));
  return Object.fromEntries(Object.entries(entries).filter(([name]) => !names.has(name)));
}

/** False if storage had no room. */
export function adoptBoards(entries: Entries): boolean {
  return playable(entries).every(([name, board]) => {
    const stored = gameSlot(SLOTS + name);
    const [own, theirs] = [stored.read(), entryOf(board)];
    const stands =
      own &&
      (JSON.stringify(own) === JSON.stringify(board) || higher(entryOf(own), theirs) !== theirs);
    return stands || makingRoom(() => stored.write(board));
  });
}

export function isAnyOvertaken(own: Entries, merged: Entries): boolean {
  const now = new Map(playable(merged));
  const progress = (board?: Saved) => `${board?.view.token} ${board?.work}`;
  return playable(own).some(([name, board]) => progress(board) !== progress(now.get(name)));
}

export function withoutOldBoards(entries: Entries): Entries {
  const room = { ...MOST };
  const all = living<Saved>(entries, KIND, { isSound: () => true });
  const old = all
    .sort(([a, x], [b, y]) => y.at - x.at || (a < b ? -1 : 1))
    .filter(([, { state }]) => room[state === "done" ? "finished" : "unfinished"]-- <= 0);
  const names = new Set(old.map(([name]) => `${KIND}/${name}`));
  return Object.fromEntries(Object.entries(entries).filter(([name]) => !names.has(name)));
}
