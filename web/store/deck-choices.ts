// What can be played on, for every picker.

import { LOCALE } from "#text/language.ts";
import { SHOWS_THEMES } from "../api/site.ts";
import type { Look, Theme } from "../api/types.ts";
import { homeDeck } from "./home-deck.ts";
import { myDecks } from "./my-decks.ts";
import { isInPlay, themeList } from "./themes.ts";

export type Source = Look & Pick<Theme, "id"> & Partial<Pick<Theme, "lengths">>;

interface Sources {
  home: Source | undefined;
  /** The player's own and any `others`, less the home deck. */
  decks: Source[];
  themes: Source[];
  /** Set if the themes are a copy. */
  failure?: unknown;
}

export async function deckChoices(others: Source[] = []): Promise<Sources> {
  const [{ themes, failure }, home] = await Promise.all([themeList(), homeDeck()]);
  const own = myDecks().map(({ id, name }) => ({ id, name, emoji: "📚", hue: 70 }));
  const decks = new Map([...own, ...others].map((deck) => [deck.id, deck]));
  decks.delete(home?.id ?? "");
  const byName = themes
    .filter((it) => SHOWS_THEMES && isInPlay(it))
    .sort((a, b) => a.name.localeCompare(b.name, LOCALE));
  return { home, decks: [...decks.values()], themes: byName, failure };
}
