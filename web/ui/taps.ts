// Makes a double tap count once. Its second half would undo the first (✕, Swap the sides), repeat it
// (a download, a hint), or land on what has taken the first's place, such as a key that costs a life.

/** These are meant to be tapped quickly. */
const REPEATS =
  ".key, .step, .word-tile, .repeats, .flash, :is(.pager, .months, .recap .actions) > *";
/** A touch that comes this soon after a sheet has come or gone was aimed at what was there before. */
const ECHO_MS = 350;

/** Dispatched by a dialog as it opens, and by a control that is about to give way to others. */
export const OPENED = "opened";

export function ignoreSecondTaps(): void {
  let [isOneOff, isEcho, changedAt] = [false, false, -Infinity];

  function ignore(event: Event): void {
    event.stopPropagation();
    // Cancelling a touch's start would also stop it from scrolling.
    if (event.cancelable && event.type !== "touchstart") event.preventDefault();
  }

  function pressed(event: MouseEvent): void {
    const control = (event.target as Element).closest("button, a");
    if (event.detail === 1) isOneOff = !!control && !control.matches(REPEATS);
    else if (event.detail > 1 && isOneOff) ignore(event);
  }

  function changed(): void {
    [isOneOff, changedAt] = [true, performance.now()];
  }

  // Clicks are counted, but touches have to be timed.
  function touched(event: Event): void {
    if (event.type === "touchstart") isEcho = performance.now() - changedAt < ECHO_MS;
    if (isEcho) ignore(event);
  }

  const options = { capture: true, passive: false };
  for (const type of ["mousedown", "click"] as const) addEventListener(type, pressed, options);
  for (const type of ["touchstart", "touchend"]) addEventListener(type, touched, options);
  for (const type of [OPENED, "close"]) addEventListener(type, changed, options);
}
