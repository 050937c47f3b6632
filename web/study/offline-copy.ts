// The decks that were opened for study, kept whole for use offline. A large one would crowd
// everything else out of localStorage, so they are in IndexedDB. Study goes on without it.
import type { IDBPDatabase } from "idb";
import { type Cards, fetchCards } from "../api/cards.ts";
import type { Failure } from "../api/client.ts";
import type { Deck } from "../api/types.ts";
import { openDatabase } from "../store/database.ts";
import { describeDeck } from "../store/known-decks.ts";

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
  const kept = await withCopies<Opened>((copies) => copies.get(STORE, id));
  const later = refresh(id, kept);
  if (!kept) return later;
  const standIn = new Promise<Opened>((give) => {
    setTimeout(() => give({ ...kept, isCopy: true, later }), PATIENCE_MS);
  });
  return Promise.race([later, standIn]);
}

async function refresh(id: string, kept: Opened | undefined): Promise<Opened | undefined> {
  const forget = () => withCopies((copies) => copies.delete(STORE, id)).then(() => undefined);
  try {
    const deck = await describeDeck(id);
    if (!deck.study) return await forget();
    // A copy from release 2 has no forms.
    const { revision, cards, forms, articles } =
      kept?.revision === deck.revision && kept.forms ? kept : await fetchCards(id);
    const opened = { deck, revision, cards, forms, articles };
    await withCopies((copies) => copies.put(STORE, opened, id));
    return opened;
  } catch (failure) {
    if ((failure as Failure).code === "unknown_theme") await forget();
    else if (kept) return { ...kept, isCopy: true };
    throw failure;
  }
}

async function withCopies<T>(act: (copies: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  const copies = await openDatabase("daydeck-study", STORE);
  return (
    copies &&
    act(copies)
      .catch(() => undefined)
      .finally(() => copies.close())
  );
}
