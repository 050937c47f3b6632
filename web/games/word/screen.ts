import "./word.css";
import * as t from "#text/word.ts";
import { GUESSES } from "../../api/limits.ts";
import type { Mark, WordView } from "../../api/types.ts";
import { announce, notify } from "../../shell/notices.ts";
import type { Play } from "../../shell/play.ts";
import type { Game, Screen } from "../../shell/screen.ts";
import { months } from "../../store/history.ts";
import type { Move, Saved } from "../../store/saved-games.ts";
import { settings } from "../../store/settings.ts";
import { type Child, fill, h, isStill, set, times } from "../../ui/dom.ts";
import { keyboard, spellingEnding, spokenMark } from "../spelling.ts";
import { alreadyTried, habits } from "./habits.ts";

const BEST_FIRST: Mark[] = ["correct", "present", "absent"];
/** As timed in word.css: from one tile to the next, a whole turn, and a win's bounce. */
const [STEP_MS, TURN_MS, BOUNCE_MS] = [100, 500, 650];
/** The draft is a log of keys, so that it can be replayed onto a guess that comes back refused. */
const [ERASE, ENTER] = ["<", "!"];

const LEGEND = { correct: t.rightPlace, present: t.wrongPlace, absent: t.notInIt };

function wordScreen(play: Play<Saved<WordView>>): Screen<Saved<WordView>> {
  const board = h("div", { class: "board", translate: "no" });
  const keys = keyboard(press, true);
  let rows: WordView["rows"] = [];
  let length = 0;
  let over = false;

  function resize(letters: number): void {
    if (letters === length) return;
    length = letters;
    board.style.setProperty("--length", `${length}`);
    const tile = (place: number) => {
      const element = h("div", { class: "tile", role: "img" });
      element.style.setProperty("--place", `${place}`);
      return element;
    };
    const tiles = () => times(length, tile);
    fill(
      board,
      ...times(GUESSES, (row) =>
        h("div", { role: "group", "aria-label": t.guessRow(row + 1) }, ...tiles()),
      ),
    );
  }

  /** The letters that a log of keys leaves in a row. */
  function spell(log: string): string {
    let word = "";
    for (const key of log) {
      if (key === ERASE) word = word.slice(0, -1);
      else if (key !== ENTER) word = (word + key).slice(0, length);
    }
    return word;
  }

  function paint(): void {
    const waiting = play.pending.map(({ move }) => move);
    const unjudged = over ? [] : [...waiting, spell(play.draft)];
    [...board.children].forEach((row, number) => {
      const turn = number - rows.length;
      const { guess = unjudged[turn] ?? "", marks = [] } = rows[number] ?? {};
      const isOpen = !over && turn === waiting.length;
      set(row, { "aria-current": isOpen && "true", "aria-busy": !!waiting[turn] && "true" });
      [...row.children].forEach((tile, place) => {
        const [letter, mark] = [keys.face(guess[place] ?? "", place === length - 1), marks[place]];
        tile.textContent = letter;
        set(tile, { "data-mark": mark, "aria-label": spokenMark(letter, mark) || t.empty });
      });
    });
  }

  function press(key: string): void {
    if (over) return;
    const { pending, draft } = play;
    const log = draft + ({ Backspace: ERASE, Enter: ENTER }[key] ?? keys.letterOf(key) ?? "");
    if (key === "Enter") play.retry();
    if (key === "Enter" && (!pending.length || spell(draft).length === length)) submit();
    else play.draft = pending.length ? log : spell(log);
    paint();
  }

  function submit(): void {
    const { pending } = play;
    const word = spell(play.draft);
    const isShort = word.length < length;
    const tried = [...rows.map(({ guess }) => guess), ...pending.map(({ move }) => move)];
    const fault = isShort
      ? t.aGuessNeedsLetters(length)
      : tried.includes(word) && alreadyTried(keys.face(word));
    if (rows.length + pending.length >= GUESSES) return;
    if (!isShort) play.draft = "";
    if (fault) {
      notify(fault);
      animate(rows.length + pending.length, "shake");
    } else play.move(word, { hard: !!settings().hard || !!play.puzzle.task?.hard });
  }

  /** Gives the word back with any corrections typed meanwhile, unless the next guess has been begun. */
  function refused(word: string): void {
    const { pending, draft } = play;
    const isRepeat = rows.some(({ guess }) => guess === word);
    const isNextBegun = !!spell(draft) && !draft.replaceAll(ENTER, "").startsWith(ERASE);
    animate(rows.length, "shake");
    if (isRepeat || pending.length) return;
    if (isNextBegun || spell(draft).length === length) play.draft = spell(draft);
    else {
      play.draft = spell(word + draft);
      if (draft.endsWith(ENTER) && play.draft !== word) submit();
    }
  }

  function animate(number: number, name: string): void {
    const row = board.children[number] as HTMLElement | undefined;
    if (!row) return;
    row.className = "";
    // Measuring makes the browser notice the class has gone, so the same animation can run again.
    row.getBoundingClientRect();
    row.className = name;
  }

  function draw({ view }: Saved<WordView>, move?: Move): number {
    const fresh = move && view.rows[rows.length];
    // The tiles began to turn at Enter, so the reveal goes on from where they are.
    const waited = Date.now() - (move?.at ?? 0);
    const turning = Math.max(0, STEP_MS * (length - 1) - waited) + TURN_MS;
    const isWon = view.status === "won";
    if (fresh) {
      board.style.setProperty("--waited", `${waited}ms`);
      board.style.setProperty("--turning", `${turning}ms`);
      animate(rows.length, isWon ? "reveal bounce" : "reveal");
      announce(
        fresh.marks
          .map((mark, place) => spokenMark(keys.face(fresh.guess.charAt(place)), mark))
          .join("; "),
      );
    }
    rows = view.rows;
    over = keys.element.disabled = view.status !== "playing";
    resize(view.length);
    keys.follow(view, board, paint);
    const earned = (letter: string, mark: Mark) =>
      rows.some(({ guess, marks }) =>
        marks.some((m, place) => m === mark && guess[place] === letter),
      );
    keys.mark((letter) => BEST_FIRST.find((mark) => earned(letter, mark)));
    return fresh && !isStill() ? turning + (isWon ? BOUNCE_MS : 0) : 0;
  }

  resize(play.puzzle.length ?? 5);
  return {
    ...habits,
    element: h("div", { class: "game word" }, board, legend(play), keys.element),
    draw,
    drawUnsent: paint,
    press,
    refused,
    mode() {
      const view = play.saved?.view;
      const isFixed = view && (view.rows.length > 0 || view.outcome);
      return !!(isFixed ? view.hard : (play.pending[0] ?? settings()).hard) && t.hardMode;
    },
    ending: ({ view }) => ({
      ...spellingEnding(view, t.playAnother),
      link:
        rows.length > 0 &&
        h("button", { class: "link", "data-panel": "review" }, t.reviewMyGuesses),
    }),
  };
}

/** What a newcomer needs to know. */
function legend({ puzzle }: Play<Saved<WordView>>): Child {
  const isNewcomer = !months()[0];
  document.body.classList.toggle("newcomer", isNewcomer);
  const marks = Object.entries(LEGEND).map(([mark, meaning]) =>
    h("span", { "data-mark": mark }, meaning),
  );
  const task = puzzle.challenge ? t.sixGuessesAtYourFriends : t.sixGuessesAtAWord;
  return isNewcomer && h("div", { class: "welcome", role: "note" }, h("p", {}, task), ...marks);
}

export const game: Game<Saved<WordView>> = {
  screen: wordScreen,
  panels: { choice: () => import("./length.ts"), review: () => import("./review.ts") },
};
