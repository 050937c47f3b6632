// Keeping each request small enough for the Worker to take, and to handle within its CPU time.
import {
  CARDS_PER_PART,
  EDIT_SPAN,
  EDITS_PER_PATCH,
  MOST_CARDS,
  MOST_JSON_BYTES,
} from "../../api/limits.ts";
import { type CardText, isEdited, type Row, textOf, toApi } from "../draft/rows.ts";

/** What is left of a request for cards, beside a name and the like. */
const CARD_BYTES = MOST_JSON_BYTES - 2000;
/** An id, and the marks around it. */
const OVERHEAD = 20;

/** Gives a test of whether one more card fits in a request, which counts it in if so. */
function allowance(): (card: CardText) => boolean {
  let left = CARD_BYTES;
  return (card) => {
    left -= new TextEncoder().encode(JSON.stringify(toApi(card))).length + OVERHEAD;
    return left >= 0;
  };
}

export function partFrom(cards: CardText[], from: number): CardText[] {
  return cards
    .slice(from, from + CARDS_PER_PART)
    .filter(allowance())
    .map(textOf);
}

/** What sending all the cards will take. */
export function sizeOfUpload(cards: CardText[]): { parts: number; bytes: number } {
  let parts = 0;
  for (let from = 0; from < cards.length; parts++) from += partFrom(cards, from).length || 1;
  return { parts, bytes: new Blob([JSON.stringify(cards.map(toApi))]).size };
}

/** As many cards as fit in a part, spread evenly. */
export function sampleOf(cards: CardText[], size = CARDS_PER_PART): CardText[] {
  const step = Math.max(1, cards.length / size);
  const sample = cards.filter((_, place) => place % step < 1).slice(0, size);
  const part = partFrom(sample, 0);
  return part.length === sample.length ? part : sampleOf(cards, Math.max(1, part.length));
}

interface Batch {
  added: Row[];
  changed: Row[];
  removed: Row[];
}

/** The next edits that fit in one request, and leave the deck neither empty nor overfull. */
export function nextBatch(rows: Row[]): Batch {
  const fits = allowance();
  const edited = rows.filter(isEdited);
  const size = rows.filter((row) => row.was).length;
  const added = edited
    .filter((row) => !row.was)
    .slice(0, Math.min(CARDS_PER_PART, MOST_CARDS - size))
    .filter(fits);
  const near = added.length > EDITS_PER_PATCH ? [] : neighbors(edited.filter((row) => row.was));
  const changed = near
    .filter((row) => !row.isRemoved)
    .slice(0, EDITS_PER_PATCH)
    .filter(fits);
  const removed = near
    .filter((row) => row.isRemoved)
    .slice(0, Math.min(EDITS_PER_PATCH - changed.length, size + added.length - 1));
  return { added, changed, removed };
}

/** The saved cards that lie near the first of them. */
function neighbors(saved: Row[]): Row[] {
  const idOf = (row: Row) => row.was?.id ?? 0;
  const first = Math.min(...saved.map(idOf));
  return saved.filter((row) => idOf(row) < first + EDIT_SPAN);
}
