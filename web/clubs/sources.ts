import { today } from "../lib/dates.ts";
import type { Choices } from "../lib/forms.ts";
import { knownDeck } from "../store/known-decks.ts";
import { myDecks } from "../store/my-decks.ts";
import { sharedNames } from "../store/storage.ts";
import { themeList } from "../store/themes.ts";

/** What a club can play on: the decks that this browser owns or has opened, then the themes. */
export async function decksAndThemes(): Promise<Choices<string>> {
  const opened = sharedNames("deck:").flatMap((name) => knownDeck(name.slice(5)).read() ?? []);
  const decks = new Map([...myDecks(), ...opened].map(({ id, name }) => [id, `📚 ${name}`]));
  const themes = (await themeList()).themes.filter(
    ({ since, until }) => (since ?? "") <= today() && (!until || today() < until),
  );
  return [
    ...decks,
    ...themes.map(({ id, emoji, name }): [string, string] => [id, `${emoji} ${name}`]),
  ];
}
