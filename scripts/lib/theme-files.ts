// content/, read without the Worker's help. The build has checked the files by then.
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "smol-toml";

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
  wrong: string;
}

export interface ThemeFile extends Span {
  id: string;
  name: string;
  emoji: string;
  /** Those on which it is featured every year. */
  dates: string[];
  cards: CardLine[];
}

interface ReadyMade {
  since?: string;
  groups?: { name: string; words: string }[];
  grid?: string[];
  clues?: Record<string, string>;
}

export function readThemes(language = "en"): ThemeFile[] {
  return globSync(`content/${language === "en" ? "" : language}/themes/*.tsv`)
    .sort()
    .map((path) => parseTheme(basename(path, ".tsv"), readFileSync(path, "utf8")));
}

/** Those in other languages, which begin with edition 3. Each has its path for an id. */
export function readTranslated(): ThemeFile[] {
  const inEdition3 = (theme: ThemeFile) => ({
    ...theme,
    id: `es/themes/${theme.id}.tsv`,
    since: "e3",
  });
  return readThemes("es").map(inEdition3);
}

/** The files of boards and minis, as themes of edition 3 whose cards are their dailies. */
export function readReadyMade(): ThemeFile[] {
  return globSync("content/{groups,minis}/*.toml").map((path) => {
    const { daily = [] } = parse(readFileSync(path, "utf8")) as { daily?: ReadyMade[] };
    const cards = daily.map(({ since = "", groups, grid, clues }, place) => ({
      word: `${place}`,
      clue: JSON.stringify([groups?.map(({ name, words }) => [name, words]), grid, clues]),
      ...{ group: "", level: "", wrong: "", since, until: "" },
    }));
    return {
      id: path.slice("content/".length).replaceAll("\\", "/"),
      name: "",
      emoji: "",
      since: "e3",
      until: "",
      dates: [],
      cards,
    };
  });
}

export function pathOf(id: string): string {
  return id.includes("/") ? `content/${id}` : `content/themes/${id}.tsv`;
}

export function parseTheme(id: string, text: string): ThemeFile {
  const theme: ThemeFile = { id, name: "", emoji: "", since: "", until: "", dates: [], cards: [] };
  let group = "";
  for (const line of text.split("\n")) {
    const [name = "", value = "", ...rest] = line.split("\t").map((field) => field.trim());
    if (name === "#name") theme.name = value;
    if (name === "#emoji") theme.emoji = value;
    if (name === "#since") theme.since = value;
    if (name === "#until") theme.until = value;
    if (name === "#date") theme.dates.push(value);
    if (name === "#group") group = value;
    if (name === "" || name.startsWith("#")) continue;
    const [wrong = ""] = rest[0]?.includes(",")
      ? rest.splice(0, 1)
      : rest[1]?.includes(",")
        ? rest.splice(1, 1)
        : [];
    const hasLevel = /^\d$/.test(rest[0] ?? "");
    const [level = "", since = "", until = ""] = hasLevel ? rest : ["", ...rest];
    theme.cards.push({ word: name, clue: value, group, level, wrong, since, until });
  }
  return theme;
}

/** Every date and edition at which the theme, or one of its cards, comes or goes. */
export function edgesOf(theme: ThemeFile): string[] {
  const edges = [theme, ...theme.cards].flatMap(({ since, until }) => [since, until]);
  return [...new Set(edges)].filter(Boolean);
}
