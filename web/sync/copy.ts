// All that follows a player, and how two copies of it merge: in any order, any number of times.
import * as t from "#text/sync.ts";
import { readingOf } from "../store/finished.ts";
import type { Finished } from "../store/history.ts";
import { months, outranks, study } from "../store/parts.ts";
import { fromLine as fromStudyLine, MOST_LINES, merged } from "../store/study.ts";
import { Damage } from "./cipher.ts";

const VERSION = 1;

export type Lines = Record<string, string[]>;
/** Of two under one name, the higher rank stands. A value of null has been deleted. */
export type Entry<Value = unknown> = [rank: number[], value: Value | null];
export type Entries = Record<string, Entry>;

export interface Copy {
  /** As the browser stores them: finished games by month, and study by deck. */
  history: Lines;
  study: Lines;
  /** Everything else, each under `kind/name`. A page merges even the kinds that it doesn't know. */
  entries: Entries;
  /** Fields that a later page has added beside these. */
  others: Record<string, unknown>;
}

export function merge(a: Copy, b: Copy): Copy {
  return {
    history: firstEndings(joined(a.history, b.history, (x, y) => [...x, ...y])),
    study: joined(a.study, b.study, (x, y) => latestAnswers([...x, ...y])),
    entries: joined(a.entries, b.entries, higher),
    others: joined(a.others, b.others, fuller),
  };
}

function joined<T>(a: Record<string, T>, b: Record<string, T>, join: (x: T, y: T) => T) {
  const all = new Map(Object.entries(a));
  for (const [name, value] of Object.entries(b))
    all.set(name, all.has(name) ? join(all.get(name) as T, value) : value);
  return Object.fromEntries(all);
}

export function higher<Value>(a: Entry<Value>, b: Entry<Value>): Entry<Value> {
  const [longer] = a[0].length > b[0].length ? a : b;
  const lead = longer.map((_, place) => (a[0][place] ?? 0) - (b[0][place] ?? 0)).find(Boolean);
  return lead ? (lead > 0 ? a : b) : fuller(a, b);
}

/** Breaks a tie the same way on every device, and so that an added field stays. */
function fuller<T>(a: T, b: T): T {
  const [x, y] = [JSON.stringify(a), JSON.stringify(b)];
  return x.length > y.length || (x.length === y.length && x >= y) ? a : b;
}

/** Lines are kept as they were written, with any fields that this page doesn't know. */
export function firstEndings(history: Lines): Lines {
  const first = new Map<string, { month: string; line: string; game: Finished }>();
  for (const [month, lines] of Object.entries(history)) {
    for (const line of lines) {
      const { id, game } = readingOf(month, line);
      const rival = first.get(id);
      const stands =
        !rival ||
        (line !== rival.line &&
          (outranks(game, rival.game) ||
            (!outranks(rival.game, game) && fuller(line, rival.line) === line)));
      if (stands) first.set(id, { month, line, game });
    }
  }
  const byMonth: Lines = {};
  for (const { month, line } of first.values()) {
    byMonth[month] ??= [];
    byMonth[month].push(line);
  }
  return byMonth;
}

function latestAnswers(lines: string[]): string[] {
  const all = merged(lines).sort();
  if (all.length <= MOST_LINES) return all;
  const dated = all.map((line) => ({ line, at: fromStudyLine(line).at }));
  return dated
    .sort((a, b) => b.at - a.at)
    .slice(0, MOST_LINES)
    .map(({ line }) => line);
}

export function extentOf({ history, study }: Copy): number {
  return Object.values(history).flat().length + Object.keys(study).length;
}

/** Equal copies have the same text. */
export function toText({ history, study, entries, others }: Copy): string {
  const inOrder = <T>(all: Record<string, T>, each = (value: T) => value) =>
    Object.fromEntries(
      Object.keys(all)
        .sort()
        .map((name) => [name, each(all[name] as T)]),
    );
  const sorted = (lines: string[]) => [...lines].sort();
  return JSON.stringify({
    version: VERSION,
    history: inOrder(history, sorted),
    study: inOrder(study, sorted),
    entries: inOrder(entries),
    ...inOrder(others),
  });
}

/** Throws the reason that it can't be used. */
export function fromText(text: string): Copy {
  let isNewer = false;
  try {
    const { version, history, study: studied, entries, ...others } = JSON.parse(text);
    isNewer = version > VERSION;
    const isEntry = ([rank, value]: Entry) => rank.every(Number.isFinite) && value !== undefined;
    const isSound =
      version === VERSION &&
      months.isSound(history) &&
      study.isSound(studied) &&
      Object.values(entries as Entries).every(isEntry);
    if (isSound) return { history, study: studied, entries, others };
  } catch {
    // It is damaged, or of a shape that only a later page knows.
  }
  throw isNewer ? new Error(t.copyIsNewer) : new Damage();
}
