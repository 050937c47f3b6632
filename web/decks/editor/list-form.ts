// Where a list comes in, as a file or as pasted text, and how it is read.
import * as t from "#text/decks.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { errorLine, field, filePicker, menu, retryButton, statusLine } from "../../ui/forms.ts";
import { blankDraft, type Draft, type List } from "../draft/draft.ts";
import {
  adoptList,
  isSameList,
  listOfFile,
  listOfText,
  nameOfList,
  pastedText,
  readingOf,
  swapSides,
} from "../draft/lists.ts";
import { isEdited } from "../draft/rows.ts";
import { prepareReader } from "../reader/reader.ts";
import { guessesForm } from "./guesses.ts";
import { doubtsAbout } from "./readings.ts";

const TYPING_PAUSE_MS = 400;
const EXAMPLE = t.otterAPlayfulRiver;
const FORMATS = t.orDropOneHere;

interface ListActions {
  /** Something was typed that has not reached the rows yet. */
  typed(): void;
  /** The rows are new. */
  read(): void;
  /** Keeps what a new list would otherwise wipe out, as a draft of its own. */
  setAside(old: Draft): void;
}

export function listForm(draft: Draft, actions: ListActions) {
  const pasted = h("textarea", { rows: 4, placeholder: EXAMPLE, dir: "auto", oninput });
  const [status, sheets, warnings] = [
    statusLine(),
    h("div"),
    h("div", { class: "stack", tabindex: -1 }),
  ];
  const guesses = guessesForm({
    overrule: (change, isTyping) => reread({ ...draft.list?.overrides, ...change }, isTyping),
    undo() {
      if (draft.list?.overrides.swap === "true") swapSides(draft);
      reread({});
    },
  });
  let pause: ReturnType<typeof setTimeout> | undefined;
  /** Readings take turns, so that a slow one can't undo a newer one. */
  let queue: Promise<unknown> = Promise.resolve();

  function oninput(): void {
    draft.pasted = pasted.value;
    prepareReader();
    readSoon(TYPING_PAUSE_MS);
  }

  function reread(overrides: List["overrides"], isTyping = false): void {
    if (draft.list) Object.assign(draft.list, { overrides, isRead: false });
    readSoon(isTyping ? TYPING_PAUSE_MS : 0);
  }

  function chooseReading(overrides: List["overrides"]): void {
    const { encoding, swap = "false" } = draft.list?.overrides ?? {};
    if (overrides.swap !== swap) swapSides(draft);
    reread({ ...overrides, ...(encoding && { encoding }) });
    warnings.focus();
  }

  function readSoon(wait: number): void {
    actions.typed();
    clearTimeout(pause);
    pause = setTimeout(() => showingFaults(settle), wait);
  }

  async function showingFaults(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const retry = retryButton(error, () => showingFaults(work));
      fill(status, errorLine(error), retry);
    }
  }

  function inTurn(work: () => Promise<void>): Promise<void> {
    const turn = queue.then(work);
    queue = turn.catch(() => {});
    return turn;
  }

  /** Brings the rows up to date with all that was typed, or throws the reason that it can't. */
  function settle(): Promise<void> {
    clearTimeout(pause);
    return inTurn(async () => {
      while (draft.pasted !== pastedText(draft) || (draft.list && !draft.list.isRead))
        await readAgain();
    });
  }

  async function readAgain(): Promise<void> {
    const [before, { list: old, pasted: text }] = [pastedText(draft), draft];
    const overrides = old?.overrides;
    // A first list joins any cards that were typed in before it.
    const isNew = !!old && text !== before && !isSameList(before, text);
    const list = old && text === before ? old : listOfText(text, isNew ? {} : overrides);
    const isFirst = isNew || !old?.notes;
    if (isFirst) fill(status, t.reading);
    const reading = await readingOf(list);
    if (text !== draft.pasted || overrides !== draft.list?.overrides) return;
    if (isNew) forgetList(pastedText(draft));
    if (list.fileName || text) adoptList(draft, list, reading);
    show(isFirst);
  }

  /**
   * A new list keeps a name that was typed and the choice about study, and no side, language or
   * correction. What was done by hand is set aside, and so is an upload that may have become a deck, since it holds that deck's key.
   */
  function forgetList(itsText: string, keepsText = false): void {
    if (keepsText || draft.rows.some(isEdited) || draft.upload?.isFinishing)
      actions.setAside({ ...draft, pasted: itsText });
    const { pasted, list, settings: { study } = {} } = draft;
    const isNameTyped = draft.name !== (list?.fileName ? nameOfList(list) : "");
    const kept = {
      pasted,
      ...(isNameTyped && { name: draft.name }),
      settings: study === undefined ? {} : { study },
    };
    Object.assign(draft, blankDraft(draft.target), kept, { list: undefined, upload: undefined });
  }

  /** If the file can't be read, the draft stays as it is. */
  function take(opening: Promise<List>): void {
    // Its fault is shown when its turn comes.
    opening.catch(() => {});
    const work = async () => {
      fill(status, t.reading);
      const list = await opening;
      // One sheet that can't be read must not keep the others from being offered.
      const reading = list.sheets.length > 1 ? undefined : await readingOf(list);
      forgetList(draft.pasted, !!draft.pasted.trim());
      Object.assign(draft, { list, pasted: "", name: draft.name || nameOfList(list) });
      if (reading) adoptList(draft, list, reading);
      show(true);
      if (!reading) await readAgain();
    };
    showingFaults(() => inTurn(work));
  }

  function show(isFirst: boolean): void {
    draw();
    if (isFirst) guesses.element.open = !draft.rows.length;
    actions.read();
  }

  function draw(): void {
    const { list } = draft;
    if (pasted.value !== draft.pasted) pasted.value = draft.pasted;
    const hadFocus = sheets.matches(":focus-within");
    fill(status);
    fill(sheets, list && list.sheets.length > 1 && sheetMenu(list));
    if (hadFocus) sheets.querySelector("select")?.focus();
    const cards = draft.rows.flatMap(({ was }) => was ?? []);
    fill(warnings, ...(list ? doubtsAbout(list, cards, chooseReading) : []));
    guesses.draw(list);
  }

  function sheetMenu(list: List): HTMLElement {
    return menu(
      list.fileName?.endsWith(".apkg") ? t.ankiDeck : t.sheet,
      list.sheets.map(({ name }, place) => [`${place}`, name]),
      `${list.chosen}`,
      (place) => take(Promise.resolve({ ...list, chosen: Number(place), overrides: {} })),
    );
  }

  const takeFile = (file: File) => {
    prepareReader();
    take(listOfFile(file));
  };
  const swap = () => {
    swapSides(draft);
    actions.read();
    readSoon(0);
  };
  const drop = h(
    "div",
    { class: "drop" },
    filePicker(t.chooseAFile, takeFile),
    h("p", { class: "quiet" }, FORMATS),
  );
  draw();
  showingFaults(settle);
  return {
    source: h("div", { class: "stack" }, drop, field(t.orPasteAList, pasted), status, sheets),
    warnings,
    swap: button(t.swapTheSides, swap),
    guesses: guesses.element,
    takeFile,
    settle,
  };
}
