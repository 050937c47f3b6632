// The page at /study: a deck's cards, to read and to learn.
import "../styles/page.css";
import "../styles/marks.css";
import "./study.css";
import type { Card, Deck, Side } from "../api/types.ts";
import { openDeckPage } from "../decks/deck-page.ts";
import { byId, type Child, fill, h } from "../lib/dom.ts";
import { type Choices, load, segments } from "../lib/forms.ts";
import { keepThisPageOffline } from "../lib/offline.ts";
import { slot } from "../store/storage.ts";
import { drill, focusOn } from "./drill.ts";
import { flashCard } from "./flash-card.ts";
import { openProgress, type Question } from "./progress.ts";
import { standingOf } from "./schedule.ts";
import { searchable } from "./search.ts";
import { type Opened, openDeck } from "./shelf.ts";
import { drawSide, languageOf, otherSide } from "./sides.ts";
import { watchVoices } from "./speech.ts";
import { typedCard } from "./typed-card.ts";

type Mode = "flash" | "type" | "list";
/** How the learner last studied a deck. `side` is the one that they answer with. */
type Habit = { mode: Mode; side: Side };

const MODES: Choices<Mode> = [
  ["flash", "Flash cards"],
  ["type", "Type"],
  ["list", "List"],
];

function directions(deck: Deck): Choices<Side> {
  const { spell } = deck;
  const language = languageOf(deck, spell);
  const name = language && new Intl.DisplayNames("en", { type: "language" }).of(language);
  const label = (side: Side) => (name ? (side === spell ? name : "Meaning") : capital(side));
  return [spell, otherSide(spell)].map((side) => [
    side,
    `${label(otherSide(side))} → ${label(side)}`,
  ]);
}

function capital(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

function cardList(deck: Deck, cards: Card[], questions: Question[], side: Side): HTMLElement {
  const memories = new Map(questions.map(({ card, memory }) => [card, memory]));
  return searchable(cards, (card) => {
    const standing = standingOf(memories.get(card), Date.now());
    return h(
      "li",
      {},
      ...[otherSide(side), side].map((shown) => card[shown] && drawSide(deck, card, shown)),
      h("span", { class: "quiet", "data-standing": standing }, standing !== "new" && standing),
    );
  });
}

function study(deck: Deck, cards: Card[]): Child[] {
  const all = openProgress(deck.id, cards);
  if (all.length === 0) {
    const why = "Flash cards and typed answers need a meaning beside each word.";
    return [h("p", { class: "quiet" }, why), cardList(deck, cards, [], "back")];
  }
  const stored = slot<Habit>(
    `study-habit:${deck.id}`,
    ({ mode, side }) => MODES.some(([known]) => known === mode) && /^(front|back)$/.test(side),
  );
  const habit = stored.read() ?? { mode: "flash", side: deck.spell };
  const stage = h("div");

  function draw(): void {
    const { mode, side } = habit;
    const questions = all.filter((question) => question.side === side);
    fill(
      stage,
      mode === "list"
        ? cardList(deck, cards, questions, side)
        : drill(deck, questions, mode === "flash" ? flashCard : typedCard),
    );
  }

  function change(to: Partial<Habit>): void {
    stored.write(Object.assign(habit, to));
    draw();
    if (habit.mode !== "list") focusOn(stage);
  }

  draw();
  return [
    segments("How to study", MODES, habit.mode, (mode) => change({ mode })),
    segments("Direction", directions(deck), habit.side, (side) => change({ side })),
    stage,
  ];
}

function page(opened: Opened | undefined, name: (deck: Deck) => void): Child[] {
  if (!opened) throw new Error("This deck’s owner keeps its cards hidden, so it can’t be studied.");
  const { deck, cards, revision, isCopy, later } = opened;
  name(deck);
  const language = languageOf(deck, deck.spell);
  if (language) watchVoices(language);
  const why = later ? "The connection is slow" : "There is no connection";
  const notice = h(
    "p",
    { class: "quiet copy" },
    `${why}, so these are the cards as you last saw them.`,
  );
  // A late reply interrupts the learner only if the deck has changed.
  const redraw = () => load(byId("content"), async () => page(await later, name));
  later?.then((fresh) => {
    if (fresh?.revision !== revision) redraw();
    else if (!fresh.isCopy) notice.remove();
  }, redraw);
  return [...study(deck, cards), isCopy && notice];
}

keepThisPageOffline();
openDeckPage(async (id, name) => page(await openDeck(id), name));
