// A room's socket, kept alive through reloads of the server, locked phones and changes of network.
import * as t from "#text/live.ts";
import { type Failure, inOwnLanguage, send } from "../api/client.ts";
import type { RoomMessage, RoomNews } from "../api/types.ts";

export type View = Extract<RoomNews, { type: "view" }>;

export interface Listener {
  /** The first message on each new socket. */
  hello(): RoomMessage;
  /** A problem's `detail` is in the page's language. */
  hear(news: RoomNews): void;
  /** What is wrong with the connection, or nothing once it is sound. */
  trouble(message?: string): void;
}

const HEARTBEAT_MS = 20_000;
/** A socket that has died says nothing of it, so silence has to be timed. */
const PATIENCE_MS = 6000;
/** The room closes a socket with this once its owner has newer ones. */
const REPLACED = 4001;

export class Connection {
  readonly #code: string;
  readonly #listener: Listener;
  readonly #stopped = new AbortController();
  #socket: WebSocket | undefined;
  #failures = 0;
  /** The last that was heard of why the room can't be reached. */
  #reason: string | undefined;
  #isAwaiting = false;
  /** Whichever comes next: a heartbeat, giving up on a reply, or another try. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(code: string, listener: Listener) {
    this.#code = code;
    this.#listener = listener;
    // A phone that slept has an old view with the wrong time left, even if its socket lived.
    const refresh = () => document.hidden || this.#connect();
    addEventListener("online", refresh, { signal: this.#stopped.signal });
    document.addEventListener("visibilitychange", refresh, { signal: this.#stopped.signal });
    this.#connect();
  }

  /** Nothing is queued: after a gap, the next view says what still needs sending. */
  send(message: RoomMessage): void {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (!this.#isAwaiting) this.#await();
  }

  stop(): void {
    this.#stopped.abort();
    this.#drop();
  }

  #connect(): void {
    this.#drop();
    const origin = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${origin}/api/rooms/${this.#code}/socket`);
    this.#socket = socket;
    this.#await(2 * PATIENCE_MS);
    socket.onopen = () => this.send(this.#listener.hello());
    socket.onmessage = async ({ data }) => {
      const news: RoomNews = JSON.parse(data);
      this.#isAwaiting = false;
      this.#later(HEARTBEAT_MS, () => this.send({ type: "ping" }));
      this.#listener.trouble();
      if (news.type === "problem") {
        news.detail = (await inOwnLanguage(news)) ?? news.detail;
        this.#reason = news.detail;
      } else [this.#reason, this.#failures] = [undefined, 0];
      if (!this.#stopped.signal.aborted) this.#listener.hear(news);
    };
    socket.onclose = ({ code }) => {
      if (code !== REPLACED) return this.#retry();
      this.#drop();
      this.#listener.trouble(t.thisRoundIsOpen);
    };
  }

  #await(patience = PATIENCE_MS): void {
    this.#isAwaiting = true;
    this.#later(patience, () => this.#retry());
  }

  /** Quickly at first, and rarely in a long outage, since every try is one of the site's requests. */
  #retry(): void {
    this.#drop();
    this.#listener.trouble(this.#reason ?? t.reconnecting);
    const failures = ++this.#failures;
    const wait = failures > 30 ? 30_000 : Math.min(3000, 250 * failures);
    this.#later(wait * (0.5 + Math.random() / 2), () => document.hidden || this.#connect());
    if (failures % 8 === 2) this.#askWhy();
  }

  /** A browser hides why a socket was refused. */
  async #askWhy(): Promise<void> {
    const failure = await send(`rooms/${this.#code}`).then(
      () => undefined,
      (failure: Failure) => failure,
    );
    this.#reason = failure?.message;
    if (failure?.code === "unknown_room" && !this.#stopped.signal.aborted)
      this.#listener.hear({
        type: "problem",
        code: failure.code,
        reason: "room_closed",
        values: {},
        detail: t.thisRoomHasClosed,
      });
  }

  #later(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #drop(): void {
    clearTimeout(this.#timer);
    const socket = this.#socket;
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    this.#socket = undefined;
  }
}
