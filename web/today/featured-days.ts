// Which theme was featured on each day of a month. An open date never changes, so replies are kept.

import { send } from "../api/client.ts";
import type { FeaturedDays, GameId } from "../api/types.ts";
import { addDays, today } from "../i18n/dates.ts";
import { featuredOn } from "../store/featured.ts";
import { asked, isInOwnLanguage } from "../store/language.ts";
import { isDeck, toQuery } from "../store/puzzle.ts";
import { savedBoards } from "../store/saved-games.ts";
import { sharedSlot } from "../store/storage.ts";

type ThemeByDate = Record<string, string | undefined>;

/** The month of `date`. Without a connection, it is as much as this browser has heard. */
export async function featuredIn(date: string): Promise<ThemeByDate> {
  const month = date.slice(0, 7);
  const stored = sharedSlot<ThemeByDate>(
    `featured:${month}${asked() ?? ""}`,
    (days) => days.constructor === Object,
  );
  const known = stored.read();
  const lastDay = addDays(`${addDays(`${month}-28`, 4).slice(0, 7)}-01`, -1);
  if (known?.[lastDay] || known?.[today()]) return known;
  try {
    const { days } = await send<FeaturedDays>(`featured?${toQuery({ month, language: asked() })}`);
    const themes = Object.fromEntries(
      days.map(({ date, theme, source }) => [date, source ?? theme]),
    );
    stored.write(themes);
    return themes;
  } catch {
    return { [today()]: featuredOn(today()), ...known };
  }
}

/** Stands in for a featured theme that is not known: one with a saved board on that date. */
export function themePlayed(date: string, game: GameId): string | undefined {
  const themes = savedBoards(`${date}/${game}/`).map(({ view }) => view.theme ?? undefined);
  return themes.find((theme) => !isDeck(theme) && isInOwnLanguage(theme));
}
