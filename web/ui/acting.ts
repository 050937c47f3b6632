// Controls that ask the site for something: one request at a time, with any failure shown in place.

import * as t from "#text/ui.ts";
import { whyNotCreated } from "./creating.ts";
import { openDialog } from "./dialog.ts";
import { type Child, fill, h } from "./dom.ts";
import { statusLine } from "./forms.ts";

export interface Actor {
  status: HTMLElement;
  /** Wraps an action. While one is under way, others are ignored. */
  does(action: () => Promise<unknown>): () => Promise<void>;
}

export function actor(): Actor {
  const status = statusLine();
  let isBusy = false;
  const does = (action: () => Promise<unknown>) => async () => {
    if (isBusy) return;
    isBusy = true;
    fill(status, t.oneMoment);
    try {
      await action();
      fill(status);
    } catch (error) {
      fill(status, whyNotCreated(error)).scrollIntoView({ block: "nearest" });
      // Its sheet was closed while it waited.
      if (status.closest("dialog")?.open === false) openDialog(t.thatDidNotGoThrough, status);
    }
    isBusy = false;
  };
  return { status, does };
}

/** What was typed stays if the request fails, and is held while it waits, when a correction would be lost. */
export function form(
  label: string,
  action: () => Promise<unknown>,
  ...fields: Child[]
): HTMLElement {
  const { status, does } = actor();
  const submit = does(async () => {
    const boxes = [
      ...element.querySelectorAll<HTMLInputElement>(":is(input, textarea):read-write"),
    ];
    const hold = (readOnly: boolean) => boxes.map((box) => Object.assign(box, { readOnly }));
    hold(true);
    try {
      await action();
    } finally {
      hold(false);
    }
  });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    submit();
  };
  const send = h("button", { class: "button primary" }, label);
  const element = h("form", { class: "stack", onsubmit }, ...fields, send, status);
  return element;
}

export function textBox(most: number, value = ""): HTMLInputElement {
  // The browser counts an emoji as two, and the Worker has the last word.
  return h("input", {
    required: true,
    maxlength: most * 2,
    value,
    dir: "auto",
    autocomplete: "off",
  });
}

export function card(title: string, ...content: Child[]): HTMLElement {
  return h("section", { class: "card stack", "aria-label": title }, h("h2", {}, title), ...content);
}
