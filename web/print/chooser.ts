// Choosing which cards go into a crossword.
import type { Card } from "../api/types.ts";
import { fill, h } from "../lib/dom.ts";
import { searchable } from "../study/search.ts";

const MOST_CHOSEN = 25;

/** Keeps `chosen` in step with its tick boxes. */
export function chooser(cards: Card[], chosen: Set<number>): HTMLElement {
  const status = h("p", { role: "status" });
  const tell = () =>
    fill(
      status,
      chosen.size === 0
        ? `Tick up to ${MOST_CHOSEN} cards, or none to have them picked for you.`
        : `${chosen.size} of ${MOST_CHOSEN} chosen. “Make another” uses them.`,
    );

  function row({ id, front, back }: Card): HTMLElement {
    const onchange = () => {
      if (box.checked && chosen.size >= MOST_CHOSEN) {
        box.checked = false;
        fill(status, `A crossword takes at most ${MOST_CHOSEN} cards. Untick one first.`);
        return;
      }
      if (box.checked) chosen.add(id);
      else chosen.delete(id);
      tell();
    };
    const box = h("input", { type: "checkbox", checked: chosen.has(id), onchange });
    const text = h("span", {}, h("bdi", {}, front), h("bdi", { class: "quiet" }, back));
    return h("li", {}, h("label", { class: "toggle" }, text, box));
  }

  return h(
    "details",
    {},
    h("summary", {}, "Choose the cards"),
    h("div", { class: "stack" }, tell(), searchable(cards, row)),
  );
}
