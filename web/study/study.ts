// The page at /study: a deck's cards, to read and to learn.
import "../ui/page.css";
import "../ui/marks.css";
import "./study.css";
import { LOCALE } from "#text/language.ts";
import * as t from "#text/study.ts";
import { languageOf, otherSide } from "../api/sides.ts";
import type { Card, Deck, Side } from "../api/types.ts";
import { toQuery } from "../store/puzzle.ts";
import { slot } from "../store/storage.ts";
import { openDeckPage } from "../ui/deck-page.ts";
import { byId, type Child, fill, h } from "../ui/dom.ts";
import { type Choices, load, segments } from "../ui/forms.ts";
import { foldedGroupPicker, groupsInAddress, groupsOf, inGroups } from "../ui/group-picker.ts";
import { keepThisPageOffline } from "../ui/offline.ts";
import { searchable } from "../ui/search.ts";
import { type Asking, drill, focusOn } from "./drill.ts";
import { flashCard } from "./flash-card.ts";
import { type Opened, openDeck } from "./offline-copy.ts";
import { openProgress, type Question } from "./progress.ts";
import { standingOf } from "./schedule.ts";
import { drawSide } from "./sides.ts";
import { watchVoices } from "./speech.ts";
import { typedCard } from "./typed-card.ts";

type Mode = "flash" | "type" | "listen" | "list";
/** How the learner last studied a deck. `side` is the one that they answer with. */
type Habit = { mode: Mode; side: Side };

const MODES: Choices<Mode> = [
  ["flash", t.flashCards],
  ["type", t.type],
  ["list", t.list],
];
const SPELLING_MODES: Choices<Mode> = [
  ["type", t.lookCoverWrite],
  ["listen", t.listen],
  ["list", t.list],
];

const STANDINGS = { weak: t.weak, due: t.due, learned: t.learned };

function directions(deck: Deck): Choices<Side> {
  const { spell } = deck;
  const language = languageOf(deck, spell);
  const name = language && new Intl.DisplayNames(LOCALE, { type: "language" }).of(language);
  const label = (side: Side) =>
    name ? (side === spell ? name : t.meaning) : side === "front" ? t.front : t.back;
  return [spell, otherSide(spell)].map((side) => [
    side,
    `${label(otherSide(side))} → ${label(side)}`,
  ]);
}

function cardList(deck: Deck, cards: Card[], questions: Question[], side: Side): HTMLElement {
  const memories = new Map(questions.map(({ card, memory }) => [card, memory]));
  return searchable(cards, (card) => {
    const standing = standingOf(memories.get(card), Date.now());
    return h(
      "li",
      {},
      ...[otherSide(side), side].map((shown) => card[shown] && drawSide(deck, card, shown)),
      h(
        "span",
        { class: "quiet", "data-standing": standing },
        standing !== "new" && STANDINGS[standing],
      ),
    );
  });
}

function study(opened: Opened): Child[] {
  const { deck, cards } = opened;
  const all = openProgress(deck.id, opened);
  const isBare = all.every(({ prompt }) => !prompt);
  const stored = slot<Habit>(
    `study-habit:${deck.id}`,
    ({ mode, side }) =>
      (isBare ? SPELLING_MODES : MODES).some(([it]) => it === mode) && /^(front|back)$/.test(side),
  );
  const habit = stored.read() ?? { mode: isBare ? "type" : "flash", side: deck.spell };
  let groups = groupsInAddress(cards);
  const stage = h("div");

  function draw(): void {
    const [{ mode }, side] = [habit, isBare ? "front" : habit.side];
    const some = new Set(inGroups(cards, groups));
    const canAsk = ({ card, prompt }: Question) => some.has(card) && (prompt || mode !== "flash");
    const questions = all.filter((question) => question.side === side && canAsk(question));
    const ask = (asking: Asking) =>
      mode === "flash" ? flashCard(asking) : typedCard({ ...asking, isByEar: mode === "listen" });
    fill(
      stage,
      mode === "list"
        ? cardList(deck, [...some], questions, side)
        : questions[0]
          ? drill(deck, questions, ask)
          : h("p", { class: "quiet" }, t.theseWordsHaveNoMeanings),
    );
  }

  function change(to: Partial<Habit>): void {
    stored.write(Object.assign(habit, to));
    draw();
    if (habit.mode !== "list") focusOn(stage);
  }

  function narrow(some: string[]): void {
    groups = some;
    history.replaceState(
      null,
      "",
      `?${toQuery({ id: deck.id, groups: some.join("\n") || undefined })}`,
    );
    draw();
  }

  draw();
  const modes = segments(t.howToStudy, isBare ? SPELLING_MODES : MODES, habit.mode, (mode) =>
    change({ mode }),
  );
  if (isBare) modes.children[1]?.classList.add("needs-voice");
  return [
    modes,
    !isBare && segments(t.direction, directions(deck), habit.side, (side) => change({ side })),
    foldedGroupPicker(groupsOf(cards), groups, narrow),
    stage,
  ];
}

function page(opened: Opened | undefined, name: (deck: Deck) => void): Child[] {
  if (!opened) throw new Error(t.thisDecksOwnerKeeps);
  const { deck, revision, isCopy, later } = opened;
  name(deck);
  const language = languageOf(deck, deck.spell);
  if (language) watchVoices(language);
  const notice = h(
    "p",
    { class: "quiet copy" },
    later ? t.theConnectionIsSlow : t.thereIsNoConnection,
  );
  // A late reply interrupts the learner only if the deck has changed.
  const redraw = () => load(byId("content"), async () => page(await later, name));
  later?.then((fresh) => {
    if (fresh?.revision !== revision) redraw();
    else if (!fresh.isCopy) notice.remove();
  }, redraw);
  return [...study(opened), isCopy && notice];
}

keepThisPageOffline();
openDeckPage(async (id, name) => page(await openDeck(id), name));
