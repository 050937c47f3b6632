// localStorage that never throws, and never overwrites what it can't read. Its slots are:
//
// settings, decks, host            Settings, the decks made or opened here, and the host's key
// language                         The page's, for every player. The puzzles' is in `settings`.
// players                          Who plays at this browser, and who is playing now
// game:…, undealt:…, run:…         Each board, what is typed before one arrives, and each run of free play
// games:DATE/ID                    A deck's games on a date that has a written puzzle
// history:YYYY-MM                  A line for each finished game, as history.ts has it
// study:ID, study-habit:ID         Progress, as study.ts has it, and the mode and direction last used
// clubs:ID, joining:ID             A club's keys and waiting results, and a join that is under way
// next-key:ID, new-key:ID/OLD      A new key: until the site confirms it; then under the start of the old one
// learning:…, task-habit           The answers so far in a Learn task, and the last choices for a task
// unsent:…, parts                  Boards with moves to send, and unknown parts of an imported history
// sync:link, synced                The player's code and the state of their copy; the ranks of what it holds
// offered, welcomed                That sync has been offered: to a player, and on a home screen
// rooms, seats, live-missed:ID     Live rounds hosted and joined, and the cards missed in them
// home:ID                          Each deck that has been the home theme
// featured…, themes…, week, everyone, deck:ID, seen-club:ID   Caches
//
// Wherever an edition or a revision is missing, it is 1.

const PREFIX = "daydeck:1:";
/** Added to a key to step around an unreadable value. */
const ASIDE = "^";

/** The first player's things have no prefix of their own, so all that was stored before players is theirs. */
export const FIRST_PLAYER = 1;

interface PageState {
  /** What storage refused, kept for as long as the page is open. */
  unsaved: Map<string, string>;
  player?: number;
  watcher?(name: string): void;
}

/** On-demand bundles share it. */
const scope = globalThis as { daydeck?: PageState };
scope.daydeck ??= { unsaved: new Map() };
const page = scope.daydeck;
const { unsaved } = page;

export interface Slot<T> {
  read(): T | undefined;
  /** False if the value will last only until the page closes. */
  write(value: T): boolean;
  remove(): void;
}

/** Whoever was playing when the page opened, so that a late reply can't land on the next player's board. */
export function pagePlayer(): number {
  page.player ??= chosenPlayer();
  return page.player;
}

/** Whoever a page would open for now. */
export function chosenPlayer(): number {
  const players = sharedSlot<{ current: number }>("players", ({ current }) => current > 0);
  return players.read()?.current ?? FIRST_PLAYER;
}

/** Runs `action`, which must not wait for anything, on another player's things. */
export function asPlayer<T>(player: number, action: () => T): T {
  const own = pagePlayer();
  page.player = player;
  try {
    return action();
  } finally {
    page.player = own;
  }
}

function ownPrefix(): string {
  return pagePlayer() === FIRST_PLAYER ? "" : `player:${pagePlayer()}:`;
}

/** One of the player's own things. `isSound` sees whatever JSON was stored, and may throw on it. */
export function slot<T>(name: string, isSound: (value: T) => unknown): Slot<T> {
  return slotAt(() => ownPrefix() + name, isSound);
}

/** Something that is the browser's, whoever is playing. */
export function sharedSlot<T>(name: string, isSound: (value: T) => unknown): Slot<T> {
  return slotAt(() => name, isSound);
}

function slotAt<T>(name: () => string, isSound: (value: T) => unknown): Slot<T> {
  function find(): [key: string, value?: T] {
    for (let key = PREFIX + name(); ; key += ASIDE) {
      const text = unsaved.get(key) ?? attempt(() => localStorage.getItem(key));
      if (typeof text !== "string") return [key];
      const value = attempt(() => JSON.parse(text));
      if (attempt(() => isSound(value))) return [key, value];
    }
  }
  return {
    read: () => find()[1],
    write(value) {
      const [key] = find();
      const text = JSON.stringify(value);
      unsaved.set(key, text);
      page.watcher?.(name());
      return !!attempt(() => {
        localStorage.setItem(key, text);
        return unsaved.delete(key);
      });
    },
    remove() {
      const [key] = find();
      unsaved.delete(key);
      page.watcher?.(name());
      attempt(() => localStorage.removeItem(key));
    },
  };
}

/** No storage event tells a tab of its own writes, so this does. */
export function watchWrites(watcher: (name: string) => void): void {
  page.watcher = watcher;
}

/** The names of the player's slots that begin with `start`, in order. */
export function slotNames(start: string): string[] {
  const prefix = ownPrefix();
  return sharedNames(prefix + start).map((name) => name.slice(prefix.length));
}

export function sharedNames(start: string): string[] {
  const names = keysFrom(start).map((key) => key.slice(PREFIX.length).replaceAll(ASIDE, ""));
  return [...new Set(names)].sort();
}

function keysFrom(start: string): string[] {
  const keys = [...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()];
  return keys.filter((key) => key.startsWith(PREFIX + start));
}

/** Removes the player's slots that begin with `start`, even those that can't be read. */
export function removeSlots(start: string): void {
  for (const key of keysFrom(ownPrefix() + start)) {
    unsaved.delete(key);
    attempt(() => localStorage.removeItem(key));
  }
}

/** Puts storage back as it was, unless `change` says that all of its writes were kept. */
export function allOrNone(change: () => boolean): boolean {
  const stored = attempt(() => ({ ...localStorage })) ?? {};
  const [before, wasUnsaved] = [new Map(Object.entries<string>(stored)), [...unsaved]];
  if (change()) return true;
  attempt(() => {
    const changed = keysFrom("").filter((key) => localStorage.getItem(key) !== before.get(key));
    for (const key of changed) localStorage.removeItem(key);
    for (const [key, text] of before) if (key.startsWith(PREFIX)) localStorage.setItem(key, text);
  });
  unsaved.clear();
  for (const [key, text] of wasUnsaved) unsaved.set(key, text);
  return false;
}

/** Asks the browser not to erase the site's storage by itself. It may say no. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
