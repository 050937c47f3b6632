// The page at /print: a deck's word list and worksheets, as they will be on paper.
import "../ui/page.css";
import "./print.css";
import "./exercises.css";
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
import { type Choices, load, menu } from "../ui/forms.ts";
import { foldedGroupPicker, groupsInAddress, groupsOf, inGroups } from "../ui/group-picker.ts";
import { diceOf, shuffled } from "./chance.ts";
import { chooser, MOST_CHOSEN } from "./chooser.ts";
import { crosswordSheets } from "./crossword.ts";
import { matchingSheets, practiceSheets, testSheets } from "./exercises.ts";
import { wordList } from "./word-list.ts";
import { wordSearchSheets } from "./word-search.ts";

type Kind = "list" | "test" | "matching" | "search" | "practice" | "crossword";

const KINDS: Choices<Kind> = [
  ["list", t.wordList],
  ["test", t.vocabularyTest],
  ["matching", t.matching],
  ["search", t.wordSearch],
  ["practice", t.spellingPractice],
  ["crossword", t.crossword],
];
/** More would be many pages of exercises, so this many are picked. */
const MOST_EXERCISES = 100;
/** Several ticks in a row ask for one crossword. */
const SETTLE_MS = 400;

function newSeed(): string {
  return Math.random().toString(36).slice(2, 10);
}

/** The address names a sheet's kind, seed and cards, so that the same one can be printed again. */
function printouts(deck: Deck, cards: Card[], key: string | undefined): Child[] {
  const query = new URLSearchParams(location.search);
  const linked = query.get("cards")?.split(".").map(Number) ?? [];
  const chosen = new Set(cards.map(({ id }) => id).filter((id) => linked.includes(id)));
  let seed = query.get("seed") || newSeed();
  // An address with a seed and no kind is a crossword's.
  const linkedKind = query.get("kind") ?? (query.has("seed") ? "crossword" : "");
  let kind = KINDS.find(([known]) => known === linkedKind)?.[0] ?? "list";
  let groups = groupsInAddress(cards);
  let settling: ReturnType<typeof setTimeout> | undefined;
  const [preview, choices] = [h("div"), h("div")];
  const print = button(t.print, () => window.print(), "button primary");
  const another = button(t.makeAnother, () => {
    seed = newSeed();
    show();
  });

  function ticked(): void {
    print.disabled = true;
    clearTimeout(settling);
    settling = setTimeout(show, SETTLE_MS);
  }

  function narrow(some: string[]): void {
    groups = some;
    const left = inGroups(cards, groups);
    for (const id of chosen) if (!left.some((card) => card.id === id)) chosen.delete(id);
    fill(choices, chooser(left, chosen, ticked));
    show();
  }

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

  async function sheets(ids: number[] | undefined): Promise<Child[]> {
    const [all, dice] = [inGroups(cards, groups), diceOf(seed)];
    if (kind === "list") return [wordList(deck, all)];
    if (kind === "search") return wordSearchSheets(deck, all, dice);
    const picked = (most: number) => (all.length > most ? shuffled(all, dice).slice(0, most) : all);
    if (kind === "crossword")
      return crossword(ids ?? (groups[0] ? picked(MOST_CHOSEN).map(({ id }) => id) : undefined));
    const some = picked(MOST_EXERCISES);
    const make = { test: testSheets, matching: matchingSheets, practice: practiceSheets }[kind];
    return [
      some !== all && h("p", { class: "warning" }, t.someOfTheCards(some.length, all.length)),
      ...make(deck, some, dice),
    ];
  }

  function show(): void {
    const isCrossword = kind === "crossword";
    const ids = isCrossword && chosen.size > 0 ? [...chosen].sort((a, b) => a - b) : undefined;
    const named =
      kind === "list" ? {} : { kind: isCrossword ? undefined : kind, seed, cards: ids?.join(".") };
    history.replaceState(
      null,
      "",
      `?${toQuery({ id: deck.id, groups: groups.join("\n") || undefined, ...named })}`,
    );
    choices.hidden = !isCrossword;
    another.hidden = kind === "list" || kind === "practice";
    print.disabled = true;
    // A place of its own each time, so that a slow reply can't land on a later choice.
    const paper = h("div", { class: "stack paper" });
    fill(preview, paper);
    load(paper, async () => {
      const made = await sheets(ids);
      if (paper.parentNode) print.disabled = false;
      return made;
    });
  }

  narrow(groups);
  return [
    h(
      "div",
      { class: "stack controls" },
      menu(t.whatToPrint, KINDS, kind, (picked) => {
        kind = picked;
        show();
      }),
      foldedGroupPicker(groupsOf(cards), groups, narrow),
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
