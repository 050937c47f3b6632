// What the spelling games share: the on-screen keyboard and the ending.
import "./keyboard.css";
import * as t from "#text/games.ts";
import type { HangmanView, WordView } from "../api/types.ts";
import type { Ending } from "../shell/screen.ts";
import { fill, h, set } from "../ui/dom.ts";
import { MARK_NAMES } from "../ui/marks.ts";
import type { Keyboard } from "./keys.ts";

/** A finger that travels further is scrolling. */
const LONGEST_SLIDE_PX = 24;

export function keyboard(press: (key: string) => void, withEnter: boolean): Keyboard {
  const letters = new Map<string, HTMLElement>();
  let ownRows: string[] | undefined;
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

  const key = (name: string, face: string, label = name) =>
    h(
      "button",
      {
        type: "button",
        class: "key",
        "aria-label": label,
        onclick: () => press(name),
        ontouchstart: (event: TouchEvent) => touch(name, event),
        ontouchend: (event: TouchEvent) => lift(name, event),
      },
      face,
    );

  function layOut(rows = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]): void {
    letters.clear();
    const lines = rows.map((row) => {
      const keys = [...row].map((letter) => {
        const button = key(letter, letter);
        letters.set(letter, button);
        return button;
      });
      return h("div", {}, ...keys);
    });
    if (withEnter) {
      lines[rows.length - 1]?.prepend(
        set(key("Enter", t.enter, t.enter), { class: "key wide enter" }),
      );
      lines[rows.length - 1]?.append(
        set(key("Backspace", "⌫", t.backspace), { class: "key wide" }),
      );
    }
    fill(self.element, ...lines);
  }

  // A clicked key must not take the focus, or the physical Enter would press it again.
  const onmousedown = (event: Event) => {
    event.preventDefault();
    (document.activeElement as HTMLElement).blur();
  };
  const ontouchcancel = () => {
    held = undefined;
  };
  const self: Keyboard = {
    element: h("fieldset", {
      class: "keyboard",
      "aria-label": t.keyboard,
      onmousedown,
      ontouchcancel,
    }),
    mark(markOf) {
      for (const [letter, button] of letters) {
        const mark = markOf(letter);
        set(button, { "data-mark": mark, "aria-label": spokenMark(self.face(letter), mark) });
      }
    },
    follow(view, board, redraw) {
      set(board, { lang: view.language, dir: view.rtl && "rtl" });
      if (ownRows || !view.keys) return;
      ownRows = view.keys;
      layOut(ownRows);
      // The keys work meanwhile, and if it never comes.
      import("./alphabet.ts").then(({ extend }) => extend(self, view)).then(redraw, redraw);
    },
    letterOf: (key) =>
      [key.toLowerCase(), key.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "")].find(
        (letter) => letters.has(letter),
      ),
    face: (letters) => letters,
  };
  layOut();
  return self;
}

export function spokenMark(letter: string, mark: string | undefined): string {
  return letter.toUpperCase() + (mark ? `, ${MARK_NAMES[mark]}` : "");
}

export function spellingEnding(view: WordView | HangmanView, again: string): Ending {
  const happy = view.status === "won";
  return {
    banner: happy ? t.congratulationsYouWon : t.sorryYouLost,
    happy,
    reveal: [
      h("p", { class: "answer", translate: "no", lang: view.language, dir: "auto" }, view.written),
      view.clue && h("p", { class: "clue", dir: "auto" }, view.clue),
    ],
    again,
  };
}
