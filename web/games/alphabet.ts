// Typing and showing an alphabet that is more than a to z. Only a deck that has one loads this.
import "./alphabet.css";
import * as t from "#text/games.ts";
import { notify } from "../shell/notices.ts";
import { set } from "../ui/dom.ts";
import type { Keyboard, Writing } from "./keys.ts";

/** The form that a letter takes at the end of a word. */
const FINALS: Record<string, string> = { כ: "ך", מ: "ם", נ: "ן", פ: "ף", צ: "ץ", σ: "ς" };
/** Letters that keyboards of neighboring languages give in place of one another. */
const TWINS = ["şș", "ţț", "يی", "كک", ...Object.entries(FINALS).map((pair) => pair.join(""))];
/** A dead key's accent by its place, plain and with Shift, on a Mac or an international keyboard. */
const ACCENTS: Record<string, string> = {
  KeyE: "\u0301",
  KeyU: "\u0308",
  KeyI: "\u0302",
  Digit6: "\u0302",
  Quote: "\u0301\u0308",
};
/** Enter and Backspace together are as wide as this many letters. */
const WIDE_KEYS = 3;

/** The dead key that was pressed just before the latest key, and one that waits for the next. */
let dead: KeyboardEvent | undefined;
let waiting: KeyboardEvent | undefined;

addEventListener(
  "keydown",
  (event) => {
    if (["Shift", "Alt", "AltGraph"].includes(event.key)) return;
    [dead, waiting] = [waiting, event.key === "Dead" ? event : undefined];
  },
  true,
);
addEventListener(
  "pointerdown",
  () => {
    dead = waiting = undefined;
  },
  true,
);

export function extend(keyboard: Keyboard, { language, keys: rows = [] }: Writing): void {
  const letters = [...rows.join("")];
  const isKey = (letter: string) => letters.includes(letter);

  /** Outside a text field, some systems leave a dead key and its letter for the page to join. */
  function accented(letter: string): string | undefined {
    const accents = ACCENTS[dead?.code ?? ""] ?? "";
    const accent = accents[dead?.shiftKey ? accents.length - 1 : 0];
    const forms = letters.filter((key) => key !== letter && key.normalize("NFD")[0] === letter);
    return dead && (forms.find((form) => form.normalize("NFD")[1] === accent) ?? forms[0]);
  }

  keyboard.letterOf = (key) => {
    if (!/^\p{L}\p{M}*$/u.test(key)) return undefined;
    const letter = key.toLocaleLowerCase(language).normalize();
    const [base = "", ...marks] = letter.normalize("NFD");
    const twins = TWINS.find((pair) => pair.includes(letter)) ?? "";
    const partly = marks.map((mark) => (base + mark).normalize());
    const found = accented(letter) ?? [letter, ...twins, ...partly, base].find(isKey);
    if (!found) notify(t.isNotInThisDecks(key));
    return found;
  };
  keyboard.face = (letters, isLast) =>
    ((isLast && FINALS[letters]) || letters).replaceAll("ß", "ẞ").toLocaleUpperCase(language);

  const { element } = keyboard;
  for (const key of element.querySelectorAll(".key:not(.wide)")) {
    key.textContent = keyboard.face(key.textContent);
    set(key, { lang: language, "aria-label": key.textContent });
  }
  const hasEnter = element.querySelector(".wide");
  const widths = rows.map((row) => row.length);
  const last = (widths.pop() ?? 0) + (hasEnter ? WIDE_KEYS : 0);
  element.classList.add("own");
  element.style.setProperty("--across", `${Math.max(...widths, last)}`);
  element.style.setProperty("--rows", `${rows.length}`);
}
