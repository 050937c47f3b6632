import * as t from "#text/print.ts";
import { otherSide } from "../api/sides.ts";
import type { Card, Deck, Side } from "../api/types.ts";
import { h } from "../ui/dom.ts";
import { sheet, sideOf } from "./sheet.ts";

/** Sides of up to this many characters fit two cards abreast. */
const SHORT = 28;

/** The spelled side comes first, and cards stand under their groups. */
export function wordList(deck: Deck, cards: Card[]): HTMLElement {
  const groups = new Map<string, Card[]>([["", []]]);
  for (const card of cards) {
    if (!groups.get(card.group ?? "")?.push(card)) groups.set(card.group ?? "", [card]);
  }
  const cell = (kind: string, card: Card, side: Side) =>
    card[side] && h("span", { class: kind }, sideOf(deck, card, side));
  const row = (card: Card) =>
    h("li", {}, cell("word", card, deck.spell), cell("meaning", card, otherSide(deck.spell)));
  const isShort = cards.every(({ front, back }) => Math.max(front.length, back.length) <= SHORT);
  const words = h("div", { class: isShort ? "words short" : "words" });
  for (const [group, members] of groups) {
    if (group) words.append(h("h3", {}, h("bdi", {}, group)));
    if (members.length > 0) words.append(h("ul", {}, ...members.map(row)));
  }
  return sheet(deck, t.wordListCards(cards.length), words);
}
