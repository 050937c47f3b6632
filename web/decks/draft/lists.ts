// Reading a file or pasted text into a draft.
import * as t from "#text/decks.ts";
import { LONGEST_DECK_NAME, MOST_DOWNLOAD_BYTES } from "../../api/limits.ts";
import { readList } from "../reader/reader.ts";
import type { Reading } from "../reader/reading.ts";
import { isPacked, unpack } from "../unpack/mod.ts";
import type { Draft, List, Sheet } from "./draft.ts";
import { type CardText, rebase } from "./rows.ts";

/** One byte more than the reader takes of any file, so that it can say why it won't. */
const MOST_COPIED = MOST_DOWNLOAD_BYTES + 1;

/** Copies the file before anything else: a browser refuses one that has since changed on disk. */
export async function listOfFile(file: File): Promise<List> {
  const bytes = await file
    .slice(0, MOST_COPIED)
    .arrayBuffer()
    .catch(() => {
      throw new Error(t.couldNotBeOpened(file.name));
    });
  // A package that is mostly media is too large to copy, and only its notes are read.
  const whole = bytes.byteLength < MOST_COPIED ? new Blob([bytes]) : file;
  const sheets: Sheet[] = (await isPacked(whole))
    ? await unpack(whole)
    : [{ name: "", content: new Uint8Array(bytes) }];
  return { fileName: file.name, sheets, chosen: 0, overrides: {} };
}

export function listOfText(text: string, overrides: List["overrides"] = {}): List {
  return { sheets: [{ name: "", content: text }], chosen: 0, overrides };
}

/** The pasted text that the rows were last read from. */
export function pastedText({ list }: Draft): string {
  return list && !list.fileName ? `${list.sheets[0]?.content}` : "";
}

/** Whether `after` is `before` worked on, rather than another list in its place. */
export function isSameList(before: string, after: string): boolean {
  const linesOf = (text: string) => text.split("\n").filter((line) => line.trim());
  const [old, now] = [linesOf(before), linesOf(after)];
  const known = new Set(old);
  const shared = now.filter((line) => known.has(line)).length;
  if (shared > 0 && 2 * shared >= Math.min(old.length, now.length)) return true;
  const half = Math.ceil(Math.min(before.length, after.length) / 2);
  return (
    half > 0 && (after.startsWith(before.slice(0, half)) || after.endsWith(before.slice(-half)))
  );
}

export function nameOfList({ fileName = "", sheets, chosen }: List): string {
  const sheet = sheets.length > 1 ? ` – ${sheets[chosen]?.name}` : "";
  return [...(fileName.replace(/\.\w+$/, "") + sheet)].slice(0, LONGEST_DECK_NAME).join("");
}

export function readingOf({ sheets, chosen, overrides }: List): Promise<Reading> {
  return readList(sheets[chosen]?.content ?? "", overrides);
}

/** Makes `list` the draft's, carrying over the edits. */
export function adoptList(draft: Draft, list: List, { cards, ...notes }: Reading): void {
  draft.rows = rebase(draft.rows, cards);
  draft.list = { ...list, notes, isRead: true };
}

export function swapSides({ rows, list }: Draft): void {
  const swap = (card?: CardText) =>
    card && Object.assign(card, { front: card.back, back: card.front });
  for (const row of rows) [row, row.was].forEach(swap);
  if (!list) return;
  list.overrides = { ...list.overrides, swap: `${list.overrides.swap !== "true"}` };
  list.isRead = false;
}
