// What a file would become: its games, its cards and what was left out.
import type { GameId, Preview } from "../api/types.ts";
import { button, type Child, h } from "../lib/dom.ts";
import { GAME_IDS, GAMES } from "../lib/games.ts";
import { count } from "../lib/numbers.ts";

const FIRST_ROWS = 8;

export function previewOf({ cards, skipped, warnings, ...playable }: Preview): Child[] {
  const hasBacks = cards.some((card) => card.back);
  return [
    ...warnings.map((warning) => h("p", { class: "warning" }, warning)),
    cards.length > 0 &&
      table(
        "cards",
        hasBacks ? ["Front", "Back"] : ["Word"],
        cards.map(({ front, back }) => (hasBacks ? [front, back] : [front])),
      ),
    skipped.length > 0 && h("h3", {}, `${count(skipped.length, "line")} skipped`),
    skipped.length > 0 &&
      table(
        "skipped",
        ["Line", "Reason"],
        skipped.map(({ line, reason }) => [`${line}`, reason]),
      ),
    cards.length > 0 && gamesOf(playable, hasBacks),
  ];
}

function gamesOf(
  { unplayable, side }: Pick<Preview, "unplayable" | "side">,
  hasBacks: boolean,
): HTMLElement {
  const line = (game: GameId) => {
    const ready =
      game === "quiz"
        ? "Asks the fronts and offers the backs."
        : `Played on the ${hasBacks ? side : "word"}s.`;
    const why = unplayable[game];
    return h(
      "li",
      { class: why ? "no" : "yes" },
      h("b", {}, `${why ? "No" : "✓"} ${GAMES[game].title}`),
      " ",
      h("span", { class: "quiet" }, why ?? ready),
    );
  };
  return h("ul", { class: "playable" }, ...GAME_IDS.map(line));
}

function table(kind: string, headings: string[], rows: string[][]): HTMLElement {
  const row = (cells: string[]) =>
    h("tr", {}, ...cells.map((cell) => h("td", { dir: "auto" }, cell)));
  const body = h("tbody", {}, ...rows.slice(0, FIRST_ROWS).map(row));
  const head = h(
    "thead",
    {},
    h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading))),
  );
  const showAll = () => {
    body.append(...rows.slice(FIRST_ROWS).map(row));
    more.remove();
    box.focus();
  };
  const more = button(`Show all ${rows.length.toLocaleString("en")}`, showAll, "link");
  const box = h(
    "div",
    { class: `rows ${kind}`, tabindex: 0, role: "group", "aria-label": kind },
    h("table", {}, head, body),
  );
  return h("div", {}, box, rows.length > FIRST_ROWS && more);
}
