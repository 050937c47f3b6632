import * as t from "#text/groups.ts";
import { LONGEST_GROUP, LONGEST_TILE, MISTAKES } from "../../api/limits.ts";
import type { Details } from "../details-of.ts";

const LEVELS = [1, 2, 3, 4];

/** With commas, spaces part nothing, so that a phrase is refused and never split. */
function wordsOf(text: string): string[] {
  const words = text.split(/[,;]/.test(text) ? /[,;]/ : /\s/).map((word) => word.trim());
  return words.filter(Boolean);
}

export const groups: Details = {
  icon: "M2 2h20v4H2zm0 5.3h20v4H2zm0 5.4h20v4H2zM2 18h20v4H2z",
  color: "#f0a196",
  emoji: "🟨🟩🟦🟥",
  help: [t.chooseFourThatShare, t.someWordsSeem, t.onAKeyboard],
  result: ({ outcome }) => t.mistakeCount(Number(outcome)),
  brief: (_, outcome) => (outcome === "0" ? "✓" : `−${outcome}`),
  everyone: t.howEveryoneDid,
  scales: {
    "": {
      title: t.mistakes,
      lost: t.lost,
      bars: Array.from({ length: MISTAKES }, (_, made) => `${made}`),
      barOf: (made) => made,
    },
  },
  betweenGuesses: "\n",
  challenge: {
    fields: LEVELS.flatMap((level) => [
      { label: t.groupName(level), most: LONGEST_GROUP },
      { label: t.groupWords(level), most: 5 * LONGEST_TILE },
    ]),
    request: (values) => ({
      groups: LEVELS.map((level) => ({
        name: values[2 * level - 2] ?? "",
        words: wordsOf(values[2 * level - 1] ?? ""),
      })),
    }),
    invitation: t.canYouSolveMyBoard,
  },
};
