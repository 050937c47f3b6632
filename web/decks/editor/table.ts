// The cards, as a table in which they are corrected, added, removed and searched.
import * as t from "#text/decks.ts";
import { inSlices } from "../../store/slices.ts";
import { button, fill, h } from "../../ui/dom.ts";
import { field, statusLine } from "../../ui/forms.ts";
import type { Draft } from "../draft/draft.ts";
import { FIELDS, type Field, keptByRow, type Row } from "../draft/rows.ts";
import { pager } from "./pager.ts";
import { HEADINGS, type RowActions, rowElement } from "./row.ts";

const ROWS_PER_PAGE = 20;
/** Fewer cards than this are seen at a glance. */
const WORTH_SEARCHING = 6;
const FOLDED_AT_ONCE = 1000;

interface TableActions extends Omit<RowActions, "drop"> {
  /** Several rows were pasted into a card that was empty. */
  pasteList(text: string): void;
}

export interface CardTable {
  element: HTMLElement;
  adder: HTMLElement;
  draw(): void;
  /** Shows only the rows that clash, if any do. */
  showClashes(): void;
  turnTo(row: Row): void;
  /** Turns to a row, and puts the cursor in it. */
  focus(row: Row, field?: Field): HTMLElement | undefined;
  add(row?: Row): void;
}

export function cardTable(draft: Draft, actions: TableActions): CardTable {
  const pages = pager(
    { earlier: t.earlierCards, later: t.laterCards, page: t.pageOfCards },
    ROWS_PER_PAGE,
    () => draw(),
  );
  const search = h("input", {
    type: "search",
    dir: "auto",
    // So that the first key finds the rows ready.
    onfocus: () => inSlices(draft.rows, FOLDED_AT_ONCE, foldedRow),
    oninput: () => narrow(),
  });
  const searchField = field(t.searchTheCards, search);
  const found = statusLine();
  const table = h("table", { class: "cards", "aria-label": t.cards, onkeydown, onpaste });
  const drawn = new Map<Row, HTMLElement>();
  /** Fixed at each search, so that a row doesn't vanish as it is corrected. */
  let only: Set<Row> | undefined;
  let searched = draft.rows;

  const shown = () => (only ? draft.rows.filter((row) => only?.has(row)) : draft.rows);

  function narrow(rows = matching(draft.rows, search.value)): void {
    only = rows && new Set(rows);
    searched = draft.rows;
    fill(found, rows && t.cardsFound(rows.length), rows && " ", rows && showAll);
    pages.rewind();
    draw();
  }

  function widen(): void {
    search.value = "";
    narrow();
  }

  const showAll = button(
    t.showAll,
    () => {
      const [first = draft.rows[0]] = drawn.keys();
      widen();
      if (first) focus(first);
    },
    "link",
  );

  function draw(wanted?: Row): void {
    // A new reading or a merge makes new rows.
    if (only && searched !== draft.rows) {
      narrow();
      return;
    }
    const isUsed = (name: Field) => draft.rows.some((row) => row[name] || row.was?.[name]);
    const fields = FIELDS.filter((name, place) => place < 2 || isUsed(name));
    drawn.clear();
    for (const row of pages.pageOf(shown(), wanted))
      drawn.set(row, rowElement(row, draft.rows.indexOf(row) + 1, fields, { ...actions, drop }));
    const headings = [
      h("th", { scope: "col" }, "#"),
      ...fields.map((name) => h("th", { scope: "col", class: name }, HEADINGS[name])),
      h("td"),
    ];
    fill(table, h("thead", {}, h("tr", {}, ...headings)), ...drawn.values());
    table.hidden = drawn.size === 0;
    searchField.hidden = draft.rows.length < WORTH_SEARCHING && !search.value;
  }

  function focus(row: Row, name: Field = "front"): HTMLElement | undefined {
    if (only && (searched !== draft.rows || !only.has(row))) widen();
    if (!drawn.has(row)) draw(row);
    const box = drawn.get(row)?.querySelector<HTMLElement>(`[name=${name}]`) ?? undefined;
    box?.focus();
    return box;
  }

  function add(row?: Row): void {
    const last = draft.rows.at(-1);
    const isSpare = last && !last.was && !last.isRemoved && !last.front && !last.back;
    if (isSpare) draft.rows.pop();
    const added = row ?? { front: "", back: "", group: last?.group ?? "" };
    draft.rows.push(added);
    focus(added, added.front && !added.back ? "back" : "front");
    actions.edited();
  }

  function drop(row: Row): void {
    const place = draft.rows.indexOf(row);
    draft.rows.splice(place, 1);
    draw();
    const neighbour = draft.rows[place] ?? draft.rows.at(-1);
    if (neighbour) focus(neighbour);
    else adder.focus();
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    const [row] = [...drawn].find(([, element]) => element.contains(event.target as Node)) ?? [];
    if (!row || row.front || row.back || !/[\t\n\r]/.test(text)) return;
    event.preventDefault();
    actions.pasteList(text);
  }

  /** Enter goes on to the next side. An arrow at the edge of the text goes to the next row. */
  function onkeydown(event: KeyboardEvent): void {
    const { target: box, key } = event;
    // Safari ends a composition before it reports the Enter that ended it.
    if (!(box instanceof HTMLTextAreaElement) || event.isComposing || event.keyCode === 229) return;
    // Each wrong option has a line of its own.
    if (key === "Enter" && box.name === "wrong") return;
    const isUp = key === "ArrowUp" && box.selectionEnd === 0;
    const isDown = key === "ArrowDown" && box.selectionStart === box.value.length;
    const [row] = [...drawn].find(([, element]) => element.contains(box)) ?? [];
    if (!row || !(key === "Enter" || isUp || isDown)) return;
    event.preventDefault();
    const rows = shown();
    const next = rows[rows.indexOf(row) + (isUp ? -1 : 1)];
    if (key !== "Enter") next && focus(next, box.name as Field);
    else if (box.name === "front") focus(row, "back");
    else if (next) focus(next);
    else if (!only) add();
  }

  const adder = button(t.addACard, () => add());
  return {
    element: h("div", { class: "stack" }, searchField, found, table, pages.element),
    adder,
    draw: () => draw(),
    turnTo: draw,
    showClashes() {
      const clashing = draft.rows.filter((row) => row.clashes);
      search.value = "";
      narrow(clashing.length > 0 ? clashing : undefined);
    },
    focus,
    add,
  };
}

const fold = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const foldedRow = keptByRow(({ front, back, group }) => fold(`${front}\n${back}\n${group}`));

/** Undefined if nothing is sought. Case and accents don't count. */
function matching(rows: Row[], query: string): Row[] | undefined {
  const sought = fold(query.trim());
  if (!sought) return undefined;
  return rows.filter((row) => foldedRow(row).includes(sought));
}
