// The words that no player may be called: the `cuss` list, less the real names that are on it.
import { readFileSync } from "node:fs";
import { cuss } from "cuss";

export const OFFENSIVE_FILE = "content/names/offensive.txt";

/** One a line, with a space between the words of a phrase. */
export function offensiveWords(): string {
  const allowed = readFileSync("content/names/allowed.txt", "utf8").replace(/^#.*/gm, "");
  const names = new Set(allowed.split(/\s+/));
  const words = Object.keys(cuss).filter((word) => cuss[word] !== 0 && !names.has(word));
  return `${words.sort().join("\n")}\n`;
}
