import * as t from "#text/hangman.ts";
import type { Description } from "../description.ts";

export const hangman: Description = {
  path: "/hangman",
  title: t.hangman,
  pitch: t.fillInTheBlanks,
};
