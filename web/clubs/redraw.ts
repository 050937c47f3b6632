import { type Child, fill } from "../ui/dom.ts";

/** Like `fill`, but what was unfolded stays so, and the focus stays on the control of the same name. */
export function redraw(place: HTMLElement, content: Child[]): void {
  const folds = () => [...place.querySelectorAll("details")];
  const controls = () => [...place.querySelectorAll<HTMLElement>("a, button, summary")];
  const title = (fold: Element) => fold.firstElementChild?.textContent;
  const wasOpen = new Map(folds().map((fold) => [title(fold), fold.open]));
  const focused = controls().find((control) => control === document.activeElement);

  fill(place, ...content);
  for (const fold of folds()) fold.open = wasOpen.get(title(fold)) ?? fold.open;
  controls()
    .find(({ textContent }) => textContent === focused?.textContent)
    ?.focus({ preventScroll: true });
}
