/** A touch that comes this soon after the screen has changed was aimed at what was there before. */
const ECHO_MS = 350;

/**
 * Call when a sheet comes or goes. The rest of a double tap would land on whatever is now under the
 * finger, such as a key that costs a life. Clicks are counted, but touches have to be timed.
 */
export function ignoreSecondTap(): void {
  const since = performance.now();
  const watch = new AbortController();
  const options = { capture: true, passive: false, signal: watch.signal };

  function ignore(event: Event): void {
    event.stopPropagation();
    // Cancelling a touch's start would also stop it from scrolling.
    if (event.cancelable && event.type !== "touchstart") event.preventDefault();
  }

  const ignoreIf = (isEcho: boolean, event: Event) => (isEcho ? ignore(event) : watch.abort());
  for (const type of ["mousedown", "click"] as const)
    addEventListener(type, (event) => ignoreIf(event.detail > 1, event), options);
  addEventListener(
    "touchstart",
    (event) => {
      ignoreIf(performance.now() - since < ECHO_MS, event);
      addEventListener("touchend", ignore, { ...options, once: true });
    },
    options,
  );
}
