// A word search on paper: the puzzle, then its key.
import * as t from "#text/print.ts";
import { languageOf } from "../api/sides.ts";
import type { Card, Deck } from "../api/types.ts";
import { lettersOf, withoutNotes } from "../i18n/folding.ts";
import { type Child, h } from "../ui/dom.ts";
import { type Dice, shuffled } from "./chance.ts";
import { blanks, capital, sheet } from "./sheet.ts";
import { hide, WIDEST } from "./word-grid.ts";

const MOST_WORDS = 20;
const SHORTEST = 3;

export function wordSearchSheets(deck: Deck, cards: Card[], dice: Dice): Child[] {
  const lang = languageOf(deck, deck.spell);
  const texts = new Set(
    cards.map((card) => withoutNotes(card[deck.spell]).split(/[,;/]/)[0]?.trim() ?? ""),
  );
  const lettersIn = (text: string) => lettersOf(text.normalize()).filter((it) => /\p{L}/u.test(it));
  const capitalsIn = (text: string) => lettersIn(text).map((it) => capital(it, lang));
  function fits(text: string): boolean {
    const { length } = lettersIn(text);
    return length >= SHORTEST && length <= WIDEST;
  }
  const words = shuffled([...texts].filter(fits), dice).slice(0, MOST_WORDS);
  if (!words[1]) throw new Error(t.aWordSearchNeeds(SHORTEST, WIDEST));
  const { size, letters, places } = hide(words.map(capitalsIn), dice);
  const hidden = words
    .filter((_, at) => places[at]?.length)
    .sort((a, b) => a.localeCompare(b, lang));
  const leftOut = [...texts].filter((text) => text && !hidden.includes(text));

  const grid = (found: number[]) => {
    const square = (at: number) =>
      h(
        "td",
        { class: found[0] !== undefined && (found.includes(at) ? "found" : "spare") },
        letters[at],
      );
    const row = (first: number) =>
      h("tr", {}, ...Array.from({ length: size }, (_, at) => square(first + at)));
    const dir = /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(hidden.join("")) ? "rtl" : "ltr";
    const table = h(
      "table",
      { class: "grid search", lang, dir },
      ...Array.from({ length: size }, (_, at) => row(at * size)),
    );
    for (const name of ["--rows", "--columns"]) table.style.setProperty(name, `${size}`);
    return table;
  };
  const list = () =>
    h("ul", { class: "sought", lang }, ...hidden.map((word) => h("li", { dir: "auto" }, word)));
  const note =
    leftOut.length > MOST_WORDS
      ? [t.someOfTheCards(hidden.length, cards.length)]
      : t.didNotFit(h("bdi", {}, leftOut.join(", ")));
  return [
    leftOut[0] && h("p", { class: "warning" }, ...note),
    sheet(deck, t.wordSearch, blanks(), h("p", { class: "how" }, t.theWordsRun), grid([]), list()),
    sheet(deck, t.answerKey, grid(places.flat()), list()),
  ];
}
