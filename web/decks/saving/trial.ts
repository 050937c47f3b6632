import type { Trial } from "../../api/types.ts";
import type { Settings } from "../api.ts";
import { whatPlays } from "../api.ts";
import type { CardText } from "../draft/rows.ts";

/** What the cards could play, with the Worker's guess for any side or language that is not chosen. */
export async function tryOut(cards: CardText[], choice: Partial<Settings>): Promise<Trial> {
  const first = await whatPlays(cards, choice.spell, choice.language);
  const { spell = first.guess.spell, language = first.guess.language } = choice;
  const isSettled = spell === first.spell && language === first.language;
  return isSettled ? first : whatPlays(cards, spell, language);
}
