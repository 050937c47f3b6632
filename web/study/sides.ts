// Drawing a side of a card, in its own language and direction.
import { languageOf } from "../api/sides.ts";
import type { Card, Deck, Side } from "../api/types.ts";
import { h } from "../ui/dom.ts";
import { sayButton } from "./speech.ts";

/** Past this many characters, a side is set as a paragraph and not as a headword. */
const LONG = 60;

export function drawSide(deck: Deck, card: Card, side: Side): HTMLElement {
  const [text, lang] = [card[side], languageOf(deck, side)];
  return h(
    "div",
    { class: `side${text.length > LONG ? " long" : ""}${lang ? " voiced" : ""}` },
    h("span", { dir: "auto", lang }, text),
    lang && text && sayButton(text, lang),
  );
}
