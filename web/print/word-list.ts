import * as t from "#text/print.ts";
import { otherSide } from "../api/sides.ts";
import type { Card, Deck, Side } from "../api/types.ts";
import { h } from "../ui/dom.ts";
import { gradually } from "../ui/gradually.ts";
import { sheet, sideOf } from "./sheet.ts";

/** Sides of up to this many characters fit two cards abreast. */
const SHORT = 28;
/** A longer list comes in pieces of this many, so that a screen lays out only those in sight. */
const PIECE = 100;

/** The spelled side comes first, and cards stand under their groups. */
export function wordList(deck: Deck, cards: Card[]): HTMLElement {
  const cell = (kind: string, card: Card, side: Side) =>
    card[side] && h("span", { class: kind }, sideOf(deck, card, side));
  const row = (card: Card) =>
    h("li", {}, cell("word", card, deck.spell), cell("meaning", card, otherSide(deck.spell)));
  const isShort = cards.every(({ front, back }) => Math.max(front.length, back.length) <= SHORT);
  const words = h("div", { class: isShort ? "words short" : "words" });
  words.classList.toggle("long", cards.length > PIECE);
  let heading = "";
  function addPiece(some: Card[]): void {
    for (const run of byGroup(some)) {
      const group = run[0]?.group ?? "";
      if (group !== heading) words.append(h("h3", {}, h("bdi", {}, group)));
      heading = group;
      const list = words.appendChild(h("ul", {}, ...run.map(row)));
      list.style.setProperty("--cards", `${run.length}`);
    }
  }
  gradually(words, byGroup(cards).flat(), PIECE, addPiece);
  return sheet(deck, t.wordListCards(cards.length), words);
}

/** Those with no group come first. */
function byGroup(cards: Card[]): Card[][] {
  const groups = new Map<string, Card[]>([["", []]]);
  for (const card of cards) {
    if (!groups.get(card.group ?? "")?.push(card)) groups.set(card.group ?? "", [card]);
  }
  return [...groups.values()].filter((members) => members[0]);
}
