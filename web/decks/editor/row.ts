// One card in the table.
import * as t from "#text/decks.ts";
import { button, type Child, fill, h, set } from "../../ui/dom.ts";
import { FIELDS, type Field, isEdited, type Row, takeTheirs } from "../draft/rows.ts";

export const HEADINGS: Record<Field, string> = {
  front: t.front,
  back: t.back,
  group: t.group,
  wrong: t.wrongOptions,
};

const LABELS = {
  front: (number: number) => t.frontOfCard(number),
  back: (number: number) => t.backOfCard(number),
  group: (number: number) => t.groupOfCard(number),
  wrong: (number: number) => t.wrongOptionsOfCard(number),
};

export interface RowActions {
  edited(): void;
  /** Takes out a row that has nothing to put back. */
  drop(row: Row): void;
  /** Left out until the deck is saved. */
  pin?: (row: Row) => void;
  /** Whether a card's original is in the saved deck, and not in a list. */
  isSaved: boolean;
}

export function rowElement(
  row: Row,
  number: number,
  fields: readonly Field[],
  actions: RowActions,
): HTMLElement {
  const boxes = fields.map(boxFor);
  const remove = button("", toggleRemoved, "icon");
  const note = h("td", { colspan: fields.length + 2 });
  const pin =
    actions.pin &&
    set(
      button("📌", () => actions.pin?.(row), "icon"),
      { "aria-label": t.pinCard(number), title: t.pinAsADaily },
    );
  const element = h(
    "tbody",
    {},
    h(
      "tr",
      {},
      h("th", { scope: "row" }, `${number}`),
      ...boxes.map((box) => h("td", { class: box.name }, h("div", { class: "grows" }, box))),
      h("td", { class: "tools" }, pin, remove),
    ),
    row.clashes && h("tr", { class: "clash" }, fill(note, ...choice())),
  );

  function boxFor(field: Field): HTMLTextAreaElement {
    const oninput = () => {
      row[field] = box.value;
      changed();
    };
    const box: HTMLTextAreaElement = h("textarea", {
      name: field,
      rows: 1,
      dir: "auto",
      autocapitalize: "off",
      enterkeyhint: "next",
      placeholder: HEADINGS[field],
      "aria-label": LABELS[field](number),
      oninput,
    });
    return box;
  }

  function choice(): Child[] {
    const { was } = row;
    const theirs =
      was &&
      FIELDS.map((field) => was[field])
        .filter(Boolean)
        .join(" – ");
    const settle = (how: () => void) => () => {
      how();
      row.clashes = false;
      note.parentElement?.remove();
      changed();
      boxes[0]?.focus();
    };
    return [
      h(
        "p",
        {},
        theirs
          ? actions.isSaved
            ? t.inTheSavedDeck(theirs)
            : t.inTheListThisCard(theirs)
          : actions.isSaved
            ? t.thisCardIsNo
            : t.thisCardIsNoLonger,
      ),
      button(
        t.keepMine,
        settle(() => {}),
        "link",
      ),
      button(
        was ? t.useThat : t.letItGo,
        settle(() => takeTheirs(row)),
        "link",
      ),
    ];
  }

  function toggleRemoved(): void {
    if (!row.was && !row.front && !row.back) actions.drop(row);
    else row.isRemoved = !row.isRemoved;
    changed();
  }

  function changed(): void {
    draw();
    actions.edited();
  }

  function draw(): void {
    for (const box of boxes) {
      const text = row[box.name as Field] ?? "";
      if (box.value !== text) box.value = text;
      box.readOnly = !!row.isRemoved;
      box.removeAttribute("aria-invalid");
      // The styles lay a hidden copy under the box, which gives it its height.
      box.parentElement?.setAttribute("data-text", text);
    }
    const label = row.isRemoved ? t.putBackCard(number) : t.removeCard(number);
    set(fill(remove, row.isRemoved ? "↩" : "✕"), { "aria-label": label, title: label });
    element.className = row.isRemoved ? "removed" : isEdited(row) ? "edited" : "";
  }

  draw();
  return element;
}
