// Homework to learn: each card is typed until it is right, and what was missed at first is noted.
import "../ui/marks.css";
import "./study.css";
import * as t from "#text/study.ts";
import { languageOf } from "../api/sides.ts";
import type { TaskLearn } from "../api/types.ts";
import { slot } from "../store/storage.ts";
import { fill, h } from "../ui/dom.ts";
import { type Choices, segments } from "../ui/forms.ts";
import { focusOn, ignoreHeldEnter, progressBar } from "./drill.ts";
import type { Opened } from "./offline-copy.ts";
import { openProgress, recordAnswer } from "./progress.ts";
import { Round } from "./round.ts";
import type { Grade } from "./schedule.ts";
import { watchVoices } from "./speech.ts";
import { typedCard } from "./typed-card.ts";

/** Cards by id. It is stored at each answer, so neither a reload nor a second tab wipes a miss. */
type Sitting = { right: number[]; missed: number[] };

const WAYS: Choices<boolean> = [
  [false, t.lookCoverWrite],
  [true, t.listen],
];

/** `name` tells this try from any other. `finish` is given the cards that were missed as soon as the
 * last is right, and `leave` is called when the pupil moves on from it. */
export function learn(
  opened: Opened,
  task: TaskLearn,
  name: string,
  { finish, leave }: { finish(missed: number[]): void; leave(): void },
): HTMLElement {
  const { deck } = opened;
  const stored = slot<Sitting>(`learning:${name}`, (it) =>
    [it.right, it.missed].every(Array.isArray),
  );
  let sitting = stored.read() ?? { right: [], missed: [] };
  const runs = task.cards.split(",").map((run) => run.split("-").map(Number));
  const isSet = (id: number) => runs.some(([first = 0, last = first]) => id >= first && id <= last);
  const questions = openProgress(deck.id, opened).filter(({ side }) => side === deck.spell);
  const asked = questions.filter(({ card }) => isSet(card.id));
  if (!asked[0]) throw new Error(t.theseCardsAreGone);
  const round = new Round(asked.filter(({ card }) => !sitting.right.includes(card.id)));
  const stage = h("div", { class: "stack" });
  let isByEar = false;

  function end(): void {
    finish(sitting.missed);
    stored.remove();
  }

  function ask(): void {
    const question = round.current;
    if (!question) {
      if (round.size === 0) end();
      leave();
      return;
    }
    let given: Grade = "missed";
    const settle = (grade: Grade) => {
      given = grade;
      recordAnswer(deck.id, question, grade, Date.now());
      sitting = stored.read() ?? sitting;
      sitting[grade === "missed" ? "missed" : "right"].push(question.card.id);
      stored.write(sitting);
      if (grade === "missed" || left > 1) return;
      ways.hidden = true;
      end();
    };
    const next = () => {
      round.answer(given);
      ask();
    };
    const left = round.size - round.done;
    fill(
      stage,
      progressBar({ done: asked.length - left, size: asked.length }),
      typedCard({ deck, question, questions, settle, next, isByEar, isFinal: true }),
      h("p", { class: "tally quiet" }, t.cardsToGo(left)),
    );
    focusOn(stage);
  }

  const language = languageOf(deck, deck.spell);
  if (language) watchVoices(language);
  const ways = segments(t.howToStudy, WAYS, isByEar, (way) => {
    isByEar = way;
    ask();
  });
  ways.classList.add("needs-voice");
  // Once the page has it, since it may be finished already and the focus needs a place.
  setTimeout(ask);
  const isBare = asked.some(({ prompt }) => !prompt);
  return h("div", { class: "stack", onkeydown: ignoreHeldEnter }, isBare && ways, stage);
}
