// This browser's side of a sync: what it has as a copy, and taking in another.
import * as t from "#text/sync.ts";
import { monthSlot, months as storedMonths } from "../store/history.ts";
import { months } from "../store/parts.ts";
import { isDeck } from "../store/puzzle.ts";
import { makingRoom } from "../store/saved-games.ts";
import { allOrNone } from "../store/storage.ts";
import { allProgress, progressSlot, writeProgress } from "../store/study.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import {
  adoptBoards,
  boardEntries,
  isAnyOvertaken,
  withoutBoards,
  withoutOldBoards,
} from "./boards.ts";
import { type Copy, firstEndings, merge } from "./copy.ts";
import { adopt, takeStock } from "./ledger.ts";

/** It leaves out anything that would make another device refuse the whole. */
export function localCopy(): Copy {
  upgradeClubs();
  const { entries, others } = takeStock();
  const soundLines = (month: string) =>
    (monthSlot(month).read() ?? []).filter((line) => months.isSound({ [month]: [line] }));
  return {
    history: firstEndings(Object.fromEntries(storedMonths().map((it) => [it, soundLines(it)]))),
    study: Object.fromEntries(Object.entries(allProgress()).filter(([deck]) => isDeck(deck))),
    entries: withoutOldBoards({ ...entries, ...boardEntries() }),
    others,
  };
}

/** All or none. True if a board that was begun here gave way to another device's. */
export function takeIn(theirs: Copy): boolean {
  const own = localCopy();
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
