// One card in the table.
import { button, type Child, fill, h, set } from "../../lib/dom.ts";
import { FIELDS, type Field, isEdited, type Row, takeTheirs } from "../draft/rows.ts";

export const HEADINGS: Record<Field, string> = { front: "Front", back: "Back", group: "Group" };

export interface RowActions {
  edited(): void;
  /** Takes out a row that has nothing to put back. */
  drop(row: Row): void;
  /** Left out until the deck is saved. */
  pin?: (row: Row) => void;
  /** Where a card's original is: "the list" or "the saved deck". */
  origin: string;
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
      { "aria-label": `Pin card ${number}`, title: "Pin as a daily" },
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
      "aria-label": `${HEADINGS[field]} of card ${number}`,
      oninput,
    });
    return box;
  }

  function choice(): Child[] {
    const { was } = row;
    const theirs = was && FIELDS.map((field) => was[field]).filter(Boolean);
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
          ? `In ${actions.origin}, this card is now “${theirs.join(" – ")}”.`
          : `This card is no longer in ${actions.origin}.`,
      ),
      button(
        "Keep mine",
        settle(() => {}),
        "link",
      ),
      button(
        was ? "Use that" : "Let it go",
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
      const text = row[box.name as Field];
      if (box.value !== text) box.value = text;
      box.readOnly = !!row.isRemoved;
      box.removeAttribute("aria-invalid");
      // The styles lay a hidden copy under the box, which gives it its height.
      box.parentElement?.setAttribute("data-text", text);
    }
    const label = `${row.isRemoved ? "Put back" : "Remove"} card ${number}`;
    set(fill(remove, row.isRemoved ? "↩" : "✕"), { "aria-label": label, title: label });
    element.className = row.isRemoved ? "removed" : isEdited(row) ? "edited" : "";
  }

  draw();
  return element;
}
