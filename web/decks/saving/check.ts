// What must hold of the cards before they are sent, so that a fault is shown at its row.
import { MOST_CARDS } from "../../api/limits.ts";
import { count } from "../../lib/numbers.ts";
import { cardsOf, type Draft } from "../draft/draft.ts";
import { type Field, isEdited, type Row } from "../draft/rows.ts";
import { tidy } from "../reader/reader.ts";

export class RowFault extends Error {
  readonly row: Row;
  readonly field: Field;

  constructor(draft: Draft, row: Row, field: Field, fault: string) {
    super(`The ${field} of card ${draft.rows.indexOf(row) + 1} ${fault}.`);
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
    if ("fault" in card) throw new RowFault(draft, row, card.side, card.fault);
    Object.assign(row, card);
  }

  const cards = cardsOf(draft);
  const blank = cards.find((card) => !card.front);
  if (blank) throw new RowFault(draft, blank, "front", "is empty. Fill it in, or remove the card");
  if (cards.length === 0) throw new Error("A deck needs at least one card.");
  if (cards.length > MOST_CARDS) {
    const excess = count(cards.length - MOST_CARDS, "card");
    throw new Error(`A deck holds at most ${count(MOST_CARDS, "card")}. Remove ${excess}.`);
  }
}
