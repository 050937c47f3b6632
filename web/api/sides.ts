import type { Deck, Side } from "./types.ts";

export function otherSide(side: Side): Side {
  return side === "front" ? "back" : "front";
}

/** A deck says only what language its spelled side is in. */
export function languageOf(deck: Deck, side: Side): string | undefined {
  return (side === deck.spell && deck.language) || undefined;
}
