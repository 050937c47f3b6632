// What the word game and hangman share: the on-screen keyboard and the ending.
import "./keyboard.css";
import type { HangmanView, WordView } from "../api/types.ts";
import { h, set } from "../lib/dom.ts";
import type { Ending } from "../shell/screen.ts";

/** A finger that travels further is scrolling. */
const LONGEST_SLIDE_PX = 24;

export interface Keyboard {
  element: HTMLFieldSetElement;
  /** A mark styles its key, and is spoken after the letter. */
  mark(markOf: (letter: string) => string | undefined): void;
}

export function keyboard(press: (key: string) => void, withEnter: boolean): Keyboard {
  const letters = new Map<string, HTMLElement>();
  /** The key under the latest finger, and where that came down. */
  let held: { name: string; from: Touch | undefined } | undefined;

  // Touches that overlap make no clicks. As on a phone's own keys, the next finger ends the last.
  function touch(name: string, { targetTouches }: TouchEvent): void {
    if (held) press(held.name);
    held = { name, from: targetTouches[0] };
    (document.activeElement as HTMLElement).blur();
  }

  function lift(name: string, event: TouchEvent): void {
    if (event.cancelable) event.preventDefault();
    if (held?.name !== name) return;
    const [from, to] = [held.from, event.changedTouches[0]];
    held = undefined;
    const slide = from && to ? Math.hypot(to.screenX - from.screenX, to.screenY - from.screenY) : 0;
    if (slide < LONGEST_SLIDE_PX) press(name);
  }

  const key = (name: string, face: string) =>
    h(
      "button",
      {
        type: "button",
        class: "key",
        "aria-label": name,
        onclick: () => press(name),
        ontouchstart: (event: TouchEvent) => touch(name, event),
        ontouchend: (event: TouchEvent) => lift(name, event),
      },
      face,
    );
  const rows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => {
    const keys = [...row].map((letter) => {
      const button = key(letter, letter);
      letters.set(letter, button);
      return button;
    });
    return h("div", {}, ...keys);
  });
  if (withEnter) {
    rows[2]?.prepend(set(key("Enter", "Enter"), { class: "key wide enter" }));
    rows[2]?.append(set(key("Backspace", "⌫"), { class: "key wide" }));
  }
  // A clicked key must not take the focus, or the physical Enter would press it again.
  const onmousedown = (event: Event) => {
    event.preventDefault();
    (document.activeElement as HTMLElement).blur();
  };
  const ontouchcancel = () => {
    held = undefined;
  };
  return {
    element: h(
      "fieldset",
      { class: "keyboard", "aria-label": "Keyboard", onmousedown, ontouchcancel },
      ...rows,
    ),
    mark(markOf) {
      for (const [letter, button] of letters) {
        const mark = markOf(letter);
        set(button, { "data-mark": mark, "aria-label": spokenMark(letter, mark) });
      }
    },
  };
}

export function spokenMark(letter: string, mark: string | undefined): string {
  return letter.toUpperCase() + (mark ? `, ${mark}` : "");
}

/** The letter a to z that a key stands for, whatever its case and accent. */
export function letterOf(key: string): string | undefined {
  return /^([a-z])\p{M}*$/u.exec(key.normalize("NFD").toLowerCase())?.[1];
}

export function spellingEnding(view: WordView | HangmanView, again: string): Ending {
  const happy = view.status === "won";
  return {
    banner: happy ? "Congratulations, you won!" : "Sorry, you lost.",
    happy,
    reveal: [
      h("p", { class: "answer", translate: "no" }, view.written),
      view.clue && h("p", { class: "clue", dir: "auto" }, view.clue),
    ],
    again,
  };
}
