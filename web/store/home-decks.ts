// The decks that have been the site's home. Their dailies keep a streak, even once the host moves on.

import { HOME_THEME } from "../api/site.ts";
import { today } from "../i18n/dates.ts";
import { featuredOn } from "./featured.ts";
import { isDeck } from "./puzzle.ts";
import { sharedNames, sharedSlot } from "./storage.ts";

const stored = (id: string) => sharedSlot<boolean>(`home:${id}`, Boolean);

export function isHomeNow(theme: string | null | undefined): boolean {
  return !!theme && [HOME_THEME, featuredOn(today())].includes(theme);
}

export function formerHomes(): string[] {
  return sharedNames("home:").map((name) => name.slice("home:".length));
}

export function rememberHome(deck: string): boolean {
  return stored(deck).write(true);
}

export function rememberIfHome(deck: string): void {
  if (isHomeNow(deck)) rememberHome(deck);
}

/** Whether it is a deck that someone brought, and never one of the site's own. */
export function isGuestDeck(theme: string | null | undefined): boolean {
  return isDeck(theme) && !stored(theme).read() && !isHomeNow(theme);
}
