// One connection to the site, and the counts that all of them keep together.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import type { RoomMessage } from "../../web/api/types.ts";
import { type Call, Connection, post, type Reply } from "../lib/client.ts";
import { RoomSocket } from "../lib/room-socket.ts";
import { Operations } from "./operations.ts";
import type { Server } from "./server.ts";

/** Workerd closes a connection after five idle seconds, which would race with the next request. */
const MOST_IDLE_MS = 2000;

export class Counts {
  requests = 0;
  /** Those that came from live rounds. */
  messages = 0;
  serverErrors = 0;
  /** Requests and live rounds that a kill cut off, and that were taken up again. */
  resent = 0;
  /** Those that were seen through, by their name. */
  visits: Record<string, number> = {};
  /** Visits that began before a kill and were seen through after it. */
  visitsAcrossKills = 0;
  operations = new Operations();
  faults: string[] = [];
}

/** A reply that the player did not expect is thrown as an error. */
export class Player {
  readonly #connection = new Connection();
  readonly #server: Server;
  readonly #counts: Counts;
  #lastReply = 0;
  #otherDevice: Player | undefined;

  constructor(server: Server, counts: Counts) {
    this.#server = server;
    this.#counts = counts;
  }

  get kills(): number {
    return this.#server.restarts;
  }

  /** A second connection, for requests that race. */
  get otherDevice(): Player {
    this.#otherDevice ??= new Player(this.#server, this.#counts);
    return this.#otherDevice;
  }

  async ask<T>(call: Call, status = 200): Promise<T> {
    return bodyOf(call, await this.send(call), status);
  }

  /**
   * For a write that can't be made twice. If a kill cut it off after it was stored, sending it again
   * is refused with the code `ifDone`, and this gives nothing.
   */
  async askOnce<T>(call: Call, status: number, ifDone: string): Promise<T | undefined> {
    const reply = await this.send(call);
    if (reply.wasResent && reply.text.includes(`"code":"${ifDone}"`)) return undefined;
    return bodyOf(call, reply, status);
  }

  async isRefused(call: Call, status: number, code: string): Promise<void> {
    assert.equal((await this.ask<{ code: string }>(call, status)).code, code);
  }

  /** A `key` among the puzzle's fields is that of its deck's owner. */
  start<View>(puzzle: object): Promise<View> {
    const { key, ...fields } = puzzle as { key?: string };
    const call = post("/api/games", fields);
    return this.ask(key ? withKey({ key }, call) : call);
  }

  move<View extends { token: string }>(view: View, text: string): Promise<View> {
    return this.ask(move(view, text));
  }

  async connect(port: number, code: string, hello: RoomMessage): Promise<RoomSocket> {
    this.#counts.requests++;
    const socket = await RoomSocket.open(port, code, hello, fromAnywhere());
    this.#counts.operations.note({ path: `/api/rooms/${code}/socket` });
    return socket;
  }

  hangUp(socket: RoomSocket): void {
    this.#counts.messages += socket.heard.length;
    socket.close();
  }

  /** Tries again only after a kill. Any other lost connection is a fault. */
  async acrossKills<T>(attempt: (port: number, isRepeat: boolean) => Promise<T>): Promise<T> {
    for (let isRepeat = false; ; isRepeat = true) {
      const port = this.#server.port;
      try {
        return await attempt(await port, isRepeat);
      } catch (error) {
        if (port === this.#server.port || error instanceof assert.AssertionError) throw error;
        this.#counts.resent++;
      }
    }
  }

  send(call: Call): Promise<Reply & { wasResent: boolean }> {
    const headers = { ...call.headers, ...fromAnywhere() };
    return this.acrossKills(async (port, wasResent) => {
      if (Date.now() - this.#lastReply > MOST_IDLE_MS) this.#connection.close();
      const reply = await this.#connection.send(port, { ...call, headers });
      this.#lastReply = Date.now();
      this.#counts.requests++;
      if (reply.status < 300) this.#counts.operations.note(call);
      if (reply.status >= 500) this.#counts.serverErrors++;
      return { ...reply, wasResent };
    });
  }
}

/** Each request and socket stands for another visitor, or the limits on one would end the run. */
function fromAnywhere(): Record<string, string> {
  return { "cf-connecting-ip": `10.${randomInt(256)}.${randomInt(256)}.${randomInt(256)}` };
}

/** JSON is parsed, and anything else is left as text. */
function bodyOf<T>({ path }: Call, { status, text }: Reply, expected: number): T {
  if (status !== expected) assert.fail(`${path} answered ${status}: ${text.slice(0, 500)}`);
  return text.startsWith("{") ? JSON.parse(text) : (text as T);
}

export function withKey({ key }: { key: string }, call: Call): Call {
  return { ...call, headers: { ...call.headers, authorization: `Bearer ${key}` } };
}

/** A request with a key, and with `json` as its body if there is any. */
export function keyed(holder: { key: string }, method: string, path: string, json?: object): Call {
  return withKey(holder, { ...(json ? post(path, json) : { path }), method });
}

export function move({ token }: { token: string }, text: string): Call {
  return post("/api/moves", { token, move: text });
}
