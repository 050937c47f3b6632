// The featured theme of the last day played, which spares asking the API on a reload.
import type { Heading } from "../lib/puzzle.ts";
import { slot } from "./storage.ts";

const stored = slot<{ date: string; theme: string; edition?: number }>("featured", ({ theme }) =>
  theme.at(0),
);

/** Undefined unless `date` is the one remembered. */
export function featuredOn(date: string | undefined): string | undefined {
  const known = stored.read();
  return known?.date === date ? known?.theme : undefined;
}

export function rememberFeatured(date: string, { theme, edition }: Heading): void {
  if (theme) stored.write({ date, theme, edition });
}

/** The edition that the site had reached on that day. */
export function siteEdition(): number {
  return stored.read()?.edition ?? 1;
}
