// Hiding words in a square of letters.
import { type Dice, shuffled } from "./chance.ts";

/** Across, down and the two diagonals that read forwards. */
const WAYS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [-1, 1],
] as const;
export const WIDEST = 18;

export interface WordGrid {
  size: number;
  /** Row by row. */
  letters: string[];
  /** For each word, its squares, or none if it found no room. */
  places: number[][];
}

/** Each word is a list of at most `WIDEST` letters. */
export function hide(words: string[][], dice: Dice): WordGrid {
  const all = words.flat();
  const roomy = Math.max(
    8,
    Math.ceil(Math.sqrt(all.length * 1.8)),
    ...words.map(({ length }) => length),
  );
  const size = Math.min(WIDEST, roomy);
  const letters = Array<string>(size * size).fill("");
  const starts = WAYS.flatMap((way) => letters.map((_, square) => ({ way, square })));

  function place(word: string[]): number[] {
    for (const {
      way: [down, across],
      square,
    } of shuffled(starts, dice)) {
      const [row, column, last] = [Math.floor(square / size), square % size, word.length - 1];
      if (column + across * last >= size || row + down * last >= size || row + down * last < 0)
        continue;
      const squares = word.map((_, at) => square + at * (down * size + across));
      if (!squares.every((it, at) => !letters[it] || letters[it] === word[at])) continue;
      for (const [at, it] of squares.entries()) letters[it] = word[at] ?? "";
      return squares;
    }
    return [];
  }

  const longestFirst = [...words].sort((a, b) => b.length - a.length);
  const places = new Map(longestFirst.map((word) => [word, place(word)]));
  // The words' own letters, so that any alphabet hides as well, and few vowels, so that few words arise by chance.
  const filler = all.filter(
    (letter) => !/^[aeiou]/i.test(letter.normalize("NFD")) || dice(3) === 0,
  );
  const fill = () => filler[dice(filler.length)] ?? "x";
  return {
    size,
    letters: letters.map((it) => it || fill()),
    places: words.map((word) => places.get(word) ?? []),
  };
}
