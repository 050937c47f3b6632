import * as t from "#text/ui.ts";
import { button, set } from "./dom.ts";

/** Has `grow` add to the rows of `list`, and moves on to the first new one, since the button may go. */
export function showMoreButton(list: Element, grow: () => void): HTMLButtonElement {
  const rows = () => list.querySelectorAll<HTMLElement>("li, tbody tr");
  return button(t.showMore, () => {
    const shown = rows().length;
    grow();
    const first = rows()[shown];
    if (first) set(first, { tabindex: -1 }).focus({ preventScroll: true });
  });
}
