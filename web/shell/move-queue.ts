// The state machine that gets each move played exactly once. It knows no DOM, storage or network.
//
// A move joins the board's `pending` list before it is sent, and leaves it in the same write that
// stores its reply. Every tab, and every reload, shares that one list. Any of them may send the
// first move, since the same token and move give the same outcome; a reply is kept only if the
// board is still as it was, so the first to arrive counts and the others are dropped.
import { Failure } from "../api/client.ts";
import type { View } from "../api/types.ts";
import type { Move, Unsent } from "../store/saved-games.ts";

const FIRST_PAUSE_MS = 2000;
const LONGEST_PAUSE_MS = 120_000;

/** All that a queue needs of the world. */
export interface Route<V extends View> {
  /** The board as it is now, whichever tab changed it last. */
  read(): Unsent & { view?: V };
  /** Works toward a board that has a view. Undefined if there is nothing to ask for yet. */
  deal(): Promise<void> | undefined;
  send(view: V, move: Move): Promise<V>;
  /** Each of these two stores what became of a move, with those that still wait. */
  played(move: Move, view: V, pending: Move[]): void;
  refused(move: Move, reason: string, pending: Move[]): void;
  /** `failure` has been set or cleared. */
  changed(): void;
}

export class MoveQueue<V extends View> {
  /** Set while stalled: why the last request got nowhere. */
  failure: Failure | undefined;
  readonly #route: Route<V>;
  #isSending = false;
  #isClosed = false;
  #pauseMs = FIRST_PAUSE_MS;
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** Never stored and never retried, so that it can't end a game long after it was meant. */
  #lastWord: Move | undefined;

  constructor(route: Route<V>) {
    this.#route = route;
  }

  /** Sends `move` after all that is pending, unless a request fails first. */
  sendLast(move: Move): void {
    this.#lastWord = move;
    this.send();
  }

  /** Moves go on arriving, but a refusal now waits for a player who can see it. */
  close(): void {
    this.#isClosed = true;
  }

  /** Sends what is pending, one at a time, until none is left or a request fails. */
  async send(): Promise<void> {
    if (this.#isSending) return;
    this.#isSending = true;
    clearTimeout(this.#retry);
    if (this.failure) this.#stall(undefined);
    try {
      for (let request = this.#next(); request; request = this.#next()) await request;
      this.#pauseMs = FIRST_PAUSE_MS;
    } catch (failure) {
      if (!(failure instanceof Failure)) throw failure;
      this.#stall(failure);
      if (!failure.code && this.#route.read().pending?.length) this.#retryLater();
    } finally {
      this.#isSending = false;
      this.#lastWord = undefined;
    }
  }

  #next(): Promise<void> | undefined {
    const { view, pending } = this.#route.read();
    if (!view) return this.#isClosed && !pending?.length ? undefined : this.#route.deal();
    const move = pending?.[0] ?? this.#lastWord;
    return move && view.status === "playing" ? this.#deliver(view, move) : undefined;
  }

  async #deliver(sentOn: V, move: Move): Promise<void> {
    const reply = await this.#route.send(sentOn, move).catch((failure: Failure) => failure);
    const { view, pending = [] } = this.#route.read();
    const isLast = move === this.#lastWord;
    if (view?.token !== sentOn.token || (!isLast && pending[0]?.move !== move.move)) return;

    const rest = pending.slice(isLast ? 0 : 1);
    if (isLast) this.#lastWord = undefined;
    if (!(reply instanceof Error)) this.#route.played(move, reply, rest);
    else if (reply.isRefusal && !this.#isClosed) this.#route.refused(move, reply.message, rest);
    else if (!isLast || !rest.length) throw reply;
  }

  /** The pause grows, since in an outage every try is one of the site's requests. */
  #retryLater(): void {
    this.#retry = setTimeout(() => this.send(), this.#pauseMs);
    this.#pauseMs = Math.min(2 * this.#pauseMs, LONGEST_PAUSE_MS);
  }

  #stall(failure: Failure | undefined): void {
    this.failure = failure;
    this.#route.changed();
  }
}
