// Gives a saved deck the name, side, language and choice about study that its draft has.
import type { Deck } from "../../api/types.ts";
import { describeDeck } from "../../store/known-decks.ts";
import { type Keyed, patchDeck } from "../api.ts";
import { cardsOf, type Draft } from "../draft/draft.ts";
import { chosen } from "../draft/settings.ts";
import { sampleOf } from "./parts.ts";
import { patiently } from "./retry.ts";
import { tryOut } from "./trial.ts";

export type Progress = (done: number, all: number) => void;

export async function saveSettings(
  draft: Draft,
  deck: Keyed & { revision: number },
  { isRespelled, name }: { isRespelled: boolean; name?: string },
): Promise<void> {
  const trial = isRespelled && (await patiently(() => tryOut(sampleOf(cardsOf(draft)), draft)));
  const spelling = trial && { spell: trial.spell, language: trial.language ?? "", in_steps: true };
  const patch = { revision: deck.revision, name, study: chosen(draft).study, ...spelling };
  await patiently(() => patchDeck(deck, patch));
}

/** A large deck with a new side or language is indexed a step at each request for it. */
export async function whenIndexed(id: string, progress?: Progress): Promise<Deck> {
  let deck = await patiently(() => describeDeck(id));
  for (const steps = deck.steps_left ?? 0; deck.steps_left; ) {
    progress?.(Math.floor(deck.size * (1 - deck.steps_left / steps)), deck.size);
    deck = await patiently(() => describeDeck(id));
  }
  return deck;
}
