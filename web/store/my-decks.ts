import { forgetNewKeys, latestKey } from "./new-keys.ts";
import { makingRoom } from "./saved-games.ts";
import { askToPersist, slot } from "./storage.ts";

export interface OwnedDeck {
  id: string;
  key: string;
  name: string;
}

export interface Entry extends OwnedDeck {
  /** The site no longer has it. The key is kept, in case its host restores the database. */
  isGone?: boolean;
}

export const deckList = slot<Entry[]>("decks", (decks) => decks.every(({ id, key }) => id && key));

/** Newest first. */
export function myDecks(): OwnedDeck[] {
  return everyDeck().filter((deck) => !deck.isGone);
}

/** Those that are gone, too. */
export function everyDeck(): Entry[] {
  return (deckList.read() ?? []).map((deck) => ({ ...deck, key: latestKey(deck.id, deck.key) }));
}

/** For what has held a deck's key a while, since its management link may have been changed. */
export function keyOf({ id, key }: Omit<OwnedDeck, "name">): string {
  return everyDeck().find((deck) => deck.id === id)?.key ?? key;
}

/** Records news of a deck. False if it is not in the list. */
export function noteDeck(id: string, news: Partial<Entry>): boolean {
  const decks = everyDeck();
  const deck = decks.find((deck) => deck.id === id);
  if (!deck) return false;
  Object.assign(deck, news);
  deckList.write(decks);
  return true;
}

/** False if the browser would not keep it. */
export function keepDeck({ id, key, name }: OwnedDeck): boolean {
  const decks = [{ id, key, name }, ...everyDeck().filter((deck) => deck.id !== id)];
  askToPersist();
  return makingRoom(() => deckList.write(decks));
}

export function forgetDeck(id: string): void {
  forgetNewKeys(id);
  deckList.write(everyDeck().filter((deck) => deck.id !== id));
}
