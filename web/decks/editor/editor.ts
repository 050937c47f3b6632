// The editor for one draft: a new deck, new cards for a deck, or changes to its cards.
import "./editor.css";
import * as t from "#text/decks.ts";
import { LONGEST_DECK_NAME } from "../../api/limits.ts";
import type { OwnedDeck } from "../../store/my-decks.ts";
import { askTwice } from "../../ui/ask-twice.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { field, statusLine } from "../../ui/forms.ts";
import { cardsOf, type Draft, hasWork } from "../draft/draft.ts";
import { repeatsIn } from "../draft/rows.ts";
import { keepDraft } from "../draft/store.ts";
import { prepareReader } from "../reader/reader.ts";
import type { PinnedCard } from "../saving/pins.ts";
import { listAdder } from "./adding.ts";
import { gamesList } from "./games.ts";
import { listForm } from "./list-form.ts";
import { doomedPins, pinsOf } from "./pins.ts";
import { saveBar } from "./save-bar.ts";
import { settingsForm } from "./settings.ts";
import { skippedLines } from "./skipped.ts";
import { cardTable } from "./table.ts";

const [KEEP_AFTER_MS, ASK_GAMES_AFTER_MS] = [300, 1000];
const LONG_TABLE = 10;
const NOT_KEPT = t.thisBrowserWontKeep;

export interface EditorActions {
  saved(deck: OwnedDeck, unpinned: PinnedCard[]): void;
  setAside(old: Draft): void;
  /** No other draft may be opened while a save is under way. */
  lock(isLocked: boolean): void;
  /** Leaves the draft, which is kept if it has work in it. */
  close(): void;
  discard(): void;
  reopen(): void;
}

export type Editor = ReturnType<typeof editor>;

export function editor(id: string, draft: Draft, actions: EditorActions) {
  const { target } = draft;
  const isEdit = target?.action === "edit";
  const pins = isEdit ? pinsOf(draft, target, pinned) : target && doomedPins(draft, target);

  const table = cardTable(draft, {
    edited: corrected,
    pin: pins?.choose,
    isSaved: isEdit,
    pasteList: (text) => adder.takeText(text),
  });
  const adder = listAdder(draft, (first) => {
    read();
    if (first) table.turnTo(first);
  });
  const list = listForm(draft, { typed: edited, read, setAside: actions.setAside });
  const skipped = skippedLines(draft, table.add);
  const settings = settingsForm(draft, chose);
  const games = gamesList(draft, settings.draw);
  const bar = saveBar(draft, table, {
    keep,
    isKept: () => isKept,
    settle: () => list.settle().then(adder.settle),
    lock,
    redraw,
    saved: actions.saved,
    retargeted: actions.reopen,
  });

  const heading = h("h2", { tabindex: -1, dir: "auto" });
  const [summary, notKept] = [h("h3", { "aria-live": "polite", tabindex: -1 }), statusLine()];
  const [hint, repeats] = [h("p", { class: "quiet" }), h("p", { class: "repeats" })];
  const name = h("input", {
    maxlength: LONGEST_DECK_NAME,
    placeholder: t.week12Spellings,
    dir: "auto",
    oninput() {
      draft.name = name.value;
      changed();
    },
  });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    bar.save();
  };
  const typeIn = button(t.orTypeCardsInOne, startTyping, "link");
  const removeRepeats = button(
    t.removeTheRepeats,
    () => {
      for (const row of repeatsIn(draft.rows)) row.isRemoved = true;
      read();
      summary.focus();
    },
    "link",
  );
  const discard = askTwice(isEdit ? t.discardTheChanges : t.startAgain, t.reallyDiscard, () =>
    actions.discard(),
  );
  const work = h(
    "div",
    { class: "stack" },
    h("form", { onsubmit }, field(t.name, name)),
    h("div", {}, summary, hint),
    list.warnings,
    settings.question,
    repeats,
    table.element,
    h("div", { class: "fields" }, table.adder, !isEdit && list.swap),
    isEdit && adder.form,
    adder.status,
    list.guesses,
    skipped.element,
    settings.element,
    games.element,
    pins?.element,
  );
  const controls = h("div", { class: "stack" }, !isEdit && list.source, typeIn, work);
  const leave = target && button(isEdit ? t.close : t.keepTheOldCards, actions.close);
  const exits = h("div", { class: "fields" }, leave, discard);
  let [keeping, asking]: (ReturnType<typeof setTimeout> | undefined)[] = [];
  let [isTyping, isLocked, isOver, isKept] = [false, false, false, true];

  function startTyping(): void {
    isTyping = true;
    drawSummary();
    table.add();
  }

  function edited(): void {
    if (draft.upload) draft.upload.isStale = true;
    changed();
  }

  /** For a name or a setting too, which leave the cards that were sent as they are. */
  function changed(): void {
    if (!isLocked) bar.clear();
    drawSummary();
    if (!isEdit) pins?.draw();
    keeping ??= setTimeout(keep, KEEP_AFTER_MS);
    clearTimeout(asking);
    asking = setTimeout(games.update, ASK_GAMES_AFTER_MS);
  }

  function corrected(): void {
    // It will be needed to save.
    prepareReader();
    edited();
  }

  function read(): void {
    edited();
    redraw();
  }

  function chose(): void {
    changed();
    games.update();
  }

  function pinned(): void {
    redraw();
    keep();
  }

  async function keep(): Promise<void> {
    clearTimeout(keeping);
    keeping = undefined;
    if (isOver) return;
    isKept = await keepDraft(id, draft);
    if (isKept === !!notKept.firstChild)
      fill(notKept, !isKept && h("p", { class: "warning" }, NOT_KEPT));
  }

  function lock(locked: boolean): void {
    isLocked = controls.inert = exits.inert = locked;
    actions.lock(locked);
  }

  function drawSummary(): void {
    const [file, cards] = [draft.list?.fileName, cardsOf(draft).length];
    const text = file ? t.cardsIn(cards, file) : t.cardCount(cards);
    // Screen readers announce every rewrite, even of the same words.
    if (summary.textContent !== text) fill(summary, text);
    const lines = skipped.lines().length;
    const below = lines > 0 ? t.belowTheCardsSkipped(lines) : "";
    fill(hint, t.typeInACard, below && " ", below);
    const repeated = repeatsIn(draft.rows).length;
    fill(repeats, t.cardsRepeat(repeated), " ", removeRepeats).hidden = repeated === 0;
    const isBegun = isTyping || !!draft.list || draft.rows.length > 0;
    work.hidden = bar.element.hidden = !isBegun;
    bar.element.classList.toggle("follows", draft.rows.length >= LONG_TABLE);
    typeIn.hidden = isBegun;
    discard.hidden = !hasWork(draft);
    list.swap.hidden = !draft.rows.some((row) => row.back);
  }

  function redraw(): void {
    fill(heading, titleOf(draft));
    if (name.value !== draft.name) name.value = draft.name;
    drawSummary();
    for (const part of [table, skipped, settings, pins]) part?.draw();
    games.update();
  }

  redraw();
  return {
    id,
    draft,
    heading,
    element: h("div", { class: "stack" }, heading, notKept, controls, bar.element, exits),
    takeFile: isEdit ? adder.takeFile : list.takeFile,
    resume: bar.resume,
    keep,
    isLocked: () => isLocked,
    isKept: () => isKept,
    /** After this it writes nothing more. */
    end() {
      isOver = true;
      clearTimeout(asking);
    },
  };
}

export function titleOf({ target }: Draft): string {
  if (!target) return t.newDeck;
  return target.action === "edit" ? t.editingName(target.name) : t.newCardsFor(target.name);
}
