// Reading all of a deck's cards, which come in pages.
import { Failure, send } from "../api/client.ts";
import type { CardPage } from "../api/types.ts";

export type Cards = Omit<CardPage, "pages">;

const TRIES = 3;

export function withKey(key: string | undefined): Record<string, string> {
  return key ? { authorization: `Bearer ${key}` } : {};
}

/** Without the owner's `key`, only a deck that may be studied gives its cards. */
export async function fetchCards(deck: string, key?: string): Promise<Cards> {
  const page = (number: number) =>
    send<CardPage>(`decks/${deck}/${key ? "cards" : "study"}?page=${number}`, {
      headers: withKey(key),
    });
  for (let tries = 0; tries < TRIES; tries++) {
    const { revision, cards, pages } = await page(0);
    let isWhole = true;
    for (let number = 1; number < pages && isWhole; number++) {
      const next = await page(number);
      isWhole = next.revision === revision;
      cards.push(...next.cards);
    }
    if (isWhole) return { revision, cards };
  }
  throw new Failure("This deck is being edited right now.");
}
