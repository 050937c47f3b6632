// The words in content/, read without the Worker's help.
import { globSync, readFileSync } from "node:fs";

function lines(path: string): string[] {
  return readFileSync(path, "utf8")
    .split(/\r?\n/)
    .filter((line) => line !== "" && !line.startsWith("#"));
}

export const DICTIONARY = lines("content/dictionary.txt");

/** Without accents. */
export const SPANISH_DICTIONARY = lines("content/es/dictionary.txt");

/** The word and clue of every card of every theme. */
export const CARDS = globSync("content/themes/*.tsv")
  .flatMap(lines)
  .map((line) => line.split("\t") as [word: string, clue: string]);

export function ofLength(words: string[], length: number): string[] {
  return words.filter((word) => word.length === length);
}
