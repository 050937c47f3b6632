// A theme's cards over a site's dates, boiled down to digests that one deploy leaves for the next.
import { createHash } from "node:crypto";
import { type Editions, THE_START, variableOf } from "../lib/editions.ts";
import { edgesOf, type Span, type ThemeFile } from "../lib/theme-files.ts";
import { dayBefore, later } from "./dates.ts";

/** Each date on which the cards change, in order, with a digest of all that is in play up to then. */
type Timeline = [date: string, digest: string][];
/** By the theme's id. */
export type Timelines = Record<string, Timeline>;

export interface Calendar {
  firstDay: string;
  editions: Editions;
}

/** Sorts after every date. */
const NEVER = "never";
const NO_CARDS = digest("");

export function timelineOf(theme: ThemeFile, calendar: Calendar): Timeline {
  const edges = [...edgesOf(theme), "e2", "e3"].map((edge) => dateOf(edge, calendar));
  const dates = [THE_START, ...edges].map((date) => later(date, calendar.firstDay));
  const timeline: Timeline = [];
  let before = NO_CARDS;
  for (const date of new Set(dates.filter((date) => date !== NEVER).sort())) {
    const cards = digestOfCards(theme, date, calendar);
    if (cards !== before) timeline.push(step(timeline, date, cards));
    before = cards;
  }
  return timeline;
}

/** Equal for two timelines exactly when they agree on every date before `date`. */
export function digestBefore(date: string, timeline: Timeline = []): string | undefined {
  return timeline.findLast(([since]) => since < date)?.[1];
}

/** Drops what no later deploy will need, even one whose clock is a day behind. */
export function trim(timelines: Timelines, date: string): Timelines {
  return mapValues(timelines, (timeline) => {
    const oldest = timeline.findLastIndex(([since]) => since < dayBefore(date));
    return timeline.slice(Math.max(oldest, 0));
  });
}

/** Covers all that a puzzle on `date` depends on. Editions 2 and 3 each heed more of a file. */
function digestOfCards(theme: ThemeFile, date: string, calendar: Calendar): string {
  const hasCome = (edge: string) => dateOf(edge, calendar) <= date;
  const isInPlay = ({ since, until }: Span) =>
    (!since || hasCome(since)) && !(until && hasCome(until));
  const cards = isInPlay(theme) ? theme.cards.filter(isInPlay) : [];
  const lines = cards.map(({ word, clue, group, level, wrong }) =>
    [word, clue, hasCome("e2") ? [group, level] : [], hasCome("e3") && wrong ? wrong : []]
      .flat()
      .join("\t"),
  );
  return digest([...lines.sort(), ...(hasCome("e3") && cards[0] ? theme.dates : [])].join("\n"));
}

function dateOf(edge: string, { editions }: Calendar): string {
  const variable = variableOf(edge);
  if (variable === "EDITION_1") return THE_START;
  return variable ? (editions[variable] ?? NEVER) : edge;
}

function step(timeline: Timeline, date: string, cards: string): Timeline[number] {
  return [date, digest([timeline.at(-1)?.[1], date, cards].join())];
}

function digest(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 8);
}

function mapValues<A, B>(record: Record<string, A>, change: (value: A) => B): Record<string, B> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value)]));
}
