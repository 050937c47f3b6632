// Keeping a deck's pins through a save. New cards, a new side or a new language clear them all, and a
// correction can make a card unfit for its game.
import type { Pin } from "../../api/types.ts";
import { contentsOf, pageOfCards, patchDeck } from "../api.ts";
import { cardsOf, type Draft, type Target } from "../draft/draft.ts";
import type { CardText } from "../draft/rows.ts";
import { codeOf, patiently } from "./retry.ts";

/** A pin with its card's text, by which it is found again once the ids have changed. */
export type PinnedCard = Pin & CardText;

/** The deck's pins now, with any corrections that the draft makes to their cards. */
export async function pinnedCards(draft: Draft, target: Target): Promise<PinnedCard[]> {
  if (!(await patiently(() => pageOfCards(target, 0))).pins[0]) return [];
  const { pins, cards } = await patiently(() => contentsOf(target));
  return pins.flatMap((pin) => {
    const corrected = draft.rows.find(({ was }) => was?.id === pin.id);
    const card = corrected ?? cards.find(({ id }) => id === pin.id);
    return card ? { front: card.front, back: card.back, group: card.group, ...pin } : [];
  });
}

/** Its card, or else the only one with the same front, or with the same back. */
export function cardFor<Card extends CardText>(pin: PinnedCard, cards: Card[]): Card | undefined {
  const [fronts, backs] = (["front", "back"] as const).map((side) =>
    cards.filter((card) => card[side] && card[side] === pin[side]),
  ) as [Card[], Card[]];
  return (
    fronts.find((card) => backs.includes(card)) ??
    [fronts, backs].find((it) => it.length === 1)?.[0]
  );
}

/** Pins again those that the save has cleared, and gives the ones that can't stand. */
export async function restorePins(draft: Draft, target: Target): Promise<PinnedCard[]> {
  if (!target.pinned?.[0]) return [];
  const { revision, pins, cards } = await patiently(() => contentsOf(target));
  Object.assign(target, { revision, pins });
  const lost: PinnedCard[] = [];
  for (const pin of target.pinned) {
    const { date, game } = pin;
    if (pins.some((other) => other.date === date && other.game === game)) continue;
    const id = cardFor(pin, cardsOf(draft)) && cardFor(pin, cards)?.id;
    if (id === undefined || !(await tryToPin(target, { date, game, id }))) lost.push(pin);
  }
  return lost;
}

async function tryToPin(target: Target, pin: Pin): Promise<boolean> {
  try {
    const patch = { revision: target.revision, pin: [pin] };
    const { revision, pins } = await patiently(() => patchDeck(target, patch));
    Object.assign(target, { revision, pins });
    return true;
  } catch (error) {
    // The card doesn't suit the game, or the date has opened meanwhile.
    if (["not_playable", "bad_request"].includes(codeOf(error) ?? "")) return false;
    throw error;
  }
}
