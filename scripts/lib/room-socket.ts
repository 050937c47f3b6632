// One connection to a live round, for the tests, the benchmark and the soak run.
import type { RoomMessage, RoomNews } from "../../web/api/types.ts";

export type RoomView = Extract<RoomNews, { type: "view" }>;

type Headers = Record<string, string>;

const PATIENCE_MS = 30_000;

export class Closed extends Error {}

export class RoomSocket {
  readonly heard: RoomNews[] = [];
  /** The latest. */
  view: RoomView | undefined;
  closeCode: number | undefined;
  readonly #socket: WebSocket;
  readonly #waiting = new Set<() => void>();

  constructor(port: number, code: string, headers: Headers = {}) {
    // Node's WebSocket takes headers, which the DOM's types don't know.
    const options = { headers } as unknown as string[];
    this.#socket = new WebSocket(`ws://127.0.0.1:${port}/api/rooms/${code}/socket`, options);
    const notify = () => {
      for (const check of this.#waiting) check();
    };
    this.#socket.onopen = notify;
    this.#socket.onmessage = ({ data }) => {
      const news: RoomNews = JSON.parse(data);
      this.heard.push(news);
      if (news.type === "view") this.view = news;
      notify();
    };
    this.#socket.onerror = this.#socket.onclose = (event: Event) => {
      this.closeCode = (event as CloseEvent).code ?? 1006;
      notify();
    };
  }

  /** Connects, says `hello`, and waits for the view or problem that answers it. */
  static async open(
    port: number,
    code: string,
    hello?: RoomMessage,
    headers?: Headers,
  ): Promise<RoomSocket> {
    const socket = new RoomSocket(port, code, headers);
    await socket.until(() => socket.#socket.readyState === WebSocket.OPEN);
    if (hello) await socket.ask(hello);
    return socket;
  }

  send(message: RoomMessage | string | Uint8Array<ArrayBuffer>): void {
    const isRaw = typeof message === "string" || message instanceof Uint8Array;
    this.#socket.send(isRaw ? message : JSON.stringify(message));
  }

  /** Gives the next thing heard that is not a tally. */
  ask(message: Parameters<RoomSocket["send"]>[0]): Promise<RoomNews> {
    const count = this.heard.length;
    this.send(message);
    return this.until(() => this.heard.slice(count).find(({ type }) => type !== "tally"));
  }

  reaches(phase: RoomView["phase"], round: number): Promise<RoomView> {
    return this.until(() => this.view?.phase === phase && this.view.round === round && this.view);
  }

  /** As the host: leaves the phase that is showing. */
  next(): Promise<RoomNews> {
    return this.ask({
      type: "next",
      round: this.view?.round ?? 0,
      phase: this.view?.phase ?? "lobby",
    });
  }

  /** Waits for `find` to give something. Throws `Closed` if the socket closes first. */
  until<T>(find: () => T | false | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      const check = () => {
        const found = find();
        if (!found && this.closeCode === undefined) return;
        this.#waiting.delete(check);
        clearTimeout(timer);
        if (found) resolve(found);
        else reject(new Closed(`The socket closed with ${this.closeCode}`));
      };
      const giveUp = () =>
        reject(new Error(`Nothing came after ${JSON.stringify(this.heard.at(-1))?.slice(0, 300)}`));
      const timer = setTimeout(giveUp, PATIENCE_MS);
      this.#waiting.add(check);
      check();
    });
  }

  close(): void {
    this.#socket.close();
  }
}
