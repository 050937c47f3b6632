// A list of cards that stays quick at any size: it shows the first few, and can be searched.
import "./search.css";
import type { Card } from "../api/types.ts";
import { button, fill, h } from "../lib/dom.ts";
import { field } from "../lib/forms.ts";
import { count } from "../lib/numbers.ts";
import { bare } from "./text.ts";

const AT_ONCE = 100;
/** A list this short is taken in at a glance. */
const TOO_FEW_TO_SEARCH = 10;

export function searchable(cards: Card[], drawRow: (card: Card) => HTMLElement): HTMLElement {
  const list = h("ul", { class: "rows" });
  const status = h("p", { class: "quiet", role: "status" });
  const more = button("Show more", showMore);
  const box = h("input", { type: "search", dir: "auto", oninput: search });
  let texts: string[] | undefined;
  let found = cards;

  function search(): void {
    texts ??= cards.map(({ front, back, group }) => bare(`${front}|${back}|${group ?? ""}`));
    const wanted = bare(box.value);
    found = cards.filter((_, place) => texts?.[place]?.includes(wanted));
    fill(list);
    showMore();
  }

  function showMore(): void {
    const shown = list.childElementCount;
    list.append(...found.slice(shown, shown + AT_ONCE).map(drawRow));
    more.hidden = list.childElementCount === found.length;
    fill(status, (found !== cards ? `${found.length} of ` : "") + count(cards.length, "card"));
  }

  showMore();
  const isLong = cards.length > TOO_FEW_TO_SEARCH;
  return h("div", { class: "stack" }, isLong && field("Find a card", box), status, list, more);
}
