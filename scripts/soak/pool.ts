// What a puzzle may be dealt from, as the soak run knows it without the Worker's help.
import type { OwnGroup } from "../../web/api/types.ts";
import { readThemes } from "../lib/theme-files.ts";
import { CARDS, DICTIONARY, SPANISH_DICTIONARY } from "../lib/words.ts";
import { isShippedBoard } from "./ready-made.ts";

export const LATIN = "abcdefghijklmnopqrstuvwxyz";

export interface Pool {
  /** The alphabet. */
  letters: string;
  words: Set<string>;
  /** What the word game takes as guesses, by their length. */
  guesses: Map<number, string[]>;
  /** A quiz's right answers to each prompt, asked forwards and in reverse. */
  answers: Map<string, string[]>;
  reversed: Map<string, string[]>;
  /** Whether Groups may deal these, from the easiest. */
  hasBoard: (groups: OwnGroup[]) => boolean;
}

type Pair = [prompt: string, answer: string];

export function poolOf(words: string[], questions: Pair[], letters = LATIN): Pool {
  return {
    letters,
    words: new Set(words),
    guesses: grouped(words.map((word) => [word.length, word])),
    answers: grouped(questions),
    reversed: grouped(questions.map(([prompt, answer]) => [answer, prompt])),
    hasBoard: () => false,
  };
}

/** Every theme, in every edition. */
export const THEMES: Pool = { ...poolOfThemes(CARDS, DICTIONARY, LATIN), hasBoard: isShippedBoard };

export const SPANISH_THEMES = poolOfThemes(
  readThemes("es").flatMap(({ cards }) => cards.map(({ word, clue }): Pair => [word, clue])),
  SPANISH_DICTIONARY,
  `${LATIN}ñ`,
);

/** The keys that spell a word. In Spanish an accent doesn't count, but Ñ is a letter of its own. */
export function fold(word: string): string {
  return word.replace(/[áéíóúü]/g, (letter) => letter.normalize("NFD").charAt(0));
}

function poolOfThemes(cards: Pair[], dictionary: string[], letters: string): Pool {
  const words = cards.map(([word]) => word);
  const questions = cards.map(([word, clue]): Pair => [clue, word]);
  const { guesses } = poolOf([...new Set([...dictionary, ...words])], []);
  return { ...poolOf(words, questions, letters), guesses };
}

function grouped<Key>(pairs: [Key, string][]): Map<Key, string[]> {
  const groups = new Map<Key, string[]>();
  for (const [key, value] of pairs) groups.get(key)?.push(value) ?? groups.set(key, [value]);
  return groups;
}
