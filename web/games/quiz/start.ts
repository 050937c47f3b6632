// The card that a quiz waits on, since its clock must not start by itself.
import { QUIZ_SECONDS } from "../../api/limits.ts";
import { button, fill, h } from "../../lib/dom.ts";
import { nextFreePlay, taskOptions } from "../../lib/puzzle.ts";
import type { Play } from "../../play/play.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import type { SavedQuiz } from "./ending.ts";

const TIMED = [
  `${QUIZ_SECONDS}`,
  "Ten seconds a card",
  `A right answer adds the number on the clock. A wrong one takes it away, and no answer costs ${QUIZ_SECONDS}.`,
];
const UNTIMED = [
  "∞",
  "Take your time",
  "There is no clock. A right answer scores one point, and a wrong one costs nothing.",
];

/** `started` is told of the press on Start. */
export function startCard(
  play: Play<SavedQuiz>,
  started: (event: MouseEvent) => void,
): HTMLElement {
  const { puzzle } = play;
  const task = taskOptions(puzzle);
  const untimed = h("input", {
    type: "checkbox",
    checked: task?.includes("u") ?? settings().untimed,
    onchange() {
      changeSettings({ untimed: untimed.checked });
      describe();
    },
  });
  const reversed = h("input", {
    type: "checkbox",
    checked: task?.includes("r") ?? settings().reversed,
    onchange: () => changeSettings({ reversed: reversed.checked }),
  });
  const rules = [h("div", { class: "clock", "aria-hidden": "true" }), h("h2"), h("p")];
  function describe(): void {
    for (const [line, place] of rules.entries())
      fill(place, (untimed.checked ? UNTIMED : TIMED)[line]);
  }
  const lengths = ([10, 20, "all"] as const).map((rounds) =>
    h(
      "a",
      {
        href: nextFreePlay({ ...puzzle, rounds }),
        "aria-current": rounds === puzzle.rounds && "true",
      },
      rounds === "all" ? "Whole deck" : `${rounds} cards`,
    ),
  );
  const start = button(
    "Start",
    (event) => {
      started(event);
      fill(start, "Dealing…");
      play.start({ timed: !untimed.checked, reverse: reversed.checked });
    },
    "button primary",
  );
  describe();
  return h(
    "section",
    { class: "start card" },
    ...rules,
    puzzle.seed && !task && h("nav", { class: "switch", "aria-label": "Length" }, ...lengths),
    start,
    h(
      "div",
      { hidden: !!task },
      h("label", {}, untimed, "Untimed, for one point a card"),
      h("label", {}, reversed, "Reversed, from the other side"),
    ),
  );
}
