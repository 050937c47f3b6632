// content/themes, read without the Worker's help. The build has checked the files by then.
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";

/** When a card or theme is in play. Each end is a date, an edition such as `e2`, or empty. */
export interface Span {
  since: string;
  until: string;
}

export interface CardLine extends Span {
  word: string;
  clue: string;
  group: string;
  level: string;
}

export interface ThemeFile extends Span {
  id: string;
  cards: CardLine[];
}

export function readThemes(): ThemeFile[] {
  return globSync("content/themes/*.tsv")
    .sort()
    .map((path) => parseTheme(basename(path, ".tsv"), readFileSync(path, "utf8")));
}

export function parseTheme(id: string, text: string): ThemeFile {
  const theme: ThemeFile = { id, since: "", until: "", cards: [] };
  let group = "";
  for (const line of text.split("\n")) {
    const [name = "", value = "", ...rest] = line.split("\t").map((field) => field.trim());
    if (name === "#since") theme.since = value;
    if (name === "#until") theme.until = value;
    if (name === "#group") group = value;
    if (name === "" || name.startsWith("#")) continue;
    const hasLevel = /^\d$/.test(rest[0] ?? "");
    const [level = "", since = "", until = ""] = hasLevel ? rest : ["", ...rest];
    theme.cards.push({ word: name, clue: value, group, level, since, until });
  }
  return theme;
}

/** Every date and edition at which the theme, or one of its cards, comes or goes. */
export function edgesOf(theme: ThemeFile): string[] {
  const edges = [theme, ...theme.cards].flatMap(({ since, until }) => [since, until]);
  return [...new Set(edges)].filter(Boolean);
}
