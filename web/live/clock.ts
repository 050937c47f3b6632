// A ring that shows the room's time. It decides nothing.
import * as t from "#text/live.ts";
import { fill, h } from "../ui/dom.ts";
import type { View } from "./connection.ts";
import { setNumber } from "./parts.ts";

const STEP_MS = 50;

export interface Clock {
  element: HTMLElement;
  follow(view: View): void;
}

/** It runs for as long as it is in the page. `onSecond` is told each number that it shows. */
export function clock(onSecond?: (left: number) => void): Clock {
  const element = h("div", { class: "clock", role: "timer", "aria-label": t.secondsLeft });
  let [end, length] = [0, 1];
  const timer = setInterval(() => (element.isConnected ? draw() : clearInterval(timer)), STEP_MS);

  function draw(): void {
    const left = Math.max(0, end - Date.now());
    const seconds = Math.ceil(left / 1000);
    setNumber(element, "left", left / length);
    if (element.textContent === `${seconds}`) return;
    fill(element, `${seconds}`).classList.toggle("urgent", seconds <= 3);
    onSecond?.(seconds);
  }

  return {
    element,
    follow({ ms_left = 0, seconds, phase }) {
      [end, length] = [Date.now() + ms_left, phase === "question" ? seconds * 1000 : ms_left || 1];
      draw();
    },
  };
}
