// A question that the learner answers in their head, and grades for themselves.
import * as t from "#text/study.ts";
import { otherSide } from "../api/sides.ts";
import { button, fill, h } from "../ui/dom.ts";
import type { Asking } from "./drill.ts";
import { drawSide } from "./sides.ts";

export function flashCard({ deck, question: { card, side }, settle, next }: Asking): HTMLElement {
  const back = h("div", { class: "reverse", "aria-live": "polite" });
  const turn = button(t.showTheAnswer, reveal, "button primary");
  const actions = h("div", { class: "fields" }, turn);
  const face = h(
    "div",
    { class: "card face", onclick: tapped },
    drawSide(deck, card, otherSide(side)),
    back,
  );

  function tapped({ target }: Event): void {
    if (turn.isConnected && !(target as Element).closest("button")) reveal();
  }

  function reveal(): void {
    const grading = (grade: "missed" | "known") => () => {
      settle(grade);
      next();
    };
    const known = button(t.gotIt, grading("known"), "button primary");
    fill(back, drawSide(deck, card, side));
    fill(actions, button(t.notYet, grading("missed")), known);
    known.focus();
  }

  return h("div", { class: "stack" }, face, actions);
}
