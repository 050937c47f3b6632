// A question that the learner answers in their head, and grades for themselves.
import { button, fill, h } from "../lib/dom.ts";
import type { Asking } from "./drill.ts";
import { drawSide, otherSide } from "./sides.ts";

export function flashCard({ deck, question: { card, side }, settle, next }: Asking): HTMLElement {
  const back = h("div", { class: "reverse", "aria-live": "polite" });
  const turn = button("Show the answer", reveal, "button primary");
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
    const known = button("Got it", grading("known"), "button primary");
    fill(back, drawSide(deck, card, side));
    fill(actions, button("Not yet", grading("missed")), known);
    known.focus();
  }

  return h("div", { class: "stack" }, face, actions);
}
