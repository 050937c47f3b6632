// What a puzzle may be dealt from, as the soak run knows it without the Worker's help.
import { CARDS, DICTIONARY } from "../lib/words.ts";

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
}

type Pair = [prompt: string, answer: string];

export function poolOf(words: string[], questions: Pair[], letters = LATIN): Pool {
  return {
    letters,
    words: new Set(words),
    guesses: grouped(words.map((word) => [word.length, word])),
    answers: grouped(questions),
    reversed: grouped(questions.map(([prompt, answer]) => [answer, prompt])),
  };
}

const THEME_WORDS = CARDS.map(([word]) => word);

/** Every theme, in every edition. */
export const THEMES: Pool = {
  ...poolOf(
    THEME_WORDS,
    CARDS.map(([word, clue]) => [clue, word]),
  ),
  guesses: poolOf([...new Set([...DICTIONARY, ...THEME_WORDS])], []).guesses,
};

function grouped<Key>(pairs: [Key, string][]): Map<Key, string[]> {
  const groups = new Map<Key, string[]>();
  for (const [key, value] of pairs) groups.get(key)?.push(value) ?? groups.set(key, [value]);
  return groups;
}
