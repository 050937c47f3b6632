// What the big screen and the phones both draw.
import { colorBand } from "../ui/band.ts";
import "./parts.css";
import type { Look, RoomStanding } from "../api/types.ts";
import { type Child, h } from "../ui/dom.ts";
import type { View } from "./connection.ts";

/** A prompt of a word or two is set larger. */
const BRIEF_CHARACTERS = 16;

/** Views with the same scene differ only in details, and are not drawn afresh. */
export function sceneOf({ game, phase, round }: View): string {
  return `${game} ${phase} ${round}`;
}

export function wear({ hue }: Look): void {
  colorBand(hue);
}

export function promptLine({ question }: View): HTMLElement {
  const text = question?.prompt ?? "";
  const size = text.length <= BRIEF_CHARACTERS ? "brief" : "";
  return h("h1", { class: `prompt ${size}`, dir: "auto" }, text);
}

/** The inside of an option. Its place among its siblings gives it a shape and a color. */
export function optionFace(text: string): Child[] {
  return [h("i", { class: "shape" }), h("span", { class: "words", dir: "auto" }, text)];
}

export function standingLine({ place, name, score, points }: RoomStanding): HTMLElement {
  return h(
    "li",
    {},
    h("span", { class: "place" }, `${place}`),
    h("b", {}, h("bdi", {}, name)),
    !!points && h("span", { class: "gain" }, `+${points}`),
    h("span", { class: "total" }, `${score}`),
  );
}

export function setNumber(element: HTMLElement, name: string, value: number): HTMLElement {
  element.style.setProperty(`--${name}`, `${value}`);
  return element;
}

/** Stops the screen from dimming while a round is on it, where the browser can. */
export function stayAwake(): void {
  let lock: WakeLockSentinel | undefined;
  const ask = async () => {
    if (!lock || lock.released) lock = await navigator.wakeLock?.request().catch(() => undefined);
  };
  // Safari grants it only after a tap in this document.
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, ask);
  ask();
}

export function isOnPodium({ place, score }: { place: number; score: number }): boolean {
  return place <= 3 && score > 0;
}
