import type { Deck } from "../api/types.ts";
import { isDeck } from "../lib/puzzle.ts";
import { HOME_THEME } from "../lib/site.ts";
import { describeDeck, knownDeck } from "./known-decks.ts";

/** The site's home theme, if that is a saved deck. */
export async function homeDeck(): Promise<Deck | undefined> {
  if (!isDeck(HOME_THEME)) return undefined;
  return knownDeck(HOME_THEME).read() ?? describeDeck(HOME_THEME).catch(() => undefined);
}
