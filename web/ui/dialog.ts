import "./dialog.css";
import * as t from "#text/ui.ts";
import { button, type Child, h, set } from "./dom.ts";
import { OPENED } from "./taps.ts";

/** Shows a modal sheet, which is gone once closed. Returns its body. */
export function openDialog(title: string, ...content: Child[]): HTMLElement {
  const body = h("div", { class: "stack" }, ...content);
  const close = set(
    button("✕", () => dialog.close(), "close"),
    { "aria-label": t.close },
  );
  let pressedOutside = false;
  const dialog: HTMLDialogElement = h(
    "dialog",
    {
      "aria-labelledby": "dialog-title",
      onclose: () => dialog.remove(),
      onpointerdown: (event: MouseEvent) => {
        pressedOutside = isOutside(dialog, event);
      },
      // A click that a key made follows no press of its own.
      onclick: ({ detail }: MouseEvent) => pressedOutside && detail === 1 && dialog.close(),
    },
    h("div", { class: "dialog-head" }, h("h2", { id: "dialog-title", dir: "auto" }, title), close),
    body,
  );
  // One that has only just closed is still there.
  document.querySelector("dialog:not([open])")?.remove();
  document.body.append(dialog);
  dialog.showModal();
  dialog.dispatchEvent(new Event(OPENED));
  return body;
}

function isOutside(dialog: HTMLElement, { target, x, y }: MouseEvent): boolean {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

/** Closes the sheet that holds `part`, and not one that was opened while a reply was on its way. */
export function closeDialog(part: Element): void {
  part.closest("dialog")?.close();
}
