// Reading all of a deck's cards, which come in pages.
import * as t from "#text/api.ts";
import { Failure, send } from "./client.ts";
import { bearer } from "./keyed.ts";
import type { StudyPage } from "./types.ts";

export type Cards = Pick<StudyPage, "revision" | "cards"> &
  Partial<Pick<StudyPage, "forms" | "articles">>;

const TRIES = 3;
/** Each saves a round trip, and with more a slow connection would run out of patience. */
const PAGES_AT_ONCE = 4;

/** Every page, all of one revision. */
export async function allPages<Page extends { revision: number; pages: number }>(
  fetchPage: (number: number) => Promise<Page>,
): Promise<[Page, ...Page[]]> {
  for (let tries = 0; tries < TRIES; tries++) {
    const all: [Page, ...Page[]] = [await fetchPage(0)];
    const [{ revision, pages }] = all;
    const isWhole = () => all.every((page) => page.revision === revision);
    while (all.length < pages && isWhole()) {
      const length = Math.min(PAGES_AT_ONCE, pages - all.length);
      all.push(...(await Promise.all(Array.from({ length }, (_, n) => fetchPage(all.length + n)))));
    }
    if (isWhole()) return all;
  }
  throw new Failure(t.thisDeckIsBeing);
}

/** Without the owner's `key`, only a deck that may be studied gives its cards. */
export async function fetchCards(deck: string, key?: string): Promise<Cards> {
  const pages = await allPages((number) =>
    send<Cards & { pages: number }>(`decks/${deck}/${key ? "cards" : "study"}?page=${number}`, {
      headers: bearer(key),
    }),
  );
  const [{ revision, articles }] = pages;
  const forms = Object.assign({}, ...pages.map((page) => page.forms));
  return { revision, articles, forms, cards: pages.flatMap(({ cards }) => cards) };
}
