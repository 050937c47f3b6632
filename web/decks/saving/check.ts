// What must hold of the cards before they are sent, so that a fault is shown at its row.
import * as t from "#text/decks.ts";
import { MOST_CARDS } from "../../api/limits.ts";
import { cardsOf, type Draft } from "../draft/draft.ts";
import { type Field, isEdited, type Row } from "../draft/rows.ts";
import { tidy } from "../reader/reader.ts";

const TOO_LONG = {
  front: (number: number) => t.theFrontOfCard(number),
  back: (number: number) => t.theBackOfCard(number),
};

export class RowFault extends Error {
  readonly row: Row;
  readonly field: Field;

  constructor(draft: Draft, row: Row, field: Field, fault: (number: number) => string) {
    super(fault(draft.rows.indexOf(row) + 1));
    this.row = row;
    this.field = field;
  }
}

/** Tidies what was typed as the Worker will, and throws at the first fault. */
export async function tidyAndCheck(draft: Draft): Promise<void> {
  const typed = cardsOf(draft).filter(isEdited);
  const tidied = typed.length > 0 ? await tidy(typed) : [];
  for (const [place, card] of tidied.entries()) {
    const row = typed[place] as Row;
    if ("tooLong" in card) throw new RowFault(draft, row, card.tooLong, TOO_LONG[card.tooLong]);
    Object.assign(row, card);
  }

  const cards = cardsOf(draft);
  const blank = cards.find((card) => !card.front);
  if (blank) throw new RowFault(draft, blank, "front", (number) => t.theFrontOfCardIsEmpty(number));
  if (cards.length === 0) throw new Error(t.aDeckNeedsAtLeast);
  if (cards.length > MOST_CARDS) {
    const excess = cards.length - MOST_CARDS;
    throw new Error(t.aDeckHoldsAtMost(MOST_CARDS, excess));
  }
}
