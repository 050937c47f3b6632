// The Save button: its progress, and what can be done about each way that it fails.

import * as t from "#text/decks.ts";
import { describeDeck } from "../../store/known-decks.ts";
import { keyOf, type OwnedDeck } from "../../store/my-decks.ts";
import { whyNotCreated } from "../../ui/creating.ts";
import { button, type Child, fill, h, set } from "../../ui/dom.ts";
import { errorLine, statusLine } from "../../ui/forms.ts";
import { asNewDeck, type Draft } from "../draft/draft.ts";
import { RowFault, tidyAndCheck } from "../saving/check.ts";
import { Clash, saveEdits } from "../saving/edits.ts";
import { type PinnedCard, pinnedCards, restorePins } from "../saving/pins.ts";
import { codeOf, isDropped } from "../saving/retry.ts";
import { upload, type Watcher } from "../saving/upload.ts";
import { unpinnedLine } from "./pins.ts";
import type { CardTable } from "./table.ts";

const LABELS = { new: t.saveTheDeck, replace: t.replaceTheCards, edit: t.saveTheChanges };
const CHANGED_ELSEWHERE = t.thisDeckWasChanged;
const OFFLINE = t.youAreOfflineKeep;
const KEPT = t.yourWorkIsKept;
const GOES_ON = t.savingAgainWillGo;

/** Further than this between press and release, and the person has changed their mind. */
const SLIP_PX = 30;

interface SaveActions extends Pick<Watcher, "keep"> {
  /** Waits until all that was typed has reached the rows. */
  settle(): Promise<void>;
  /** Whether the draft would outlive the page. */
  isKept(): boolean;
  /** Stops all editing while a save is under way. */
  lock(isLocked: boolean): void;
  redraw(): void;
  saved(deck: OwnedDeck, unpinned: PinnedCard[]): void;
  /** The draft is now for a new deck. */
  retargeted(): void;
}

export function saveBar(draft: Draft, table: CardTable, actions: SaveActions) {
  const control = steadyButton(LABELS[draft.target?.action ?? "new"], save);
  const progress = h("progress", { "aria-label": t.savedSoFar, hidden: true });
  const status = statusLine();
  const watcher: Watcher = {
    keep: actions.keep,
    progress(done, all) {
      set(progress, { value: done, max: all, hidden: done === 0 });
      const text = t.ofCards(done, all);
      set(progress, { "aria-valuetext": text });
    },
  };
  let [isSaving, wasDropped] = [false, false];

  function setSaving(saving: boolean): void {
    isSaving = saving;
    // Unlike `disabled`, this keeps the focus.
    set(control, { "aria-disabled": `${saving}` });
    actions.lock(saving);
  }

  async function save(): Promise<void> {
    if (isSaving) return;
    wasDropped = false;
    control.focus();
    setSaving(true);
    fill(status, t.saving);
    try {
      const { deck, unpinned } = await send().finally(() => {
        setSaving(false);
        actions.redraw();
      });
      progress.hidden = true;
      fill(status, t.saved, ...unpinned.map(unpinnedLine));
      actions.saved(deck, unpinned);
    } catch (error) {
      wasDropped = isDropped(error);
      progress.hidden ||= !wasDropped;
      fill(status, ...explain(error));
      await actions.keep();
    }
  }

  async function send(): Promise<{ deck: OwnedDeck; unpinned: PinnedCard[] }> {
    await actions.settle();
    await tidyAndCheck(draft);
    // The clashes have been shown, and saving is the choice to keep one's own version.
    for (const row of draft.rows) row.clashes = false;
    const { target } = draft;
    if (!target) return { deck: await upload(draft, watcher), unpinned: [] };
    target.key = keyOf(target);
    // Once an upload has begun, the deck's own pins may be gone.
    if (!draft.upload || !target.pinned) target.pinned = await pinnedCards(draft, target);
    const deck =
      target.action === "edit"
        ? await saveEdits(draft, target, watcher)
        : await upload(draft, watcher);
    const unpinned = await restorePins(draft, target);
    target.pinned = undefined;
    return { deck: deck ?? target, unpinned };
  }

  function explain(error: unknown): Child[] {
    if (error instanceof RowFault)
      table.focus(error.row, error.field)?.setAttribute("aria-invalid", "true");
    if (error instanceof Clash) {
      table.showClashes();
      const first = draft.rows.find((row) => row.clashes);
      if (first) table.focus(first);
    }
    if (isDropped(error) && !navigator.onLine) return [h("p", { class: "error" }, OFFLINE)];
    if (isDropped(error) || codeOf(error) === "budget_spent") {
      const comfort = [actions.isKept() && KEPT, !progress.hidden && GOES_ON].filter(Boolean);
      return [errorLine(error), h("p", { class: "quiet" }, comfort.join(" "))];
    }
    if (draft.target && codeOf(error) === "unknown_theme")
      return [errorLine(error), button(t.keepTheseCardsAs, keepAsNew, "link")];
    if (draft.target && codeOf(error) === "deck_changed")
      return [
        h("p", { class: "warning" }, CHANGED_ELSEWHERE),
        button(t.replaceThemAnyway, replaceAnyway, "link"),
      ];
    return [whyNotCreated(error)];
  }

  function keepAsNew(): void {
    Object.assign(draft, asNewDeck(draft));
    actions.retargeted();
  }

  async function replaceAnyway(): Promise<void> {
    const { target } = draft;
    if (!target) return;
    try {
      const { name, revision } = await describeDeck(target.id);
      // A name that was not touched here must not undo a rename.
      if (draft.name === target.name) draft.name = name;
      Object.assign(target, { name, revision });
      await save();
    } catch (error) {
      fill(status, ...explain(error));
    }
  }

  return {
    element: h("div", { class: "save-bar stack" }, status, progress, control),
    save,
    /** Goes on with a save that the connection cut short. */
    resume: () => wasDropped && save(),
    /** What it last said no longer holds. */
    clear() {
      wasDropped = false;
      progress.hidden = true;
      fill(status);
    },
  };
}

/** A press counts even if a reading arrives and moves the button from under the pointer. */
function steadyButton(label: string, action: () => void): HTMLElement {
  let pressed: PointerEvent | undefined;
  const onclick = ({ detail, x, y }: MouseEvent) => {
    if (!detail || !pressed || Math.hypot(x - pressed.x, y - pressed.y) < SLIP_PX) action();
  };
  const control = button(label, onclick, "button primary");
  return set(control, {
    onpointerdown(event: PointerEvent) {
      pressed = event;
      control.setPointerCapture(event.pointerId);
    },
  });
}
