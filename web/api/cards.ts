// Reading all of a deck's cards, which come in pages.
import * as t from "#text/api.ts";
import { Failure, send } from "./client.ts";
import { bearer } from "./keyed.ts";
import type { StudyPage } from "./types.ts";

export type Cards = Pick<StudyPage, "revision" | "cards"> &
  Partial<Pick<StudyPage, "forms" | "articles">>;

const TRIES = 3;

/** Without the owner's `key`, only a deck that may be studied gives its cards. */
export async function fetchCards(deck: string, key?: string): Promise<Cards> {
  const page = (number: number) =>
    send<Cards & { pages: number }>(`decks/${deck}/${key ? "cards" : "study"}?page=${number}`, {
      headers: bearer(key),
    });
  for (let tries = 0; tries < TRIES; tries++) {
    const { revision, cards, pages, forms = {}, articles } = await page(0);
    let isWhole = true;
    for (let number = 1; number < pages && isWhole; number++) {
      const next = await page(number);
      isWhole = next.revision === revision;
      cards.push(...next.cards);
      Object.assign(forms, next.forms);
    }
    if (isWhole) return { revision, cards, forms, articles };
  }
  throw new Failure(t.thisDeckIsBeing);
}
