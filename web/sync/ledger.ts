// Gives each small thing a rank, by noticing what has changed here since it was last looked at.
//
// A rank is [life, edits, time]. Adding and deleting each begin a new life, so a deletion beats any edit
// made without knowing of it, and only a device that has seen it can add the thing again. Clocks only
// choose between two edits that were made without knowing of each other.
import { makingRoom } from "../store/saved-games.ts";
import { slot } from "../store/storage.ts";
import type { Copy, Entries, Entry } from "./copy.ts";
import { KINDS, type Kind } from "./kinds.ts";

interface Ledger extends Pick<Copy, "entries" | "others"> {
  /** What the stores held when last looked at, as JSON, by the entry's name. */
  seen: Record<string, string>;
}

const stored = slot<Ledger>("synced", ({ entries, others, seen }) => entries && others && seen);

/** Brings the ledger up to date with the stores. */
export function takeStock(): Ledger {
  const before = stored.read() ?? { entries: {}, others: {}, seen: {} };
  const [entries, seen] = [{ ...before.entries }, lookAtStores()];
  for (const [name, text] of Object.entries(seen))
    if (text !== before.seen[name]) entries[name] = edited(entries[name], JSON.parse(text));
  for (const name of Object.keys(before.seen)) {
    const [[life = 1] = [], value] = entries[name] ?? [];
    const kind = KINDS[name.slice(0, name.indexOf("/"))];
    if (kind && !(name in seen) && value != null && !kind.isDamaged?.())
      entries[name] = [[life + 1, 0, Date.now()], null];
  }
  const ledger = { ...before, entries, seen };
  if (JSON.stringify(ledger) !== JSON.stringify(before)) makingRoom(() => stored.write(ledger));
  return ledger;
}

function edited(old: Entry | undefined, value: unknown): Entry {
  const [[life = 0, edits = 0] = [], before = null] = old ?? [];
  if (before === null) return [[life + 1, 0, Date.now()], value];
  // Fields that this page doesn't know stay.
  const areObjects = [before, value].every((it) => (it as object).constructor === Object);
  return [[life, edits + 1, Date.now()], areObjects ? { ...before, ...(value as object) } : value];
}

function lookAtStores(): Ledger["seen"] {
  const all = Object.entries(KINDS).flatMap(([kind, { list }]) =>
    list().flatMap(([name, value]) =>
      value == null ? [] : [[`${kind}/${name}`, JSON.stringify(value)]],
    ),
  );
  return Object.fromEntries(all);
}

/** Makes the stores and the ledger hold these. False if storage had no room. */
export function adopt(entries: Entries, others: Copy["others"]): boolean {
  const before = stored.read()?.entries ?? {};
  const isShown = Object.entries(KINDS).every(([name, kind]) => {
    const [old, now] = [before, entries].map((all) => living(all, name, kind));
    const isSame = JSON.stringify(old) === JSON.stringify(now) && !kind.isDamaged?.();
    return isSame || makingRoom(() => kind.show(now ?? []));
  });
  return isShown && makingRoom(() => stored.write({ entries, others, seen: lookAtStores() }));
}

export function living<Value>(
  entries: Entries,
  kind: string,
  { isSound }: Pick<Kind<Value>, "isSound">,
) {
  const timeOf = ([, [rank]]: [string, Entry]) => rank[2] ?? 0;
  return Object.entries(entries)
    .filter(([name]) => name.startsWith(`${kind}/`))
    .sort((a, b) => timeOf(a) - timeOf(b) || (a[0] < b[0] ? -1 : 1))
    .flatMap(([whole, [, value]]): [string, Value][] => {
      const name = whole.slice(kind.length + 1);
      try {
        return value !== null && isSound(value as Value, name) ? [[name, value as Value]] : [];
      } catch {
        return [];
      }
    });
}
