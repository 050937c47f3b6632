import { makingRoom } from "./saved-games.ts";
import { askToPersist, slot } from "./storage.ts";

export interface OwnedDeck {
  id: string;
  key: string;
  name: string;
}

const stored = slot<OwnedDeck[]>("decks", (decks) => decks.every(({ id, key }) => id && key));

/** Newest first. */
export function myDecks(): OwnedDeck[] {
  return stored.read() ?? [];
}

/** False if the browser would not keep it. */
export function keepDeck({ id, key, name }: OwnedDeck): boolean {
  const decks = [{ id, key, name }, ...myDecks().filter((deck) => deck.id !== id)];
  askToPersist();
  return makingRoom(() => stored.write(decks));
}

export function forgetDeck(id: string): void {
  stored.write(myDecks().filter((deck) => deck.id !== id));
}
