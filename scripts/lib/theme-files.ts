// content/, as the build and the deploy read it. The build has checked the files by then.
import { globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "smol-toml";
import { themeParser } from "./theme-parser.ts";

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

/** Unlike reading the themes, this needs no build. */
export function themeIds(language = "en"): string[] {
  const paths = globSync(`${folderOf(language)}/*.tsv`).sort();
  return paths.map((path) => basename(path, ".tsv"));
}

export function readThemes(language = "en"): ThemeFile[] {
  const read = (id: string) => readFileSync(`${folderOf(language)}/${id}.tsv`, "utf8");
  return themeIds(language).map((id) => parseTheme(id, read(id)));
}

function folderOf(language: string): string {
  return language === "en" ? "content/themes" : `content/${language}/themes`;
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
  return JSON.parse(themeParser().parse(id, text));
}

/** Every date and edition at which the theme, or one of its cards, comes or goes. */
export function edgesOf(theme: ThemeFile): string[] {
  const edges = [theme, ...theme.cards].flatMap(({ since, until }) => [since, until]);
  return [...new Set(edges)].filter(Boolean);
}
