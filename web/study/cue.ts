// How a word with no meaning is asked for: said aloud, or shown and then covered.
import * as t from "#text/study.ts";
import { languageOf } from "../api/sides.ts";
import { button, fill, h } from "../ui/dom.ts";
import type { Asking } from "./drill.ts";
import { drawSide } from "./sides.ts";
import { say, voiceFor } from "./speech.ts";

/** `controls` are for answering, and are out of sight while the word is in it. */
export function cue({ deck, question, isByEar }: Asking, controls: HTMLElement[]): HTMLElement {
  const language = languageOf(deck, question.side);
  const box = () => controls[0]?.querySelector("input");
  const reveal = (areShown: boolean) => {
    for (const control of controls) control.hidden = !areShown;
  };
  if (isByEar && voiceFor(language)) {
    const again = () => {
      say(question.answer, language);
      box()?.focus();
    };
    say(question.answer, language);
    return h("div", { class: "cue" }, button(t.hearItAgain, again));
  }
  const cover = () => {
    fill(element, h("p", { class: "quiet" }, t.nowWriteIt));
    reveal(true);
    box()?.focus();
  };
  const element = h(
    "div",
    { class: "cue" },
    drawSide(deck, question.card, question.side),
    button(t.coverIt, cover, "button primary"),
  );
  reveal(false);
  return element;
}
