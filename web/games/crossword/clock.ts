// Time spent playing: it stops while the tab is hidden, a panel is open or the device sleeps.

const TICK_MS = 500;
/** Ticks that are further apart than this had a sleep between them. */
const LONGEST_TICK_MS = 3000;

export class Stopwatch {
  /** The time that `take` has not yet given out. */
  ms = 0;
  #last = 0;
  #timer: ReturnType<typeof setInterval> | undefined;

  start(ticked: () => void): void {
    if (this.#timer) return;
    this.#last = Date.now();
    this.#timer = setInterval(() => {
      this.#count();
      ticked();
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  take(): number {
    this.#count();
    const { ms } = this;
    this.ms = 0;
    return ms;
  }

  #count(): void {
    const passed = Date.now() - this.#last;
    this.#last += passed;
    const isAway = document.hidden || document.querySelector("dialog[open]");
    if (this.#timer && !isAway && passed > 0 && passed < LONGEST_TICK_MS) this.ms += passed;
  }
}

export function minutesAndSeconds(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
