// A list of cards that stays quick at any size: it shows the first few, and can be searched.
import "./search.css";
import * as t from "#text/ui.ts";
import type { Card } from "../api/types.ts";
import { bare } from "../i18n/folding.ts";
import { inSlices } from "../store/slices.ts";
import { fill, h } from "./dom.ts";
import { field } from "./forms.ts";
import { showMoreButton } from "./show-more.ts";

const AT_ONCE = 50;
const FOLDED_AT_ONCE = 200;
/** A list this short is taken in at a glance. */
const TOO_FEW_TO_SEARCH = 10;

export function searchable(cards: Card[], drawRow: (card: Card) => HTMLElement): HTMLElement {
  const list = h("ul", { class: "rows" });
  const status = h("p", { class: "quiet", role: "status" });
  const more = showMoreButton(list, showMore);
  const box = h("input", { type: "search", dir: "auto", oninput: search });
  const texts = new Map<Card, string>();
  let found = cards;

  function textOf(card: Card): string {
    const text = texts.get(card) ?? bare(`${card.front}|${card.back}|${card.group ?? ""}`);
    texts.set(card, text);
    return text;
  }

  function search(): void {
    const wanted = bare(box.value);
    found = cards.filter((card) => textOf(card).includes(wanted));
    fill(list);
    showMore();
  }

  function showMore(): void {
    const shown = list.childElementCount;
    list.append(...found.slice(shown, shown + AT_ONCE).map(drawRow));
    more.hidden = list.childElementCount === found.length;
    fill(
      status,
      found === cards ? t.cardCount(cards.length) : t.ofCards(found.length, cards.length),
    );
  }

  showMore();
  // So that the first key finds the cards ready.
  inSlices(cards, FOLDED_AT_ONCE, textOf);
  const isLong = cards.length > TOO_FEW_TO_SEARCH;
  return h("div", { class: "stack" }, isLong && field(t.findACard, box), status, list, more);
}
