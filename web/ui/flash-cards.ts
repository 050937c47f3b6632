import * as t from "#text/ui.ts";
import { button, fill, h, set } from "./dom.ts";

interface Sides {
  prompt: string;
  answer: string;
}

/** Cards to flip through. The page that shows them styles `.flash` and `.flipped`. */
export function flashCards(missed: Sides[]): HTMLElement {
  const card = set(
    button("", () => show(place, !flipped), "flash"),
    { dir: "auto", "aria-live": "polite" },
  );
  const count = h("span", { class: "quiet" });
  let [place, flipped] = [0, false];

  function show(to: number, answerUp = false): void {
    [place, flipped] = [(to + missed.length) % missed.length, answerUp];
    const { prompt, answer } = missed[place] as Sides;
    fill(card, flipped ? answer : prompt).classList.toggle("flipped", flipped);
    fill(count, t.placeOfMissed(place + 1, missed.length));
  }

  show(0);
  const steps = [
    button(t.back, () => show(place - 1)),
    count,
    button(t.next, () => show(place + 1)),
  ];
  return h(
    "div",
    {},
    h("h3", {}, t.missedCardsTapToFlip),
    card,
    h("div", { class: "actions" }, ...steps),
  );
}
