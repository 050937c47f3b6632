// This browser's side of a sync: what it has as a copy, and taking in another.
import * as t from "#text/sync.ts";
import { idOf, readingOf } from "../store/finished.ts";
import { monthSlot, months as storedMonths } from "../store/history.ts";
import { gamesIn, months } from "../store/parts.ts";
import { isDeck } from "../store/puzzle.ts";
import { makingRoom } from "../store/saved-games.ts";
import { allOrNone, type Slot } from "../store/storage.ts";
import { allProgress, progressSlot, writeProgress } from "../store/study.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import {
  adoptBoards,
  boardEntries,
  isAnyOvertaken,
  withoutBoards,
  withoutOldBoards,
} from "./boards.ts";
import { type Copy, type Lines, merge } from "./copy.ts";
import { adopt, takeStock } from "./ledger.ts";

export function localEntries(): Pick<Copy, "entries" | "others"> {
  upgradeClubs();
  const { entries, others } = takeStock();
  return { entries: withoutOldBoards({ ...entries, ...boardEntries() }), others };
}

/** Of every puzzle, or of those with these `ids`. It leaves out what would make another device refuse the whole. */
export function localHistory(ids?: Set<string>): Lines {
  function soundLines(month: string): string[] {
    const isSound = (lines: string[]) => months.isSound({ [month]: lines });
    const all = monthSlot(month).read() ?? [];
    const lines = ids ? all.filter((line) => ids.has(readingOf(month, line).id)) : all;
    return isSound(lines) ? lines : lines.filter((line) => isSound([line]));
  }
  return Object.fromEntries(storedMonths().map((month) => [month, soundLines(month)]));
}

export function localStudy(): Lines {
  return Object.fromEntries(Object.entries(allProgress()).filter(([deck]) => isDeck(deck)));
}

/** Leaves out the lines that are stored here, which are nearly all, so that the rest is soon taken in. */
export function unstored(all: Lines, slotOf: (name: string) => Slot<string[]>): Lines {
  const news = Object.entries(all).flatMap(([name, lines]) => {
    const old = new Set(slotOf(name).read());
    const fresh = lines.filter((line) => !old.has(line));
    return fresh[0] ? [[name, fresh]] : [];
  });
  return Object.fromEntries(news);
}

/** All or none. True if a board that was begun here gave way to another device's. */
export function takeIn(theirs: Copy): boolean {
  // Only what their lines could displace is read.
  const decks = Object.keys(theirs.study);
  const own = {
    ...localEntries(),
    history: localHistory(new Set(gamesIn(theirs.history).map(idOf))),
    study: Object.fromEntries(decks.map((deck) => [deck, progressSlot(deck).read() ?? []])),
  };
  const { history, study, entries, others } = merge(own, theirs);
  const isKept = allOrNone(
    () =>
      Object.entries(history).every(([month, lines]) => addEndings(month, lines)) &&
      Object.entries(study).every(([deck, lines]) => keepAnswers(deck, lines)) &&
      adopt(withoutBoards(withoutOldBoards(entries)), others) &&
      adoptBoards(theirs.entries),
  );
  if (!isKept) throw new Error(t.noRoomHere);
  return isAnyOvertaken(own.entries, entries);
}

/** Of two endings with the same time, the one that stands first is read. */
function addEndings(month: string, lines: string[]): boolean {
  const old = new Set(monthSlot(month).read());
  const news = lines.filter((line) => !old.has(line));
  return !news[0] || makingRoom(() => monthSlot(month).write([...news, ...old]));
}

function keepAnswers(deck: string, lines: string[]): boolean {
  const old = new Set(progressSlot(deck).read());
  return lines.every((line) => old.has(line)) || writeProgress(deck, lines);
}
