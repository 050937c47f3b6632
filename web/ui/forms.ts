// Controls for the panels and the deck pages.
import "./forms.css";
import * as t from "#text/ui.ts";
import { Failure, messageOf } from "../api/client.ts";
import { button, type Child, fill, h, set } from "./dom.ts";

export type Choices<Value> = [value: Value, label: string][];

export function field(label: string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** Text to be copied, such as a link. */
export function readOnly(label: string, value: string): HTMLElement {
  const box = h("input", { readonly: true, value, onfocus: () => box.select() });
  return field(label, box);
}

export function menu<Value extends string>(
  label: string,
  choices: Choices<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  const select = h(
    "select",
    { name: label, onchange: () => choose(select.value as Value) },
    ...options,
  );
  return field(label, select);
}

export function toggle(
  label: string,
  note: string,
  on: boolean,
  change: (on: boolean) => void,
): HTMLElement {
  const box = h("input", {
    type: "checkbox",
    name: label,
    checked: on,
    onchange: () => change(box.checked),
  });
  return h(
    "label",
    { class: "toggle" },
    h("span", {}, label, note && h("span", { class: "quiet" }, note)),
    box,
  );
}

/** A row of buttons, one of which is chosen. */
export function segments<Value>(
  label: string,
  choices: Choices<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): HTMLElement {
  const buttons = choices.map(([value, text]) => {
    const onclick = ({ target }: Event) => {
      for (const other of buttons) set(other, { "aria-current": other === target && "true" });
      choose(value);
    };
    return h(
      "button",
      { type: "button", "aria-current": value === chosen && "true", onclick },
      text,
    );
  });
  return h("div", { class: "switch", role: "group", "aria-label": label }, ...buttons);
}

/** A button that opens the file chooser. */
export function filePicker(label: string, picked: (file: File) => void): HTMLElement {
  const onchange = () => {
    const file = input.files?.[0];
    if (file) picked(file);
    // So that the same file, once corrected, can be chosen again.
    input.value = "";
  };
  const input = h("input", { type: "file", class: "spoken", onchange });
  return h("label", { class: "button picker" }, label, input);
}

export function statusLine(): HTMLElement {
  return h("div", { class: "status", role: "status" });
}

export function errorLine(error: unknown): HTMLElement {
  return h("p", { class: "error" }, messageOf(error));
}

/** Heads a page or panel that is making do with what the browser has kept. */
export function savedOnly(error: unknown): HTMLElement {
  return h("p", { class: "warning" }, t.yourSavedBoardsStill(messageOf(error)));
}

/** Offered only where trying again could help: not after a refusal. */
export function retryButton(error: unknown, retry: () => void): Child {
  return error instanceof Failure && !error.code && button(t.tryAgain, retry);
}

/** Fills `place` with what `make` fetches, or with the reason that it failed and a retry. */
export async function load(place: HTMLElement, make: () => Promise<Child[]>): Promise<void> {
  fill(place, h("p", { class: "quiet" }, t.loading));
  try {
    fill(place, ...(await make()));
  } catch (error) {
    fill(
      place,
      set(errorLine(error), { role: "alert" }),
      retryButton(error, () => load(place, make)),
    );
  }
}

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
