// Adding a list to the cards that are already there, from a file or from pasted text.
import * as t from "#text/decks.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { errorLine, field, filePicker, menu, statusLine } from "../../ui/forms.ts";
import type { Draft, List } from "../draft/draft.ts";
import { listOfFile, listOfText, readingOf } from "../draft/lists.ts";
import { type Row, repeatsIn } from "../draft/rows.ts";
import { prepareReader } from "../reader/reader.ts";
import type { Reading } from "../reader/reading.ts";
import { doubtsAbout } from "./readings.ts";
import { whySkipped } from "./skipped.ts";

const SKIPPED_SHOWN = 5;

/** `changed` is given the first of the new rows, if there are any. */
export function listAdder(draft: Draft, changed: (first?: Row) => void) {
  const pasted = h("textarea", { rows: 3, dir: "auto", oninput: prepareReader });
  const status = statusLine();
  status.classList.add("stack");

  /** Another reading of a list takes the place of the rows that it gave `before`, unless they are saved. */
  async function add(opening: List | Promise<List>, before: Row[] = []): Promise<void> {
    fill(status, t.reading);
    try {
      const list = await opening;
      const { cards, ...notes } = await withGroups(list, draft);
      const kept = without(before);
      const repeats = new Set(repeatsIn([...kept, ...cards]));
      const added: Row[] = cards.filter((card) => !repeats.has(card));
      draft.rows = [...kept, ...added];
      if (cards[0] && list.sheets[0]?.content === pasted.value) pasted.value = "";
      const again = (change: Partial<List>) => add({ ...list, ...change }, added);
      const { swap = "false" } = list.overrides;
      const sheets = list.sheets.map(({ name }, place): [string, string] => [`${place}`, name]);
      fill(
        status,
        h(
          "p",
          {},
          h("b", {}, t.cardsAdded(added.length)),
          " ",
          added.length < cards.length && t.alreadyThere(cards.length - added.length),
        ),
        sheets[1] &&
          menu(t.sheet, sheets, `${list.chosen}`, (it) =>
            again({ chosen: Number(it), overrides: {} }),
          ),
        ...doubtsAbout({ ...list, notes }, cards, (overrides) => again({ overrides })),
        notes.skipped[0] && h("p", {}, t.linesSkipped(notes.skipped.length)),
        ...notes.skipped
          .slice(0, SKIPPED_SHOWN)
          .map((it) =>
            h("p", { class: "quiet" }, h("q", { dir: "auto" }, it.text), " ", whySkipped(list, it)),
          ),
        added[0] &&
          h(
            "div",
            { class: "fields" },
            button(t.swapTheSides, () =>
              again({ overrides: { ...list.overrides, swap: `${swap !== "true"}` } }),
            ),
            button(t.undo, () => undo(added)),
          ),
      );
      changed(added[0]);
    } catch (error) {
      fill(status, errorLine(error));
    }
    status.scrollIntoView({ block: "nearest" });
  }

  function without(rows: Row[]): Row[] {
    const gone = new Set(rows);
    return draft.rows.filter((row) => row.was || (!gone.has(row) && (row.front || row.back)));
  }

  function undo(added: Row[]): void {
    draft.rows = without(added);
    fill(status);
    changed();
  }

  const takeFile = (file: File) => {
    prepareReader();
    add(listOfFile(file));
  };
  const form = h(
    "details",
    {},
    h("summary", {}, t.addAList),
    h(
      "div",
      { class: "stack" },
      field(t.pasteMoreCards, pasted),
      h(
        "div",
        { class: "fields" },
        button(t.addTheseCards, () => add(listOfText(pasted.value))),
        filePicker(t.addAFile, takeFile),
      ),
    ),
  );
  return {
    form,
    status,
    takeFile,
    takeText: (text: string) => add(listOfText(text)),
    /** What is in the box is meant to be saved too, but not before its cards have been seen. */
    settle: async () => {
      if (!pasted.value.trim()) return;
      await add(listOfText(pasted.value));
      // On a small phone the save bar's own message is out of sight from here.
      const warning = h("p", { class: "warning" }, t.checkTheAddedCards);
      status.prepend(warning);
      warning.scrollIntoView({ block: "center" });
      throw new Error(t.checkTheAddedCards);
    },
  };
}

/** More rows of a sheet whose cards have groups come without its header, which named the third column. */
async function withGroups(list: List, { rows }: Draft): Promise<Reading> {
  const reading = await readingOf(list);
  const { content } = list.sheets[list.chosen] ?? {};
  const { separator, header, columns, front, back } = reading.settings;
  const isBareRows = typeof content === "string" && separator === "tab" && !header;
  if (!isBareRows || columns.length !== 3 || front + back !== 3 || !rows.some((it) => it.group))
    return reading;
  const headed = await readingOf(
    listOfText(`front\tback\tgroup\n${content}`, { ...list.overrides, header: "true" }),
  );
  return { ...headed, skipped: reading.skipped };
}
