import "./hangman.css";
import * as t from "#text/hangman.ts";
import { LIVES } from "../../api/limits.ts";
import type { HangmanView } from "../../api/types.ts";
import { go } from "../../shell/address.ts";
import { announce, notify } from "../../shell/notices.ts";
import { GIVE_UP, type Play } from "../../shell/play.ts";
import type { Game, Screen } from "../../shell/screen.ts";
import { finishRound } from "../../store/free-play.ts";
import { nextFreePlay } from "../../store/puzzle.ts";
import type { Move, Saved } from "../../store/saved-games.ts";
import { askTwice } from "../../ui/ask-twice.ts";
import { button, fill, h, isStill, set, times } from "../../ui/dom.ts";
import type { Keyboard } from "../keys.ts";
import { keyboard, spellingEnding } from "../spelling.ts";
import { balloonDrawing } from "./balloons.ts";

/** Time to see the last letter land, or the last balloon go. */
const ENDING_MS = 700;

function hangmanScreen(play: Play<Saved<HangmanView>>): Screen<Saved<HangmanView>> {
  const drawing = balloonDrawing();
  const blanks = h("div", {
    class: "blanks",
    role: "img",
    "aria-label": t.theWord,
    translate: "no",
  });
  const lives = h("p", { class: "lives" });
  const tried = h("p", { class: "tried quiet" });
  const clue = h("p", { class: "clue", dir: "auto" });
  const hint = button(t.hintCostsALife, () => tryOnce("hint"));
  const newWord = askTwice(t.newWord, t.giveThisOneUp, skip, isTouched);
  const keys = keyboard(press, false);
  let shown: HangmanView | undefined;
  /** Whether the give-up on its way is to be followed by the next word. */
  let isSkipping = false;

  function isWaiting(move: string): boolean {
    return play.pending.some((other) => other.move === move);
  }

  function isTouched(): boolean {
    return play.saved?.state === "started" || play.pending.length > 0;
  }

  function tryOnce(move: string): void {
    if (isWaiting(move)) play.retry();
    else play.move(move);
  }

  function press(key: string): void {
    if (key === "Enter") play.retry();
    else if (key !== "Backspace" && !keys.element.disabled) tryOnce(keys.letterOf(key) ?? key);
  }

  /** A word that was never tried is passed over, and is no loss. */
  function skip(): void {
    isSkipping = isTouched();
    if (isSkipping) {
      play.giveUp();
      return;
    }
    finishRound(play.puzzle);
    go(nextFreePlay(play.puzzle));
  }

  function drawUnsent(): void {
    if (play.failure) isSkipping = false;
    // Not `disabled`, which would drop the keyboard's focus.
    set(hint, { "aria-disabled": `${!shown?.can_hint || isWaiting("hint")}` });
    keys.mark((letter) => {
      if (shown?.tried.includes(letter))
        return shown.missed.includes(letter) ? "absent" : "correct";
      return isWaiting(letter) ? "waiting" : undefined;
    });
  }

  function draw({ view }: Saved<HangmanView>, move?: Move): number {
    if (isSkipping && move?.move === GIVE_UP) {
      go(nextFreePlay(play.puzzle));
      notify(t.theWordWas(view.written ?? ""));
      return 0;
    }
    const over = view.status !== "playing";
    const spoken = characters(keys.face(view.shown)).map(speak).join(", ");
    const livesLeft = view.status === "lost" ? 0 : view.left;
    const left = livesLeft < view.left ? t.youGaveUp : t.livesLeft(view.left);
    const letter = view.tried[shown?.tried.length ?? 0];
    const capital = keys.face(letter ?? "").toUpperCase();
    const news = !letter
      ? view.clue
      : view.missed.includes(letter)
        ? t.isNotInIt(capital)
        : t.isInIt(capital);
    if (move && !over) announce(`${news}. ${spoken}. ${left}.`);
    shown = view;

    keys.follow(view, blanks, () => {
      if (play.saved) draw(play.saved);
      drawUnsent();
    });
    drawing.show(livesLeft);
    set(fill(blanks, ...spaced(view, keys.face)), { "aria-label": t.theWordWith(spoken) });
    blanks.style.setProperty("--length", `${lineLength(view.shown)}`);
    const hearts = times(LIVES, (life) => (life < livesLeft ? "♥" : "♡")).join("");
    fill(lives, h("span", { "aria-hidden": "true" }, hearts), left);
    const tries = view.tried.map((letter) =>
      h(view.missed.includes(letter) ? "s" : "b", {}, keys.face(letter)),
    );
    fill(tried, tries.length ? t.tried : !over && t.pickALetter, " ", ...tries).dir = blanks.dir;
    fill(clue, view.clue);
    keys.element.disabled = newWord.disabled = over;
    return move && !isStill() ? ENDING_MS : 0;
  }

  const scene = h("div", { class: "scene" }, drawing.element, h("div", {}, lives, tried, clue));
  const actions = h(
    "div",
    { class: "actions" },
    hint,
    !!play.puzzle.seed && !play.puzzle.task && newWord,
  );
  return {
    element: h("div", { class: "game hangman" }, scene, blanks, actions, keys.element),
    draw,
    drawUnsent,
    press,
    ending: ({ view }) => spellingEnding(view, t.newWord),
  };
}

/** How many slots a line must hold, for the longest word to stay whole and a phrase to stay short. */
function lineLength(shown: string): number {
  const longest = Math.max(...shown.split(" ").map((word) => word.length));
  return Math.max(longest, Math.min(shown.length, 9 + shown.length / 3));
}

/** A letter stays with its accents. */
function characters(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

function speak(character: string): string {
  return { _: t.blank, " ": t.space }[character] ?? character.toUpperCase();
}

/** A slot for each character, in a group for each word. A lost game fills in what was missed. */
function spaced({ shown, answer = "" }: HangmanView, face: Keyboard["face"]): HTMLElement[] {
  return face(shown)
    .split(" ")
    .map((word, number) => {
      const whole = characters(face(answer).split(" ")[number] ?? "");
      const slots = characters(word).map((character, place) =>
        character === "_"
          ? h("span", { class: "slot open" }, whole[place])
          : h("span", { class: /\p{L}/u.test(character) ? "slot" : "sign" }, character),
      );
      return h("span", {}, ...slots);
    });
}

export const game: Game<Saved<HangmanView>> = { screen: hangmanScreen };
