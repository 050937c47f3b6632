// The people who take turns at this browser. Each has their own boards, history, study, clubs and keys.
// Someone who plays alone is the first player, and has no record here.
import {
  asPlayer,
  FIRST_PLAYER,
  pagePlayer,
  removeSlots,
  sharedSlot,
  slotNames,
} from "./storage.ts";

export interface Player {
  id: number;
  /** The nickname that they first joined a club under. Without one, they are a guest. */
  name?: string;
}

interface Roll {
  /** Of browser storage as a whole. Version 1 had no players. */
  version: 2;
  current: number;
  all: Player[];
  /** An id is never given twice, since a page that is still open may write under it. */
  lastId: number;
}

/**
 * What shows that someone has played, besides a board that is begun. Sync is erased first, or another
 * tab could take the rest for deletions to pass on.
 */
const TRACES = ["sync", "history:", "study", "club", "decks", "seats", "live-missed:"];
const OWN_SLOTS = [
  ...TRACES,
  "offered",
  "game:",
  "undealt:",
  "unsent:",
  "run:",
  "joining:",
  "new-key:",
  "next-key:",
  "settings",
  "parts",
];

const stored = sharedSlot<Roll>("players", ({ current, all }) => current > 0 && all[0]?.id);

function roll(): Roll {
  const alone = { current: FIRST_PLAYER, all: [{ id: FIRST_PLAYER }], lastId: FIRST_PLAYER };
  return stored.read() ?? { version: 2, ...alone };
}

export function players(): Player[] {
  return roll().all;
}

export function thisPlayer(): Player {
  return players().find(({ id }) => id === pagePlayer()) ?? { id: pagePlayer() };
}

export function isShared(): boolean {
  return players().length > 1;
}

export function hasTraces({ id, name }: Player): boolean {
  return !!name || asPlayer(id, () => TRACES.some((start) => slotNames(start)[0]));
}

export function addPlayer(): number {
  const before = roll();
  const id = before.lastId + 1;
  stored.write({ ...before, all: [...before.all, { id }], lastId: id });
  return id;
}

/** Gives the player a name, unless they have one. */
export function namePlayer(name: string): void {
  const before = roll();
  const all = before.all.map((it) => (it.id === pagePlayer() ? { name, ...it } : it));
  stored.write({ ...before, all });
}

/** Every open page then loads again, as that player's. */
export function choosePlayer(id: number): void {
  if (id !== roll().current) stored.write({ ...roll(), current: id });
}

/** A draft can hold a deck's key, so each player has their own. */
export function draftsDatabase(id: number): string {
  return `daydeck-drafts${id === FIRST_PLAYER ? "" : `-${id}`}`;
}

/** Another player must have been chosen first. */
export function erasePlayer(id: number): void {
  asPlayer(id, () => OWN_SLOTS.forEach(removeSlots));
  globalThis.indexedDB?.deleteDatabase(draftsDatabase(id));
  stored.write({ ...roll(), all: players().filter((player) => player.id !== id) });
}
