import type { Look } from "../api/types.ts";
import { homeDeck } from "../store/home-deck.ts";
import { myDecks } from "../store/my-decks.ts";
import { isInPlay, themeList } from "../store/themes.ts";

/** What a round can be played on, by heading. */
export async function deckChoices(): Promise<Record<string, [id: string, look: Look][]>> {
  const themes = (await themeList()).themes.filter(isInPlay);
  themes.sort((a, b) => a.name.localeCompare(b.name, "en"));
  const decks = new Map(myDecks().map(({ id, name }) => [id, { name, emoji: "📚", hue: 70 }]));
  const home = await homeDeck();
  if (home) decks.set(home.id, home);
  return {
    Decks: [...decks],
    Themes: themes.map((theme) => [theme.id, theme]),
  };
}
