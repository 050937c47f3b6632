import type { Deck } from "../api/types.ts";
import { type Child, h } from "../ui/dom.ts";

/** Starts a new piece of paper. */
export function sheet(deck: Deck, kind: string, ...content: Child[]): HTMLElement {
  return h(
    "section",
    { class: "sheet", "aria-label": kind },
    h("div", { class: "heading" }, h("h2", { dir: "auto" }, deck.name), h("p", {}, kind)),
    ...content,
  );
}
