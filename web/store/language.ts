// The language of the puzzles, which is chosen apart from that of the page. Here a built-in theme that
// is not in English goes by its `source`, such as `es-animals`, so all that is stored is by language.
import { LOCALE } from "#text/language.ts";
import { HOME_THEME, SHOWS_THEMES } from "../api/site.ts";
import type { GameId, PuzzleLanguage } from "../api/types.ts";
import { GAMES } from "../games/registry.ts";
import { isDeck } from "./puzzle.ts";
import { changeSettings, settings } from "./settings.ts";
import { slotNames } from "./storage.ts";

export const PUZZLE_LANGUAGES: PuzzleLanguage[] = ["en", "es"];

/** Someone who is new here begins in the page's own language, if there are puzzles in it. */
export function ownLanguage(): PuzzleLanguage {
  if (LOCALE === "es" && !settings().puzzles)
    changeSettings({ puzzles: slotNames("history:")[0] ? "en" : LOCALE });
  return settings().puzzles ?? "en";
}

/** As the API takes it, where English is left out. */
export function asked(language = ownLanguage()): PuzzleLanguage | undefined {
  return language === "en" ? undefined : language;
}

/** Undefined for a deck, which every player has alike. */
export function languageOf(theme: string | null | undefined): PuzzleLanguage | undefined {
  return theme && !isDeck(theme) ? (theme.startsWith("es-") ? "es" : "en") : undefined;
}

export function isInOwnLanguage(theme: string | null | undefined): boolean {
  return (languageOf(theme) ?? ownLanguage()) === ownLanguage();
}

export function inLanguage(theme: string, language = ownLanguage()): string {
  const english = theme.replace("es-", "");
  return language === "en" || isDeck(theme) ? english : `${language}-${english}`;
}

/** The theme as `game` has it. */
export function themeFor(game: GameId, theme: string | undefined): string | undefined {
  return theme && GAMES[game].isInEnglish ? inLanguage(theme, "en") : theme;
}

/** That of free play, unless one is chosen. */
export function usualTheme(): string {
  return inLanguage(SHOWS_THEMES ? "mixed" : HOME_THEME);
}
