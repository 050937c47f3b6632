import * as t from "#text/print.ts";
import { languageOf } from "../api/sides.ts";
import type { Card, Deck, Side } from "../api/types.ts";
import { type Child, h } from "../ui/dom.ts";

/** Starts a new piece of paper. It is a table because a browser repeats a table's head on each page. */
export function sheet(deck: Deck, kind: string, ...content: Child[]): HTMLElement {
  const part = (name: "thead" | "tbody", ...inside: Child[]) =>
    h(name, {}, h("tr", {}, h("td", { class: "page" }, ...inside)));
  const heading = h(
    "div",
    { class: "heading" },
    h("h2", { dir: "auto" }, deck.name),
    h("p", {}, kind),
  );
  return h(
    "section",
    { class: "sheet", "aria-label": kind },
    h(
      "table",
      { class: "frame", role: "presentation" },
      part("thead", heading),
      part("tbody", ...content),
    ),
  );
}

export function blanks(): HTMLElement {
  return h("p", { class: "blanks" }, h("span", {}, t.name), h("span", {}, t.date));
}

export function sideOf(deck: Deck, card: Card, side: Side): HTMLElement {
  return h("bdi", { lang: languageOf(deck, side) }, card[side]);
}

/** ß stays one square. */
export function capital(letter: string, language = "en"): string {
  const upper = letter.toLocaleUpperCase(language);
  return upper.length > letter.length ? letter : upper;
}
