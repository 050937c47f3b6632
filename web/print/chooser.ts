// Choosing which cards go into a crossword.
import * as t from "#text/print.ts";
import type { Card } from "../api/types.ts";
import { fill, h } from "../ui/dom.ts";
import { searchable } from "../ui/search.ts";

export const MOST_CHOSEN = 25;

/** Keeps `chosen` in step with its tick boxes. */
export function chooser(cards: Card[], chosen: Set<number>, changed: () => void): HTMLElement {
  const status = h("p", { role: "status" });
  const tell = () =>
    fill(
      status,
      chosen.size === 0 ? t.tickUpToCards(MOST_CHOSEN) : t.ofChosen(chosen.size, MOST_CHOSEN),
    );

  function row({ id, front, back }: Card): HTMLElement {
    const onchange = () => {
      if (box.checked && chosen.size >= MOST_CHOSEN) {
        box.checked = false;
        fill(status, t.aCrosswordTakesAtMost(MOST_CHOSEN));
        return;
      }
      if (box.checked) chosen.add(id);
      else chosen.delete(id);
      tell();
      changed();
    };
    const box = h("input", { type: "checkbox", checked: chosen.has(id), onchange });
    const text = h("span", {}, h("bdi", {}, front), h("bdi", { class: "quiet" }, back));
    return h("li", {}, h("label", { class: "toggle" }, text, box));
  }

  return h(
    "details",
    {},
    h("summary", {}, t.chooseTheCards),
    h("div", { class: "stack" }, tell(), searchable(cards, row)),
  );
}
