// What makes a site the host's own, from wrangler.toml. src/platform/settings.rs checks the same again.

import { existsSync } from "node:fs";
import { experimental_readRawConfig } from "wrangler";
import { RULES } from "../../web/api/games.ts";
import { WORDS_DECK } from "../../web/api/limits.ts";
import { CREATING, HOME_THEME, SITE_NAME } from "../../web/api/site.ts";
import { LANGUAGES } from "../../web/i18n/languages.ts";
import { inSite } from "./places.ts";
import { themeIds } from "./theme-files.ts";

export interface Settings {
  name: string;
  /** A picture's path, or empty for the usual icon. */
  icon: string;
  homeTheme: string;
  embedOrigins: string[];
  creating: string;
  /** The path of a file of the host's own words. */
  words: string;
  color: string;
  homeLink: string;
  resultLine: string;
  /** The ids of those that are offered, or none for all. */
  games: string[];
  showsThemes: boolean;
  /** The page's language for a visitor whose browser asks for none that it has. */
  language: string;
  /** "eu", or empty. */
  jurisdiction: string;
}

const LONGEST_NAME = 30;
const LONGEST_LINE = 120;
/** A host that a Content-Security-Policy can name, and nothing that could end the directive. */
const FRAMING_ORIGIN = /^https?:\/\/(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/;

export const USUAL_SETTINGS: Settings = {
  name: SITE_NAME,
  icon: "",
  homeTheme: HOME_THEME,
  embedOrigins: [],
  creating: CREATING,
  words: "",
  color: "",
  homeLink: "",
  resultLine: "",
  games: [],
  showsThemes: true,
  language: "en",
  jurisdiction: "",
};

export class SettingError extends Error {
  constructor(variable: string, rule: string, value: unknown) {
    super(`${variable} in wrangler.toml must be ${rule}, not ${JSON.stringify(value)}.`);
    // The host has a line to correct, and a stack trace would bury it.
    this.stack = this.message;
  }
}

export function readSettings(): Settings {
  return settingsIn(
    experimental_readRawConfig({ config: inSite("wrangler.toml") }).rawConfig.vars ?? {},
  );
}

/** A variable that is missing or empty has its usual value. */
export function settingsIn(variables: Record<string, unknown>): Settings {
  function read<T>(variable: string, check: (text: string) => T): T | undefined {
    const value = variables[variable] ?? "";
    if (typeof value !== "string") throw new SettingError(variable, "text in quotes", value);
    return value.trim() ? check(value.trim()) : undefined;
  }
  const oneOf = (variable: string, ...choices: string[]) =>
    read(variable, (value) => {
      if (choices.includes(value)) return value;
      throw new SettingError(variable, choices.map((it) => `"${it}"`).join(" or "), value);
    });
  const words = read("WORDS", checkWords) ?? "";
  const chosenHome = read("HOME_THEME", checkHomeTheme) ?? "";
  if (words && chosenHome)
    throw new SettingError("HOME_THEME", "empty while WORDS names a file", chosenHome);
  const homeTheme = words ? WORDS_DECK : chosenHome;
  const showsThemes = oneOf("BUILT_IN_THEMES", "shown", "hidden") !== "hidden";
  if (!showsThemes && !isDeckId(homeTheme))
    throw new SettingError(
      "BUILT_IN_THEMES",
      '"shown" until WORDS names a file of your own',
      "hidden",
    );
  return {
    name: read("SITE_NAME", checkName) ?? USUAL_SETTINGS.name,
    icon: read("SITE_ICON", checkIcon) ?? "",
    homeTheme,
    embedOrigins: read("EMBED_ORIGINS", checkOrigins) ?? [],
    creating: oneOf("CREATING", "open", "host") ?? USUAL_SETTINGS.creating,
    words,
    color: read("SITE_COLOR", checkColor) ?? "",
    homeLink: read("HOME_LINK", checkLink) ?? "",
    resultLine: read("RESULT_LINE", checkLine) ?? "",
    games: read("GAMES", checkGames) ?? [],
    showsThemes,
    language: oneOf("LANGUAGE", ...Object.keys(LANGUAGES)) ?? USUAL_SETTINGS.language,
    jurisdiction: oneOf("JURISDICTION", "eu") ?? "",
  };
}

export function isDeckId(text: string): boolean {
  return /^[\da-f]{32}$/.test(text);
}

function checkName(name: string): string {
  if ([...name].length <= LONGEST_NAME && !/[\p{Cc}<>]/u.test(name)) return name;
  const rule = `one line of at most ${LONGEST_NAME} characters, without < or >`;
  throw new SettingError("SITE_NAME", rule, name);
}

function checkIcon(path: string): string {
  if (/\.(svg|png|jpe?g|webp)$/i.test(path) && existsSync(inSite(path))) return inSite(path);
  const rule = "the path from this folder to an SVG, PNG, JPEG or WebP file that exists";
  throw new SettingError("SITE_ICON", rule, path);
}

function checkHomeTheme(id: string): string {
  const themes = [...themeIds(), "mixed"];
  if (isDeckId(id) || themes.includes(id)) return id;
  const rule = `a deck's id (the 32 characters after "id=" in its link) or one of ${themes.join(", ")}`;
  throw new SettingError("HOME_THEME", rule, id);
}

function checkOrigins(list: string): string[] {
  const entries = list.split(/[\s,]+/).filter(Boolean);
  return entries.map((entry) => {
    const origin = entry.toLowerCase().replace(/\/$/, "");
    if (FRAMING_ORIGIN.test(origin)) return origin;
    const rule = "a list of origins with no path, such as https://blog.example.com";
    throw new SettingError("EMBED_ORIGINS", rule, entry);
  });
}

function checkWords(path: string): string {
  if (existsSync(inSite(path))) return path;
  throw new SettingError("WORDS", "the path from this folder to a file that exists", path);
}

function checkColor(color: string): string {
  if (/^#([\da-f]{3}){1,2}$/i.test(color)) return color;
  throw new SettingError("SITE_COLOR", 'a color such as "#7a1f3d"', color);
}

function checkLink(link: string): string {
  const url = URL.parse(link);
  if (url && ["https:", "http:"].includes(url.protocol)) return url.href;
  throw new SettingError("HOME_LINK", "an address such as https://example.com", link);
}

function checkLine(line: string): string {
  if ([...line].length <= LONGEST_LINE && !/\p{Cc}/u.test(line)) return line;
  throw new SettingError("RESULT_LINE", `one line of at most ${LONGEST_LINE} characters`, line);
}

function checkGames(list: string): string[] {
  const games = list.split(/[ ,]+/).filter(Boolean);
  if (games[0] && games.every((game) => Object.hasOwn(RULES, game))) return games;
  throw new SettingError("GAMES", `some of ${Object.keys(RULES).join(", ")}`, list);
}
