import { HOME_THEME } from "../api/site.ts";
import type { Deck } from "../api/types.ts";
import { describeDeck, knownDeck } from "./known-decks.ts";
import { isDeck } from "./puzzle.ts";

/** The site's home theme, if that is a saved deck. */
export async function homeDeck(): Promise<Deck | undefined> {
  if (!isDeck(HOME_THEME)) return undefined;
  return knownDeck(HOME_THEME).read() ?? describeDeck(HOME_THEME).catch(() => undefined);
}
