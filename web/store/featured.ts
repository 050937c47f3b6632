// The featured theme of the last day played, which spares asking the API on a reload.

import { HOME_THEME } from "../api/site.ts";
import { isInOwnLanguage } from "./language.ts";
import type { Heading } from "./puzzle.ts";
import { sharedSlot } from "./storage.ts";

interface Featured {
  date: string;
  theme: string;
  edition?: number;
  /** The site's home theme at the time. */
  home?: string;
}

const stored = sharedSlot<Featured>("featured", ({ theme }) => theme.at(0));

/** A page that stays open past midnight must still know that its theme was not the player's choice. */
const seen = new Map<string | undefined, string>();

/** Undefined unless `date` is the one remembered, or was while this page has been open. */
export function featuredOn(date: string | undefined): string | undefined {
  const known = stored.read();
  if (known && (known.home ?? "") === HOME_THEME && isInOwnLanguage(known.theme))
    seen.set(known.date, known.theme);
  return isInOwnLanguage(seen.get(date)) ? seen.get(date) : undefined;
}

export function rememberFeatured(date: string, { theme, edition }: Heading): void {
  if (theme && isInOwnLanguage(theme)) stored.write({ date, theme, edition, home: HOME_THEME });
}

/** The next load asks the API again. */
export function forgetFeatured(): void {
  stored.remove();
}

/** The edition that the site had reached on that day. */
export function siteEdition(): number {
  return stored.read()?.edition ?? 1;
}
