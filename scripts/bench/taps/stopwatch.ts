// The part that runs in the page.

export interface Stopwatch {
  /** From now on, times each input until the first element that matches comes or changes. */
  watch(effect: string): void;
  /** Waits for the effects, and gives each one's milliseconds. */
  stop(): Promise<number[]>;
}

declare global {
  var stopwatch: Stopwatch;
}

/** It is sent as text, so can use nothing from outside. `AWAITED` names what a new page must show. */
export function installStopwatch(): void {
  let watched: string | undefined;
  let laps: Promise<number>[] = [];

  function lap(effect: string, start: number): void {
    const look = () => document.querySelector(effect)?.outerHTML;
    const before = look();
    const { promise, resolve, reject } = Promise.withResolvers<number>();
    const observer = new MutationObserver(() => {
      if ([before, undefined].includes(look())) return;
      observer.disconnect();
      // A message sent as a frame begins arrives once it has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      requestAnimationFrame(() => port2.postMessage(0));
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(() => reject(new Error(`Nothing changed at ${effect}`)), 60_000);
    laps.push(promise);
  }

  // An event is stamped before it waits for a busy page.
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, ({ timeStamp }) => watched && lap(watched, timeStamp), true);
  if (sessionStorage.AWAITED) lap(sessionStorage.AWAITED, 0);
  sessionStorage.removeItem("AWAITED");
  globalThis.stopwatch = {
    watch(effect) {
      watched = effect;
    },
    stop() {
      const all = Promise.all(laps);
      [watched, laps] = [undefined, []];
      return all;
    },
  };
}
