// A puzzle with its answers showing.
import type { CalendarCard, CalendarPuzzle } from "../../api/types.ts";
import { GAMES } from "../../games/registry.ts";
import { type Child, h } from "../../ui/dom.ts";

export function contentsView({ game, grid, cards }: CalendarPuzzle): Child[] {
  const line = (first: string, second: string, note?: string) =>
    h(
      "li",
      { dir: "auto" },
      h("b", {}, first),
      " ",
      h("span", {}, second),
      note && h("small", { class: "quiet" }, note),
    );
  const size = GAMES[game].groupSize;
  const lines = size
    ? groupsOf(cards, size).map(({ name, words }) => line(name, words.join(", ")))
    : cards.map(({ answer, clue, wrong, entry }) =>
        wrong
          ? line(clue, `✓ ${answer}`, `✕ ${wrong.join(" · ")}`)
          : line(entry ? `${entry} ${answer}` : answer, clue),
      );
  return [grid && gridView(grid), h("ul", { class: "contents" }, ...lines)];
}

export function groupsOf(cards: CalendarCard[], size: number): { name: string; words: string[] }[] {
  return cards.flatMap(({ clue: name }, place) =>
    place % size ? [] : { name, words: cards.slice(place, place + size).map((it) => it.answer) },
  );
}

/** The list below it says all that it shows. */
function gridView(rows: string[]): HTMLElement {
  const squares = [...rows.join("")].map((letter) =>
    h(letter === "#" ? "i" : "b", {}, letter !== "#" && letter),
  );
  const grid = h("div", { class: "squares", "aria-hidden": "true", translate: "no" }, ...squares);
  grid.style.setProperty("--columns", `${squares.length / rows.length}`);
  return grid;
}
