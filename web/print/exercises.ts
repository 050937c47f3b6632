// Sheets to write on: a vocabulary test, a matching sheet and spelling practice.
import * as t from "#text/print.ts";
import { otherSide } from "../api/sides.ts";
import type { Card, Deck } from "../api/types.ts";
import { type Child, h } from "../ui/dom.ts";
import { type Dice, shuffled } from "./chance.ts";
import { blanks, sheet, sideOf } from "./sheet.ts";

/** Few enough to look through, and each has a letter. */
const MOST_TO_MATCH = 15;

function withMeanings(cards: Card[]): Card[] {
  const some = cards.filter(({ front, back }) => front && back);
  if (!some[1]) throw new Error(t.thisNeedsMeanings);
  return some;
}

function lines(kind: string, heads: string[], rows: Child[][]): HTMLElement {
  const row = (cells: Child[]) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  const head = heads[0] && h("thead", {}, h("tr", {}, ...heads.map((text) => h("th", {}, text))));
  return h("table", { class: `lines ${kind}` }, head, h("tbody", {}, ...rows.map(row)));
}

/** Two orders, so that neighbors can't copy, and one key. A list with no meanings is read out. */
export function testSheets(deck: Deck, all: Card[], dice: Dice): HTMLElement[] {
  const isBare = all.every(({ back }) => !back);
  const first = shuffled(isBare ? all : withMeanings(all), dice);
  const half = Math.ceil(first.length / 2);
  // No card has the same number in both.
  const second = [...shuffled(first.slice(half), dice), ...shuffled(first.slice(0, half), dice)];
  const stuck = second.findIndex((card, at) => card === first[at]);
  if (stuck > 0) second.unshift(...second.splice(stuck, 1));
  const versions = isBare
    ? [{ name: t.spellingTest, cards: first }]
    : [
        { name: t.testA, cards: first },
        { name: t.testB, cards: second },
      ];
  const test = ({ name, cards }: (typeof versions)[0]) => {
    const rows = cards.map((card, at) => [
      `${at + 1}.`,
      !isBare && sideOf(deck, card, otherSide(deck.spell)),
      "",
    ]);
    return sheet(deck, name, blanks(), lines(isBare ? "test bare" : "test", [], rows));
  };
  const key = ({ name, cards }: (typeof versions)[0]) =>
    h(
      "div",
      {},
      h("h3", {}, name),
      h("ol", {}, ...cards.map((card) => h("li", {}, sideOf(deck, card, deck.spell)))),
    );
  return [
    ...versions.map(test),
    sheet(deck, t.answerKey, h("div", { class: "keys" }, ...versions.map(key))),
  ];
}

export function matchingSheets(deck: Deck, all: Card[], dice: Dice): HTMLElement[] {
  const cards = shuffled(withMeanings(all), dice);
  const count = Math.ceil(cards.length / MOST_TO_MATCH);
  const letter = (place: number) => String.fromCharCode("A".charCodeAt(0) + place);
  const parts = Array.from({ length: count }, (_, part) => {
    const words = cards.filter((_, at) => at % count === part);
    const name = count > 1 ? t.matchingPart(part + 1, count) : t.matching;
    return { name, words, meanings: shuffled(words, dice) };
  });
  const exercise = ({ name, words, meanings }: (typeof parts)[0]) => {
    const rows = meanings.map((meaning, at) => [
      `${at + 1}.`,
      sideOf(deck, words[at] as Card, deck.spell),
      h("span", { class: "box" }),
      `${letter(at)}.`,
      sideOf(deck, meaning, otherSide(deck.spell)),
    ]);
    return sheet(
      deck,
      name,
      blanks(),
      h("p", { class: "how" }, t.writeTheLetter),
      lines("matching", [], rows),
    );
  };
  const key = ({ name, words, meanings }: (typeof parts)[0]) => {
    const line = (card: Card) =>
      h("li", {}, h("b", {}, letter(meanings.indexOf(card))), " ", sideOf(deck, card, deck.spell));
    return h("div", {}, h("h3", {}, name), h("ol", {}, ...words.map(line)));
  };
  return [
    ...parts.map(exercise),
    sheet(deck, t.answerKey, h("div", { class: "keys" }, ...parts.map(key))),
  ];
}

export function practiceSheets(deck: Deck, cards: Card[]): HTMLElement[] {
  const rows = cards
    .filter((card) => card[deck.spell])
    .map((card) => [sideOf(deck, card, deck.spell), "", "", ""]);
  const table = lines("practice", [t.look, t.firstTry, t.secondTry, t.thirdTry], rows);
  return [
    sheet(deck, t.spellingPractice, blanks(), h("p", { class: "how" }, t.lookAtEachWord), table),
  ];
}
