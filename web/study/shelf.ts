// The decks that were opened for study, kept whole for use offline. A large one would crowd
// everything else out of localStorage, so they are in IndexedDB. Study goes on without it.
import type { Failure } from "../api/client.ts";
import type { Deck } from "../api/types.ts";
import { describeDeck } from "../store/known-decks.ts";
import { type Cards, fetchCards } from "./cards.ts";

export interface Opened extends Cards {
  deck: Deck;
  /** Whether this is the browser's copy, for want of a connection. */
  isCopy?: boolean;
  /** With a copy that stands in for a slow reply: what that reply will give. */
  later?: Promise<Opened | undefined>;
}

const STORE = "decks";
/** How long a learner who has a copy waits to hear of changes. */
const PATIENCE_MS = 3000;

/** Undefined if the owner doesn't allow study. Cards are fetched only when they have changed. */
export async function openDeck(id: string): Promise<Opened | undefined> {
  const kept = await onShelf<Opened>((store) => store.get(id));
  const later = refresh(id, kept);
  if (!kept) return later;
  const standIn = new Promise<Opened>((give) => {
    setTimeout(() => give({ ...kept, isCopy: true, later }), PATIENCE_MS);
  });
  return Promise.race([later, standIn]);
}

async function refresh(id: string, kept: Opened | undefined): Promise<Opened | undefined> {
  const forget = () => onShelf<undefined>((store) => store.delete(id));
  try {
    const deck = await describeDeck(id);
    if (!deck.study) return await forget();
    const { revision, cards } = kept?.revision === deck.revision ? kept : await fetchCards(id);
    const opened = { deck, revision, cards };
    await onShelf((store) => store.put(opened, id));
    return opened;
  } catch (failure) {
    if ((failure as Failure).code === "unknown_theme") await forget();
    else if (kept) return { ...kept, isCopy: true };
    throw failure;
  }
}

function onShelf<T>(act: (store: IDBObjectStore) => IDBRequest): Promise<T | undefined> {
  return new Promise<T>((resolve, reject) => {
    const opening = indexedDB.open("daydeck-study", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = act(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => undefined);
}
