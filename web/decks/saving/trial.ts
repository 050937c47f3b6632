import type { Trial } from "../../api/types.ts";
import { whatPlays } from "../api.ts";
import type { Draft } from "../draft/draft.ts";
import type { CardText } from "../draft/rows.ts";
import { chosen } from "../draft/settings.ts";

/** What the cards could play, with the Worker's guess for any side or language that is not chosen. */
export async function tryOut(cards: CardText[], draft: Draft): Promise<Trial> {
  const choice = chosen(draft);
  const first = await whatPlays(cards, choice.spell, choice.language);
  // The Worker has found the side that is in the language.
  if (choice.language) return first;
  const { spell = first.guess.spell, language = first.guess.language } = choice;
  // New cards for a deck are likely to be in its language, unless they show another.
  const before = choice.language === undefined && draft.target?.settings?.language;
  if (before && before.split("-")[0] === (language ?? before).split("-")[0])
    return whatPlays(cards, choice.spell, before);
  const isSettled = spell === first.spell && language === first.language;
  return isSettled ? first : whatPlays(cards, spell, language);
}
