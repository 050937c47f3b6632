// Cards for the API tests: the built-in themes' as their files have them, and small decks.
import { readFileSync } from "node:fs";

/** A map from each word of a built-in theme to its clue, in edition 1. */
export function themeCards(id) {
  const text = readFileSync(new URL(`../../content/themes/${id}.tsv`, import.meta.url), "utf8");
  const cards = text
    .split("\n")
    .filter((line) => /^[a-z]/.test(line))
    .map((line) => line.split("\t").filter((field, place) => place < 3 || !field.includes(",")));
  return new Map(cards.filter(([, , , since]) => !since));
}

/** A deck's cards without their ids. */
export const sidesOf = (cards) => cards.map(({ front, back }) => ({ front, back }));

export const SPANISH = [
  { front: "gato", back: "a cat" },
  { front: "perro", back: "a dog" },
  { front: "caballo", back: "a horse" },
  { front: "oveja", back: "a sheep" },
  { front: "pájaro", back: "a bird" },
];

export const toFile = (cards) => cards.map(({ front, back }) => `${front}\t${back}\n`).join("");

/** Different five-letter fronts, with backs that name them by number. */
export function manyCards(count) {
  const letter = (digit) => String.fromCharCode(97 + Number(digit));
  return Array.from({ length: count }, (_, index) => {
    const number = String(index).padStart(5, "0");
    return { front: number.replace(/\d/g, letter), back: `card number ${number}` };
  });
}
