// What each changed key to a deck or a club was changed to. Sync or an old export can bring an old key
// back, and this leads from it to the one that works.
import { removeSlots, type Slot, slot, slotNames } from "./storage.ts";

export const NEW_KEYS = "new-key:";
const isKey = (key: string) => key.length === 64;

function successor(id: string, old: string): Slot<string> {
  return slot(`${NEW_KEYS}${id}/${old.slice(0, 16)}`, isKey);
}

/** One that has been sent, but that the site has not confirmed. It stays in this browser. */
export function nextKey(id: string): Slot<string> {
  return slot(`next-key:${id}`, isKey);
}

export function noteNewKey(id: string, old: string, key: string): boolean {
  return successor(id, old).write(key);
}

export function latestKey(id: string, key: string): string {
  // No more steps than changes, so that a damaged copy can't make it loop.
  return slotNames(NEW_KEYS + id).reduce((it) => successor(id, it).read() ?? it, key);
}

export function forgetNewKeys(id: string): void {
  removeSlots(NEW_KEYS + id);
  nextKey(id).remove();
}
