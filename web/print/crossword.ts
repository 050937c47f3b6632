// A crossword on paper: the puzzle, then its key.
import * as t from "#text/print.ts";
import { languageOf } from "../api/sides.ts";
import type { Deck, Worksheet } from "../api/types.ts";
import { h } from "../ui/dom.ts";
import { blanks, capital, sheet } from "./sheet.ts";

type Entry = Worksheet["entries"][number];

const BLOCK = "#";
const WAYS = { a: t.across, d: t.down };
/** For the grid and the clues on Letter, which is the shorter paper. */
const ROOM_MM = 196;
const SHORTEST_GRID_MM = 120;
/** Of a clue, in one of two columns. */
const LINE = { characters: 38, mm: 4.4 };

export function crosswordSheets(deck: Deck, worksheet: Worksheet): HTMLElement[] {
  const lang = languageOf(deck, deck.spell);
  const clue = ({ clue, length }: Entry) => [h("bdi", {}, clue), ` (${length})`];
  const answer = ({ answer }: Entry) => [h("bdi", { lang }, answer)];
  return [
    sheet(
      deck,
      t.crossword,
      blanks(),
      grid(worksheet, () => ""),
      lists(worksheet, clue),
    ),
    sheet(
      deck,
      t.answerKey,
      grid(worksheet, (letter) => capital(letter, lang)),
      lists(worksheet, answer),
    ),
  ];
}

function numberOf({ id }: Entry): string {
  return id.slice(0, -1);
}

/** Drawn with borders alone, since printers leave backgrounds out. */
function grid({ grid, entries, rtl }: Worksheet, write: (letter: string) => string): HTMLElement {
  const numbers = new Map(
    entries.map((entry) => [`${entry.row} ${entry.column}`, numberOf(entry)]),
  );
  const isOpen = (row: number, column: number) =>
    ([...(grid[row] ?? "")][column] ?? BLOCK) !== BLOCK;
  // A block with squares on every side would look like one of them, so it is shaded.
  const isHole = (row: number, column: number) =>
    [-1, 1].every((step) => isOpen(row + step, column) && isOpen(row, column + step));
  const rows = grid.map((letters, row) => {
    const squares = [...letters].map((letter, column) => {
      if (letter === BLOCK) return h("td", { class: isHole(row, column) && "hole" });
      const number = numbers.get(`${row} ${column}`);
      return h("td", { class: "open" }, number && h("small", {}, number), write(letter));
    });
    return h("tr", {}, ...squares);
  });
  const table = h("table", { class: "grid", dir: rtl ? "rtl" : "ltr" }, ...rows);
  table.style.setProperty("--height", `${gridHeight(entries)}mm`);
  table.style.setProperty("--rows", `${rows.length}`);
  table.style.setProperty("--columns", `${rows[0]?.childElementCount}`);
  return table;
}

/** In millimeters: what the clues leave of the page, down to a size that can still be written in. */
function gridHeight(entries: Entry[]): number {
  const lines = entries.reduce(
    (sum, { clue }) => sum + Math.ceil((clue.length + 5) / LINE.characters),
    0,
  );
  return Math.max(SHORTEST_GRID_MM, ROOM_MM - (lines / 2) * LINE.mm);
}

function lists({ entries }: Worksheet, write: (entry: Entry) => (Node | string)[]): HTMLElement {
  const list = ([way, title]: [string, string]) => {
    const items = entries
      .filter(({ id }) => id.endsWith(way))
      .map((entry) => h("li", { value: numberOf(entry) }, ...write(entry)))
      .sort((a, b) => a.value - b.value);
    return h("div", {}, h("h3", {}, title), h("ol", {}, ...items));
  };
  return h("div", { class: "clues" }, ...Object.entries(WAYS).map(list));
}
