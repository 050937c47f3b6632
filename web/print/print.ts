// The page at /print: a deck's word list, or a crossword of it, as it will be on paper.
import "../ui/page.css";
import "./print.css";
import * as t from "#text/print.ts";
import { fetchCards } from "../api/cards.ts";
import { send } from "../api/client.ts";
import { bearer } from "../api/keyed.ts";
import type { Card, Deck, Worksheet } from "../api/types.ts";
import { describeDeck } from "../store/known-decks.ts";
import { myDecks } from "../store/my-decks.ts";
import { toQuery } from "../store/puzzle.ts";
import { openDeckPage } from "../ui/deck-page.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { type Choices, load, segments } from "../ui/forms.ts";
import { chooser } from "./chooser.ts";
import { crosswordSheets } from "./crossword.ts";
import { wordList } from "./word-list.ts";

const KINDS: Choices<boolean> = [
  [false, t.wordList],
  [true, t.crossword],
];

function newSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** The address names a crossword's seed and cards, so that the same one can be printed again. */
function printouts(deck: Deck, cards: Card[], key: string | undefined): Child[] {
  const query = new URLSearchParams(location.search);
  const linked = query.get("cards")?.split(".").map(Number) ?? [];
  const chosen = new Set(cards.map(({ id }) => id).filter((id) => linked.includes(id)));
  let seed = query.get("seed") || newSeed();
  const preview = h("div");
  const print = button(t.print, () => window.print(), "button primary");
  const another = button(t.makeAnother, () => {
    seed = newSeed();
    show(true);
  });
  const choices = chooser(cards, chosen);

  async function crossword(ids: number[] | undefined): Promise<Child[]> {
    const worksheet = await send<Worksheet>(`decks/${deck.id}/worksheet`, {
      method: "POST",
      headers: { "content-type": "application/json", ...bearer(key) },
      body: JSON.stringify({ seed, cards: ids }),
    });
    const leftOut = cards.filter(({ id }) => worksheet.left_out.includes(id));
    const names = leftOut.map((card) => card[deck.spell]).join(", ");
    return [
      names && h("p", { class: "warning" }, ...t.didNotFit(h("bdi", {}, names))),
      ...crosswordSheets(deck, worksheet),
    ];
  }

  function show(isCrossword: boolean): void {
    const ids = chosen.size > 0 ? [...chosen].sort((a, b) => a - b) : undefined;
    const named = isCrossword ? { seed, cards: ids?.join(".") } : {};
    history.replaceState(null, "", `?${toQuery({ id: deck.id, ...named })}`);
    another.hidden = choices.hidden = !isCrossword;
    // A place of its own each time, so that a slow reply can't land on a later choice.
    const paper = h("div", { class: "stack paper" });
    fill(preview, paper);
    load(paper, async () => (isCrossword ? crossword(ids) : [wordList(deck, cards)]));
  }

  show(query.has("seed"));
  return [
    h(
      "div",
      { class: "stack controls" },
      segments(t.whatToPrint, KINDS, query.has("seed"), show),
      choices,
      h("div", { class: "fields" }, another, print),
    ),
    preview,
  ];
}

openDeckPage(async (id, name) => {
  const deck = await describeDeck(id);
  name(deck);
  const key = deck.study ? undefined : myDecks().find((owned) => owned.id === id)?.key;
  if (!deck.study && !key) throw new Error(t.thisDecksOwnerKeeps);
  return printouts(deck, (await fetchCards(id, key)).cards, key);
});
