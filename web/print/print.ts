// The page at /print: a deck's word list, or a crossword of it, as it will be on paper.
import "../styles/page.css";
import "./print.css";
import { send } from "../api/client.ts";
import type { Card, Deck, Worksheet } from "../api/types.ts";
import { openDeckPage } from "../decks/deck-page.ts";
import { button, type Child, fill, h } from "../lib/dom.ts";
import { type Choices, load, segments } from "../lib/forms.ts";
import { toQuery } from "../lib/puzzle.ts";
import { describeDeck } from "../store/known-decks.ts";
import { myDecks } from "../store/my-decks.ts";
import { fetchCards, withKey } from "../study/cards.ts";
import { chooser } from "./chooser.ts";
import { crosswordSheets } from "./crossword.ts";
import { wordList } from "./word-list.ts";

const KINDS: Choices<boolean> = [
  [false, "Word list"],
  [true, "Crossword"],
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
  const print = button("Print", () => window.print(), "button primary");
  const another = button("Make another", () => {
    seed = newSeed();
    show(true);
  });
  const choices = chooser(cards, chosen);

  async function crossword(ids: number[] | undefined): Promise<Child[]> {
    const worksheet = await send<Worksheet>(`decks/${deck.id}/worksheet`, {
      method: "POST",
      headers: { "content-type": "application/json", ...withKey(key) },
      body: JSON.stringify({ seed, cards: ids }),
    });
    const leftOut = cards.filter(({ id }) => worksheet.left_out.includes(id));
    const names = leftOut.map((card) => card[deck.spell]).join(", ");
    return [
      names && h("p", { class: "warning" }, "Left out, for want of a place: ", h("bdi", {}, names)),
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
      segments("What to print", KINDS, query.has("seed"), show),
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
  if (!deck.study && !key)
    throw new Error("This deck’s owner keeps its cards hidden, so only they can print it.");
  return printouts(deck, (await fetchCards(id, key)).cards, key);
});
