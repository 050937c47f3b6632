// A question that the learner answers in writing.
import * as t from "#text/study.ts";
import { languageOf, otherSide } from "../api/sides.ts";
import { fold } from "../i18n/folding.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { field } from "../ui/forms.ts";
import { cue } from "./cue.ts";
import type { Asking } from "./drill.ts";
import { type Judgment, judge, slips, type Verdict } from "./judge.ts";
import type { Grade } from "./schedule.ts";
import { drawSide } from "./sides.ts";

const OUTCOMES: Record<Verdict, { grade: Grade; words: string; mark: string }> = {
  right: { grade: "known", words: t.right, mark: "correct" },
  accent: { grade: "shaky", words: t.rightButMindTheAccent, mark: "present" },
  near: { grade: "missed", words: t.nearlyCheckTheSpelling, mark: "present" },
  wrong: { grade: "missed", words: t.notThisTime, mark: "absent" },
};

export function typedCard(asking: Asking): HTMLElement {
  const { deck, question, questions, settle, next, isFinal } = asking;
  const { card, side, prompt } = question;
  const language = languageOf(deck, side);
  const input = h("input", {
    autofocus: true,
    dir: "auto",
    lang: language,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  const back = h("div", { class: "reverse", "aria-live": "polite" });
  const submit = h("button", { class: "button primary" }, t.check);
  const giveUp = button(t.iDontKnow, () => show("wrong"));
  const actions = h("div", { class: "fields" }, giveUp, submit);
  let isAnswered = false;

  // A form, because an Enter that only ends an input method's composition doesn't submit one.
  function onsubmit(event: Event): void {
    event.preventDefault();
    if (isAnswered) next();
    else if (input.value.trim()) check();
  }

  function check(): void {
    const asked = fold(prompt);
    const answers = prompt ? questions.filter((it) => fold(it.prompt) === asked) : [question];
    const judgment = judge(input.value, {
      forms: answers.flatMap(({ forms }) => forms),
      articles: question.articles,
      language,
    });
    // Where the deck has both `si` and `sí`, the accent is the point.
    const typed = fold(input.value, language);
    const isAnother =
      judgment.verdict === "accent" &&
      questions.some(({ answer }) => fold(answer, language) === typed);
    show(isAnother ? "near" : judgment.verdict, judgment);
  }

  function show(verdict: Verdict, judgment?: Judgment): void {
    const { grade, words, mark } = OUTCOMES[verdict];
    const isSlip = verdict === "accent" || verdict === "near";
    isAnswered = true;
    settle(grade);
    fill(
      back,
      drawSide(deck, card, side),
      h(
        "p",
        { class: "verdict", "data-mark": mark },
        words,
        isSlip && " ",
        isSlip && judgment && h("bdi", { lang: language }, ...marked(judgment)),
      ),
    );
    const overrule = () => {
      settle("known");
      next();
    };
    giveUp.replaceWith(
      judgment && grade === "missed" && !isFinal ? button(t.iWasRight, overrule) : "",
    );
    fill(submit, t.next);
    if (!judgment) submit.focus();
  }

  // The box keeps the focus, so that a phone's keyboard stays up from card to card.
  input.addEventListener("beforeinput", (event) => {
    if (isAnswered && event.inputType !== "insertLineBreak") event.preventDefault();
  });
  const box = field(t.yourAnswer, input);
  const face = prompt ? drawSide(deck, card, otherSide(side)) : cue(asking, [box, actions]);
  return h(
    "form",
    { class: "stack", onsubmit },
    h("div", { class: "card face typed" }, face, back),
    box,
    actions,
  );
}

function marked(judgment: Judgment): Child[] {
  return slips(judgment).map(([letter, isMissed]) => (isMissed ? h("u", {}, letter) : letter));
}
