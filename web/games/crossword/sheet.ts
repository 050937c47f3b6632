// Draws a crossword: the grid, the chosen clue, and the lists of them all.
import * as t from "#text/crossword.ts";
import type { CrosswordView } from "../../api/types.ts";
import { fill, h, set, times } from "../../ui/dom.ts";
import type { Keyboard } from "../keys.ts";
import { BLOCK, type Cursor, EMPTY, type Entry } from "./cursor.ts";

/** The clue bar keeps room for the longest clue, up to this many characters, so the grid stays still. */
const ROOM_FOR_CLUE = 120;

const STATES: Record<string, string> = {
  missed: t.missed,
  wrong: t.wrong,
  hint: t.hintNote,
  solved: t.solvedNote,
};

export interface Sheet {
  grid: HTMLElement;
  clue: HTMLElement;
  lists: HTMLElement[];
  draw(view: CrosswordView, wrong: Entry[], wrongSquares: number[], face: Keyboard["face"]): void;
  focus(): void;
}

export function nameOf({ id, isDown }: Entry): string {
  const number = Number.parseInt(id, 10);
  return isDown ? t.numberDown(number) : t.numberAcross(number);
}

/** `moved` is called once a tap has moved the cursor. */
export function sheet(cursor: Cursor, moved: () => void): Sheet {
  const { entries, width } = cursor;
  const numberOf = (entry?: Entry) => entry?.id.slice(0, -1);
  const cells = cursor.known.map((known, square) => {
    if (known === BLOCK)
      return h("div", { role: "gridcell", class: "block", "aria-label": t.block });
    return h("div", {
      role: "gridcell",
      class: "square",
      "data-number": numberOf(entries.find(({ squares }) => squares[0] === square)),
      onclick() {
        cursor.tap(square);
        moved();
      },
    });
  });
  const height = cells.length / width;
  const grid = h(
    "div",
    {
      class: "squares",
      role: "grid",
      "aria-label": t.crossword,
      "aria-describedby": "clue",
      translate: "no",
    },
    ...times(height, (row) =>
      h("div", { role: "row" }, ...cells.slice(row * width, (row + 1) * width)),
    ),
  );
  grid.style.setProperty("--columns", `${width}`);
  grid.style.setProperty("--rows", `${height}`);

  const states = entries.map(() => h("span", { class: "spoken" }));
  const items = entries.map((entry, number) => {
    const onclick = () => {
      cursor.choose(entry);
      moved();
    };
    const clue = h("span", { dir: "auto" }, entry.clue, h("small", {}, `\u00a0(${entry.length})`));
    return h(
      "button",
      { type: "button", onclick },
      h("b", {}, numberOf(entry)),
      clue,
      states[number],
    );
  });
  const lists = [t.across, t.down].map((title, isDown) =>
    h("div", {}, h("h2", {}, title), ...items.filter((_, n) => entries[n]?.isDown === !!isDown)),
  );

  const current = h("p", { id: "clue", dir: "auto" });
  const [longest] = entries.map(({ clue = "" }) => clue).sort((a, b) => b.length - a.length);
  const clue = h(
    "div",
    { class: "asked" },
    current,
    h("p", { dir: "auto" }, longest?.slice(0, ROOM_FOR_CLUE)),
  );

  function draw(
    view: CrosswordView,
    wrong: Entry[],
    wrongSquares: number[],
    face: Keyboard["face"],
  ): void {
    const chosen = cursor.entry;
    const hinted = view.hints.map(([row = 0, column = 0]) => row * width + column);
    const through = (among: Entry[], square: number) =>
      among.find(({ squares }) => squares.includes(square));
    cells.forEach((cell, square) => {
      const entry = through([chosen, ...entries], square);
      if (!entry) return;
      const place = entry.squares.indexOf(square);
      const answer = view.entries[entries.indexOf(entry)]?.answer;
      const letter = face([...(answer ?? "")][place] ?? cursor.letterAt(square)).replace(EMPTY, "");
      const state = cursor.isOpen(square)
        ? answer
          ? "missed"
          : (through(wrong, square) || wrongSquares.includes(square)) && "wrong"
        : hinted.includes(square)
          ? "hint"
          : "solved";
      const spoken = [
        letter.toUpperCase() || t.blankNote,
        state && STATES[state],
        t.placeOfEntry(place + 1, entry.length),
        nameOf(entry),
      ];
      set(fill(cell, letter), {
        class: entry === chosen ? "square lit" : "square",
        "data-state": state,
        "aria-label": spoken.filter(Boolean).join(", "),
        "aria-selected": `${square === cursor.square}`,
        tabindex: square === cursor.square ? 0 : -1,
      });
    });
    const unsolved = cursor.unsolved();
    entries.forEach((entry, number) => {
      const state = unsolved.includes(entry) ? wrong.includes(entry) && "wrong" : "solved";
      fill(states[number] as HTMLElement, nameOf(entry), state && `, ${STATES[state]}`);
      set(items[number] as HTMLElement, {
        "data-state": state,
        "aria-current": entry === chosen && "true",
      });
    });
    fill(current, chosen.clue);
  }

  return {
    grid,
    clue,
    lists,
    draw,
    focus: () => cells[cursor.square]?.focus({ preventScroll: true }),
  };
}
