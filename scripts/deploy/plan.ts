// Gives each edition its date, and refuses whatever would change a puzzle that is open already.
import { type Editions, shippedEditions, THE_START } from "../lib/editions.ts";
import { pathOf, type ThemeFile } from "../lib/theme-files.ts";
import { earlier, later } from "./dates.ts";
import type { Dealing } from "./dealing.ts";

import { type Calendar, digestBefore, type Timelines, timelineOf, trim } from "./timeline.ts";

/** What the checkout asks for. Its editions are those that the host wrote in wrangler.toml. */
export interface Wish extends Calendar {
  themes: ThemeFile[];
  acceptChanges: boolean;
}

/** `past` is undefined for a new site, and `freeDate` is the first date that may still change. */
export function plan(wish: Wish, past: Dealing | undefined, freeDate: string): Dealing {
  const editions = dateEditions(wish, past?.editions ?? {}, past ? freeDate : THE_START);
  const next = { firstDay: wish.firstDay, editions };
  const timelines = Object.fromEntries(wish.themes.map((one) => [one.id, timelineOf(one, next)]));

  if (past && !wish.acceptChanges) {
    const objection = movedDate(past, next, freeDate) ?? editedThemes(past, timelines, freeDate);
    if (objection) {
      throw new Error(
        `It could change puzzles that are open already.\n${objection}\n` +
          'If the site is this way already, or you mean it, run "npm run deploy -- --accept-changes".',
      );
    }
  }
  return { ...next, timelines: trim(timelines, freeDate) };
}

function dateEditions(wish: Wish, kept: Editions, usual: string): Editions {
  const names = shippedEditions(wish.themes);
  const unknown = Object.keys(wish.editions).find((name) => !names.includes(name));
  if (unknown) {
    const known = names.length > 0 ? `only ${names.join(" or ")}` : "no edition";
    throw new Error(`wrangler.toml sets ${unknown}, but in this checkout ${known} takes a date.`);
  }
  const editions: Editions = {};
  let earliest = THE_START;
  for (const name of names) {
    const date = wish.editions[name] ?? later(kept[name] ?? usual, earliest);
    if (date < earliest) {
      throw new Error(`${name} in wrangler.toml must not be before the last edition, ${earliest}.`);
    }
    editions[name] = date;
    earliest = date;
  }
  return editions;
}

function movedDate(past: Calendar, next: Calendar, freeDate: string): string | undefined {
  if (past.firstDay !== next.firstDay) {
    return `FIRST_DAY is ${next.firstDay} in wrangler.toml, but the site's was ${past.firstDay}.`;
  }
  // No open puzzle tells apart two dates before the first day, or two that are still to come.
  const effective = (date = freeDate) => earlier(later(date, past.firstDay), freeDate);
  for (const name of Object.keys({ ...past.editions, ...next.editions })) {
    const [was, is] = [past.editions[name], next.editions[name]];
    if (effective(was) === effective(is)) continue;
    if (!is)
      return `The site has had ${name} since ${was}, and this checkout is older. Pull first.`;
    return effective(was) < freeDate
      ? `${name} is ${is} in wrangler.toml, but it began on ${was}. Remove the line.`
      : `${name} is ${is} in wrangler.toml. Remove the line, or make it ${freeDate} or later.`;
  }
  return undefined;
}

function editedThemes(past: Dealing, timelines: Timelines, freeDate: string): string | undefined {
  const was = past.timelines;
  if (!was)
    return "The site has no record of its cards, so the deploy can't tell which dates they would change.";
  const edited = Object.keys({ ...was, ...timelines })
    .filter((id) => digestBefore(freeDate, was[id]) !== digestBefore(freeDate, timelines[id]))
    .map(pathOf);
  if (edited.length === 0) return undefined;
  return (
    "The cards differ from the last deploy's in " +
    `${edited.join(", ")}.\nDate each edit ${freeDate} or later: give a new card or theme that ` +
    '"since" date, and leave an old one in its file with that "until" date. ' +
    'See "Editing a live site" in docs/themes.md.'
  );
}
