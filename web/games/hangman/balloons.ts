// Hangman's drawing, fit for a classroom: someone hangs from six balloons and sinks toward a
// puddle as they pop.
import * as t from "#text/hangman.ts";
import { LIVES } from "../../api/limits.ts";
import { h, set, times } from "../../ui/dom.ts";

/** In the order that they pop, last first. */
const CENTERS = [
  [60, 30],
  [43, 37],
  [77, 37],
  [51, 14],
  [70, 14],
  [88, 19],
] as const;

export function balloonDrawing(): { element: HTMLElement; show(left: number): void } {
  const balloons = times(LIVES, (number) => {
    const [x, y] = CENTERS[number] ?? CENTERS[0];
    return `<g class="balloon"><path d="M60 68 ${x} ${y + 11}"/><ellipse cx="${x}" cy="${y}" rx="9" ry="11"/></g>`;
  });
  const element = h("div", { class: "drawing", role: "img", "aria-label": t.sixBalloons });
  element.innerHTML = `<svg viewBox="10 0 100 150">
<ellipse class="puddle" cx="56" cy="141" rx="38" ry="7"/>
<g class="flier">${balloons.reverse().join("")}
<path class="body" d="M60 68 57 83 52 86M52 82V97L47 108M52 97 58 107M52 86 43 92"/>
<circle cx="49" cy="75" r="7.5"/><path class="face" d="M46.5 73v.5M51.5 73v.5M46 77q3 3 6 0"/></g></svg>`;
  return {
    element,
    show(left) {
      set(element, { "aria-label": t.ofBalloonsStillUp(left, LIVES) });
      element.style.setProperty("--popped", `${LIVES - left}`);
      element.querySelectorAll(".balloon").forEach((balloon, number) => {
        balloon.classList.toggle("popped", number < LIVES - left);
      });
    },
  };
}
