// Drafts in IndexedDB, since one can be megabytes. A tab moves a draft to an id of its own as it
// opens it, so two tabs never write over each other.
import type { IDBPObjectStore } from "idb";
import { openDatabase } from "../../store/database.ts";
import { draftsDatabase } from "../../store/players.ts";
import { pagePlayer } from "../../store/storage.ts";
import { DRAFT_VERSION, type Draft, hasWork } from "./draft.ts";

const STORE = "drafts";
/** In session storage: the draft that a reload of this tab opens again. */
const OPEN_HERE = "daydeck:1:draft";

/** What the browser has not stored, yet or at all. */
const unstored = new Map<string, Draft>();
const database = openDatabase(draftsDatabase(pagePlayer()), STORE);

/** Ids sort by age. */
export function newDraftId(): string {
  return `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))}`;
}

/** Stores a draft, or drops one with nothing to lose. False if it lasts only as long as the page. */
export async function keepDraft(id: string, draft: Draft): Promise<boolean> {
  if (!hasWork(draft)) return dropDraft(id).then(() => true);
  unstored.set(id, draft);
  const isKept = await transact((store) => store.put(draft, id));
  if (isKept) unstored.delete(id);
  return isKept;
}

export async function dropDraft(id: string): Promise<void> {
  unstored.delete(id);
  await transact((store) => store.delete(id));
}

/** Moves a draft to the id `to`, and gives it. */
export async function takeDraft(id: string, to: string): Promise<Draft | undefined> {
  let draft = unstored.get(id);
  if (draft) {
    await Promise.all([keepDraft(to, draft), dropDraft(id)]);
    return draft;
  }
  await transact(async (store) => {
    const found = await store.get(id);
    if (!isReadable(found)) return;
    draft = { ...found, version: DRAFT_VERSION };
    await Promise.all([store.put(draft, to), store.delete(id)]);
  }, false);
  return draft;
}

/** By id, newest first. */
export async function allDrafts(): Promise<[id: string, draft: Draft][]> {
  const found = new Map<string, Draft>();
  await transact(async (store) => {
    for await (const { key, value } of store) if (isReadable(value)) found.set(`${key}`, value);
  }, false);
  return [...new Map([...found, ...unstored])].sort(([a], [b]) => (a < b ? 1 : -1));
}

export function noteOpenHere(id: string): void {
  try {
    sessionStorage.setItem(OPEN_HERE, id);
  } catch {
    // After a reload, the draft will be listed with the others instead.
  }
}

export function lastOpenHere(): string | undefined {
  try {
    return sessionStorage.getItem(OPEN_HERE) ?? undefined;
  } catch {
    return undefined;
  }
}

/** A newer page's draft is left alone. */
function isReadable(value?: { version: number; rows: unknown }): boolean {
  return !!value && value.version <= DRAFT_VERSION && Array.isArray(value.rows);
}

/** Gives whether it went through. A write is committed at once, since the page may be closing. */
async function transact(
  use: (store: IDBPObjectStore<unknown, [string], string, "readwrite">) => Promise<unknown>,
  isWrite = true,
): Promise<boolean> {
  try {
    const transaction = (await database)?.transaction(STORE as string, "readwrite");
    if (!transaction) return false;
    const work = Promise.all([transaction.done, use(transaction.store)]);
    if (isWrite) transaction.commit();
    await work;
    return true;
  } catch {
    return false;
  }
}
