import * as t from "#text/word.ts";
import type { Description } from "../description.ts";

export const word: Description = {
  path: "/word",
  title: t.word,
  pitch: t.findTheHiddenWord,
  inAddress: ({ length }, isOnDeck) => ({
    length: Number(length) >>> 0 || (isOnDeck ? undefined : 5),
  }),
  choice: {
    title: t.wordLength,
    icon: "M3 12h18M7 8l-4 4 4 4m10-8 4 4-4 4",
    label: ({ length }) => (length ? t.lengthLetters(length) : t.length),
  },
};
