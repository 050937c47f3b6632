// Homework to learn: each card is typed until it is right, and what was missed at first is noted.
import "../ui/marks.css";
import "./study.css";
import * as t from "#text/study.ts";
import { languageOf } from "../api/sides.ts";
import type { TaskLearn } from "../api/types.ts";
import { slot } from "../store/storage.ts";
import { fill, h } from "../ui/dom.ts";
import { type Choices, segments } from "../ui/forms.ts";
import { inGroups } from "../ui/group-picker.ts";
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

/** `name` tells this try from any other. `finish` is given the cards that were missed. */
export function learn(
  opened: Opened,
  task: TaskLearn,
  name: string,
  finish: (missed: number[]) => void,
): HTMLElement {
  const { deck } = opened;
  const stored = slot<Sitting>(`learning:${name}`, (it) =>
    [it.right, it.missed].every(Array.isArray),
  );
  let sitting = stored.read() ?? { right: [], missed: [] };
  const set = new Set(inGroups(opened.cards, task.groups).filter(({ id }) => id <= task.last_card));
  const questions = openProgress(deck.id, opened).filter(({ side }) => side === deck.spell);
  const asked = questions.filter(({ card }) => set.has(card));
  if (!asked[0]) throw new Error(t.theseCardsAreGone);
  const round = new Round(asked.filter(({ card }) => !sitting.right.includes(card.id)));
  const stage = h("div", { class: "stack" });
  let isByEar = false;

  function ask(): void {
    const question = round.current;
    if (!question) {
      finish(sitting.missed);
      stored.remove();
      return;
    }
    let given: Grade = "missed";
    const settle = (grade: Grade) => {
      given = grade;
      recordAnswer(deck.id, question, grade, Date.now());
      sitting = stored.read() ?? sitting;
      sitting[grade === "missed" ? "missed" : "right"].push(question.card.id);
      stored.write(sitting);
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
