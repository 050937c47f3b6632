import { button, fill, set } from "./dom.ts";

const CHANGE_OF_MIND_MS = 4000;

/** A button for what can't be undone. While `isRisky`, it takes a second, separate press. */
export function askTwice(
  label: string,
  question: string,
  action: () => void,
  isRisky = (): boolean => true,
): HTMLButtonElement {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const control = button(label, () => {
    const asking = control.textContent === label && isRisky();
    fill(control, asking ? question : label);
    clearTimeout(timer);
    if (asking) timer = setTimeout(() => fill(control, label), CHANGE_OF_MIND_MS);
    else action();
  });
  return set(control, { "aria-live": "polite" });
}
