// What each deck that was opened here last said of itself.
import { type Failure, send } from "../api/client.ts";
import type { Deck } from "../api/types.ts";
import { sharedSlot } from "./storage.ts";

export function knownDeck(id: string) {
  return sharedSlot<Deck>(
    `deck:${id}`,
    ({ name, games, unplayable }) => name.at(0) && games.concat() && unplayable,
  );
}

/** The revision at which a deck's cards were last replaced, as far as this browser has heard. */
export function cardsSince(theme: string | null | undefined): number {
  return knownDeck(theme ?? "").read()?.cards_since ?? 1;
}

export async function describeDeck(id: string): Promise<Deck> {
  try {
    const deck = await send<Deck>(`decks/${encodeURIComponent(id)}`);
    knownDeck(id).write(deck);
    return deck;
  } catch (failure) {
    if ((failure as Failure).code === "unknown_theme") knownDeck(id).remove();
    throw failure;
  }
}
