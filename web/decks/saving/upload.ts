// Saves a new deck, or all of a deck's cards, in parts. The draft records how far it got, so
// another try goes on from there, even after a reload.
import * as t from "#text/decks.ts";
import { today } from "../../i18n/dates.ts";
import { describeDeck } from "../../store/known-decks.ts";
import type { OwnedDeck } from "../../store/my-decks.ts";
import { beginUpload, finishUpload, sendPart } from "../api.ts";
import { cardsOf, type Draft, newName, type Upload } from "../draft/draft.ts";
import { chosen } from "../draft/settings.ts";
import { partFrom, sampleOf, sizeOfUpload } from "./parts.ts";
import { codeOf, patiently } from "./retry.ts";
import { type Progress, saveSettings, whenIndexed } from "./settings.ts";
import { tryOut } from "./trial.ts";

export interface Watcher {
  progress: Progress;
  /** The draft has something new that a reload must not forget. */
  keep(): Promise<unknown>;
}

/** What the Worker says of an upload that it has swept away. */
const SWEPT = ["not_found", "unknown_theme"];

export async function upload(draft: Draft, watcher: Watcher): Promise<OwnedDeck> {
  if (draft.upload?.isStale) await abandon(draft, draft.upload);
  if (draft.upload) {
    try {
      return await carryOn(draft, draft.upload, watcher);
    } catch (error) {
      if (!SWEPT.includes(codeOf(error) ?? "")) throw error;
    }
  }
  draft.upload = await begin(draft);
  return carryOn(draft, draft.upload, watcher);
}

/** If the upload made a deck after all, the changed cards go to that deck and not to a second. */
async function abandon(draft: Draft, { id, key, isFinishing }: Upload): Promise<void> {
  if (isFinishing && !draft.target) {
    try {
      const { name, revision } = await patiently(() => describeDeck(id));
      draft.target = { id, key, name, revision, action: "replace", pins: [] };
    } catch (error) {
      if (codeOf(error) !== "unknown_theme") throw error;
    }
  }
  draft.upload = undefined;
}

async function begin(draft: Draft): Promise<Upload> {
  const cards = cardsOf(draft);
  const sample = sampleOf(cards);
  const trial = await patiently(() => tryOut(sample, draft));
  if (trial.games.length === 0 && sample.length === cards.length)
    throw new Error(t.noGameCanBePlayed);
  const { id, key } = await patiently(() => beginUpload(trial, sizeOfUpload(cards), draft.target));
  return { id, key, sent: 0 };
}

async function carryOn(draft: Draft, upload: Upload, watcher: Watcher): Promise<OwnedDeck> {
  const cards = cardsOf(draft);
  while (upload.sent < cards.length) {
    watcher.progress(upload.sent, cards.length);
    const part = partFrom(cards, upload.sent);
    await patiently(() => sendPart(upload, upload.sent, part));
    upload.sent += part.length;
  }
  watcher.progress(upload.sent, cards.length);
  upload.isFinishing = true;
  await watcher.keep();
  const when = draft.target ? { revision: draft.target.revision } : { first_day: today() };
  const finish = { size: cards.length, name: newName(draft), study: chosen(draft).study, ...when };
  const deck = await patiently(() => finishUpload(upload, finish));

  // What was chosen after a try that broke off may have come too late for the upload.
  const { spell = deck.spell, language = deck.language, study = deck.study } = draft.settings ?? {};
  const isRespelled = spell !== deck.spell || language !== deck.language;
  const { id, revision } = deck;
  const { name = deck.name } = finish;
  if (isRespelled || study !== deck.study || name !== deck.name)
    await saveSettings(draft, { id, key: upload.key, revision }, { isRespelled, name });
  if (isRespelled || deck.steps_left) await whenIndexed(id, watcher.progress);
  return { id, name, key: upload.key };
}
