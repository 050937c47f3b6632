import * as t from "#text/crossword.ts";
import type { Description } from "../description.ts";

export const crossword: Description = {
  path: "/crossword",
  title: t.crossword,
  pitch: t.fillASmallGrid,
};
