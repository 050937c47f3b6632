// Rounds of questions, and the pause between them.
import * as t from "#text/study.ts";
import type { Deck } from "../api/types.ts";
import { addDays, formatDate, today } from "../i18n/dates.ts";
import { askToPersist } from "../store/storage.ts";
import { button, fill, h } from "../ui/dom.ts";
import { statusLine } from "../ui/forms.ts";
import { type Question, recordAnswer } from "./progress.ts";
import { Round } from "./round.ts";
import { dueDate, type Grade, nextRound, type Standing, standingOf } from "./schedule.ts";

/** What a way of asking is given. */
export interface Asking {
  deck: Deck;
  question: Question;
  /** All that are asked this way round. */
  questions: Question[];
  /** Stores the answer at once. A second call takes the place of the first. */
  settle(grade: Grade): void;
  next(): void;
  /** Whether a word with no meaning is said aloud, in place of being shown and covered. */
  isByEar?: boolean;
  /** Whether a verdict stands, as it must in homework. */
  isFinal?: boolean;
}

const UNSAVED = t.thisBrowsersStorageIsFull;
const STANDINGS: Standing[] = ["weak", "due", "new", "learned"];

const COUNTS = {
  weak: (cards: number) => t.cardsWeak(cards),
  due: (cards: number) => t.cardsDue(cards),
  new: (cards: number) => t.cardsNew(cards),
  learned: (cards: number) => t.cardsLearned(cards),
};

export function drill(
  deck: Deck,
  questions: Question[],
  draw: (asking: Asking) => HTMLElement,
): HTMLElement {
  const [stage, trouble] = [h("div", { class: "stack" }), statusLine()];
  const tally = h("p", { class: "tally quiet" });
  /** Only an answer or a new date changes one, and there may be thousands. */
  let known: { on: string; all: Standing[] } | undefined;
  const isCaughtUp = () => standings().every((standing) => standing === "learned");
  /** The date on which the pause that is showing began. */
  let pausedOn: string | undefined;

  function standings(): Standing[] {
    const now = Date.now();
    if (known?.on !== today(now))
      known = { on: today(now), all: questions.map(({ memory }) => standingOf(memory, now)) };
    return known.all;
  }

  function recount(): void {
    const all = standings();
    const counts = STANDINGS.map((standing) => {
      const { length } = all.filter((other) => other === standing);
      const label = COUNTS[standing](length);
      return length > 0 && h("span", { "data-standing": standing }, label);
    });
    fill(tally, ...counts);
  }

  function show(...content: HTMLElement[]): void {
    recount();
    focusOn(fill(stage, ...content));
  }

  function ask(round: Round<Question>): void {
    const question = round.current;
    if (!question) {
      askToPersist();
      pause(round);
      return;
    }
    let given: Grade | undefined;
    const { memory } = question;
    const settle = (grade: Grade) => {
      given = grade;
      question.memory = memory;
      const isKept = recordAnswer(deck.id, question, grade, Date.now());
      standings()[questions.indexOf(question)] = standingOf(question.memory, Date.now());
      fill(trouble, !isKept && h("p", { class: "warning" }, UNSAVED));
      recount();
    };
    const next = () => {
      if (given) round.answer(given);
      ask(round);
    };
    show(progressBar(round), draw({ deck, question, questions, settle, next }));
  }

  function start(): void {
    pausedOn = undefined;
    ask(new Round(nextRound(questions, Date.now())));
  }

  function pause(round?: Round<Question>): void {
    pausedOn = today();
    const isDone = isCaughtUp();
    const right = round ? round.size - round.missed.size : 0;
    show(
      h(
        "div",
        { class: "card face", role: "status" },
        h("h2", {}, isDone ? t.allDoneForToday : t.roundDone),
        round && h("p", {}, t.ofCardsRightTheFirst(right, round.size)),
        isDone && h("p", { class: "quiet" }, nextReview(questions)),
      ),
      isDone ? button(t.practiceAnyway, start) : button(t.keepGoing, start, "button primary"),
    );
  }

  function begin(): void {
    if (isCaughtUp()) pause();
    else start();
  }

  /** A phone keeps its tabs for days, and yesterday's "All done for today" must not stand. */
  function returned(): void {
    if (!stage.isConnected) removeEventListener("visibilitychange", returned);
    else if (pausedOn && pausedOn !== today()) begin();
  }

  begin();
  addEventListener("visibilitychange", returned);
  return h("div", { class: "stack", onkeydown: ignoreHeldEnter }, stage, tally, trouble);
}

/** A key that is held down would answer card after card. */
export function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** Puts the focus where the next key press is wanted. */
export function focusOn(stage: HTMLElement): void {
  const box = stage.querySelector<HTMLElement>(".field:not([hidden]) input");
  (box ?? stage.querySelector<HTMLElement>(".button"))?.focus();
}

export function progressBar({ done, size }: { done: number; size: number }): HTMLElement {
  const bar = h("div", {
    class: "progress",
    role: "progressbar",
    "aria-label": t.thisRound,
    "aria-valuenow": done,
    "aria-valuemax": size,
  });
  bar.style.setProperty("--done", `${(100 * done) / (size || 1)}%`);
  return bar;
}

function nextReview(questions: Question[]): string {
  const [first = today()] = questions
    .flatMap(({ memory }) => (memory ? dueDate(memory) : []))
    .sort();
  if (first === addDays(today(), 1)) return t.theNextReviewIsTomorrow;
  return t.theNextReviewIsOn(formatDate(first, { weekday: "long", month: "long", day: "numeric" }));
}
