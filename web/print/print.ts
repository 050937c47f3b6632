// The page at /print: a deck's word list, as it will be on paper.
import "../styles/page.css";
import "./print.css";
import { openDeckPage } from "../decks/deck-page.ts";
import { button, h } from "../lib/dom.ts";
import { describeDeck } from "../store/known-decks.ts";
import { myDecks } from "../store/my-decks.ts";
import { fetchCards } from "../study/cards.ts";
import { wordList } from "./word-list.ts";

openDeckPage(async (id, name) => {
  const deck = await describeDeck(id);
  name(deck);
  const key = deck.study ? undefined : myDecks().find((owned) => owned.id === id)?.key;
  if (!deck.study && !key)
    throw new Error("This deck’s owner keeps its cards hidden, so only they can print it.");
  const { cards } = await fetchCards(id, key);
  const print = button("Print", () => window.print(), "button primary");
  return [h("div", { class: "stack controls" }, print), wordList(deck, cards)];
});
