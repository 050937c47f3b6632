// Saves the edits to a saved deck, a few at a time, merging in what was done to it elsewhere.
import * as t from "#text/decks.ts";
import type { EditRequest } from "../../api/types.ts";
import { contentsOf, patchDeck } from "../api.ts";
import { type Draft, hasNewSettings, newName, type Target } from "../draft/draft.ts";
import { isEdited, type Row, rebase, textOf, toApi } from "../draft/rows.ts";
import { isRespelled, settingsOf } from "../draft/settings.ts";
import { tidyAndCheck } from "./check.ts";
import { nextBatch } from "./parts.ts";
import { codeOf, patiently } from "./retry.ts";
import { type Progress, saveSettings, whenIndexed } from "./settings.ts";
import type { Watcher } from "./upload.ts";

/** The same thing was changed here and elsewhere, and the owner must choose. */
export class Clash extends Error {}

export async function saveEdits(draft: Draft, target: Target, watcher: Watcher): Promise<void> {
  const left = () => draft.rows.filter(isEdited).length;
  const all = left();
  while (left() > 0 || newName(draft) || hasNewSettings(draft)) {
    watcher.progress(all - left(), all);
    try {
      await (left() > 0 || newName(draft) ? saveBatch : saveChoices)(draft, target, watcher);
    } catch (error) {
      // This is also how a repeat ends, when only the first reply was lost.
      if (codeOf(error) !== "deck_changed") throw error;
      await catchUp(draft, target);
      await tidyAndCheck(draft);
    }
  }
  Object.assign(draft, { name: target.name, settings: {} });
}

/** Brings the draft up to the deck's latest revision, and throws if they clash. */
export async function catchUp(draft: Draft, target: Target, progress?: Progress): Promise<void> {
  const { name, revision, ...rest } = await whenIndexed(target.id, progress);
  const contents = await patiently(() => contentsOf(target));
  if (contents.revision !== revision) return catchUp(draft, target);

  const myName = newName(draft);
  const namesClash = myName && name !== target.name && name !== myName;
  draft.name = myName ?? name;
  draft.rows = rebase(draft.rows, contents.cards);
  Object.assign(target, { name, revision, pins: contents.pins, settings: settingsOf(rest) });
  const clashes = [
    namesClash && t.theDeckWasRenamed(name),
    draft.rows.some((row) => row.clashes) && t.theMarkedCardsWere,
  ].filter(Boolean);
  if (clashes.length > 0) throw new Clash(t.saveAgainToKeep(clashes.join(" ")));
}

/** They go last, since a new side or language is judged on the cards as they then are. */
async function saveChoices(draft: Draft, target: Target, watcher: Watcher): Promise<void> {
  await saveSettings(draft, target, { isRespelled: isRespelled(draft) });
  await catchUp(draft, target, watcher.progress);
  draft.settings = {};
}

/**
 * A large deck deals only the first of the cards that share a side. When that one goes or changes, the next
 * is sent again as it is, so that it is dealt in its place.
 */
function heirsOf(edited: Row[], rows: Row[]): Row[] {
  const heirs = edited.flatMap(({ was, isRemoved, ...now }) =>
    (["front", "back"] as const).flatMap((side) => {
      const text = was?.[side].toLowerCase();
      if (!text || (!isRemoved && now[side].toLowerCase() === text)) return [];
      const heir = rows.find((it) => it.was && !isEdited(it) && it[side].toLowerCase() === text);
      return heir && (heir.was?.id ?? 0) > (was?.id ?? 0) ? heir : [];
    }),
  );
  return [...new Set(heirs)];
}

async function saveBatch(draft: Draft, target: Target, watcher: Watcher): Promise<void> {
  const { added, changed, removed } = nextBatch(draft.rows);
  const heirs = heirsOf([...changed, ...removed], draft.rows);
  const idOf = (row: Row) => row.was?.id as number;
  const patch: EditRequest = {
    revision: target.revision,
    name: newName(draft),
    add: added.map(toApi),
    change: [...changed, ...heirs].map((row) => ({ id: idOf(row), wrong: [], ...toApi(row) })),
    remove: removed.map(idOf),
  };
  for (const row of added) row.sent = textOf(row);
  if (added.length > 0) await watcher.keep();

  const { name, revision, pins, added: ids } = await patiently(() => patchDeck(target, patch));
  Object.assign(target, { name, revision, pins });
  draft.name = name;
  for (const row of changed) row.was = { id: idOf(row), ...textOf(row) };
  for (const [place, row] of added.entries()) row.was = { id: ids[place], ...textOf(row) };
  draft.rows = draft.rows.filter((row) => !removed.includes(row));
}
