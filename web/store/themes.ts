import { send } from "../api/client.ts";
import type { PuzzleLanguage, Theme, ThemeList } from "../api/types.ts";
import { addDays, today } from "../i18n/dates.ts";
import { asked, isInOwnLanguage, ownLanguage } from "./language.ts";
import { isDeck } from "./puzzle.ts";
import { savedBoards } from "./saved-games.ts";
import { sharedSlot } from "./storage.ts";

type Themes = Pick<ThemeList, "first_day" | "themes">;

const slotOf = (language: PuzzleLanguage) =>
  sharedSlot<ThemeList & { fetched: string }>(
    asked(language) ? `themes:${language}` : "themes",
    ({ themes }) => themes.at(0)?.id,
  );

/** The list as last fetched, if it ever was. */
export function knownThemes(language = ownLanguage()): ThemeList | undefined {
  return slotOf(language).read();
}

/** Fetched at most once a day. Offline, an older copy will do, or else what the boards tell. */
export async function themeList(language = ownLanguage()): Promise<Themes & { failure?: unknown }> {
  const stored = slotOf(language);
  const known = stored.read();
  if (known?.fetched === today()) return known;
  try {
    const list = await send<ThemeList>(asked(language) ? `themes?language=${language}` : "themes");
    for (const theme of list.themes) theme.id = theme.source ?? theme.id;
    stored.write({ ...list, fetched: today() });
    return list;
  } catch (failure) {
    const list = known ?? themesOfBoards();
    if (!list) throw failure;
    return { ...list, failure };
  }
}

export function isInPlay({ since, until }: Theme): boolean {
  return (!since || since <= today()) && (!until || today() < until);
}

function themesOfBoards(): Themes | undefined {
  const views = savedBoards().map(({ view }) => view);
  const themes = new Map<string, Theme>();
  let first_day = today();
  for (const { theme, look, date, number } of views) {
    if (!theme || isDeck(theme) || !isInOwnLanguage(theme)) continue;
    themes.set(theme, { ...look, id: theme, lengths: [], since: null, until: null });
    if (date && number) first_day = addDays(date, 1 - number);
  }
  return views.length ? { first_day, themes: [...themes.values()] } : undefined;
}
