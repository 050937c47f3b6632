// localStorage that never throws, and never overwrites what it can't read.

/** The number is the format's version. docs/architecture.md lists what is stored. */
const PREFIX = "daydeck:1:";
/** Added to a key to step around an unreadable value. */
const ASIDE = "^";

/** What storage refused, kept for as long as the page is open. On-demand bundles share it. */
const page = globalThis as { daydeckUnsaved?: Map<string, string> };
page.daydeckUnsaved ??= new Map();
const unsaved = page.daydeckUnsaved;

export interface Slot<T> {
  read(): T | undefined;
  /** False if the value will last only until the page closes. */
  write(value: T): boolean;
  remove(): void;
}

/** `isSound` sees whatever JSON was stored, and may throw on it. */
export function slot<T>(name: string, isSound: (value: T) => unknown): Slot<T> {
  function find(): [key: string, value?: T] {
    for (let key = PREFIX + name; ; key += ASIDE) {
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
      return !!attempt(() => {
        localStorage.setItem(key, text);
        return unsaved.delete(key);
      });
    },
    remove() {
      const [key] = find();
      unsaved.delete(key);
      attempt(() => localStorage.removeItem(key));
    },
  };
}

/** The names of the slots that begin with `start`, in order. */
export function slotNames(start: string): string[] {
  const keys = [...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()];
  const ours = keys.filter((key) => key.startsWith(PREFIX + start));
  return [...new Set(ours.map((key) => key.slice(PREFIX.length).replaceAll(ASIDE, "")))].sort();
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
