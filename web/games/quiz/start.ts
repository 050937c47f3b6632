// The card that a quiz waits on, since its clock must not start by itself.
import * as t from "#text/quiz.ts";
import { QUIZ_SECONDS } from "../../api/limits.ts";
import type { Play } from "../../shell/play.ts";
import { isDeck, nextFreePlay } from "../../store/puzzle.ts";
import { changeSettings, settings } from "../../store/settings.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { OPENED } from "../../ui/taps.ts";
import type { SavedQuiz } from "./habits.ts";

const TIMED = [`${QUIZ_SECONDS}`, t.tenSecondsACard, t.aRightAnswerAdds(QUIZ_SECONDS)];
const UNTIMED = ["∞", t.takeYourTime, t.thereIsNoClock];

export function startCard(play: Play<SavedQuiz>): HTMLElement {
  const { puzzle } = play;
  const { task } = puzzle;
  const untimed = h("input", {
    type: "checkbox",
    checked: task ? task.timed === false : settings().untimed,
    onchange() {
      changeSettings({ untimed: untimed.checked });
      describe();
    },
  });
  const reversed = h("input", {
    type: "checkbox",
    checked: task ? task.reverse : settings().reversed,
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
      rounds === "all" ? t.wholeDeck : t.roundsCards(rounds),
    ),
  );
  const start = button(
    t.start,
    () => {
      fill(start, t.dealing).dispatchEvent(new Event(OPENED));
      play.start({ timed: !untimed.checked, reverse: reversed.checked });
    },
    "button primary",
  );
  describe();
  return h(
    "section",
    { class: "start card" },
    ...rules,
    puzzle.seed && !task && h("nav", { class: "switch", "aria-label": t.length }, ...lengths),
    start,
    h(
      "div",
      { hidden: !!task },
      h("label", {}, untimed, t.untimedForOnePoint),
      h("label", {}, reversed, isDeck(puzzle.theme) ? t.reversedOnADeck : t.reversedFromTheOther),
    ),
  );
}
