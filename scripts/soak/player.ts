// One connection to the site, and the counts that all of them keep together.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import { type Call, Connection, post, type Reply } from "../lib/client.ts";
import type { Server } from "./server.ts";

export class Counts {
  requests = 0;
  serverErrors = 0;
  /** Requests that a kill cut off, and that were sent again. */
  resent = 0;
  /** Those that were seen through, by their name. */
  visits: Record<string, number> = {};
  /** Visits that began before a kill and were seen through after it. */
  visitsAcrossKills = 0;
  faults: string[] = [];
}

/** A reply that the player did not expect is thrown as an error. */
export class Player {
  readonly #connection = new Connection();
  readonly #server: Server;
  readonly #counts: Counts;

  constructor(server: Server, counts: Counts) {
    this.#server = server;
    this.#counts = counts;
  }

  async ask<T>(call: Call, status = 200): Promise<T> {
    return bodyOf(call, await this.#send(call), status);
  }

  /**
   * For a write that can't be made twice. If a kill cut it off after it was stored, sending it again
   * is refused with the code `ifDone`, and this gives nothing.
   */
  async askOnce<T>(call: Call, status: number, ifDone: string): Promise<T | undefined> {
    const reply = await this.#send(call);
    if (reply.wasResent && reply.text.includes(`"code":"${ifDone}"`)) return undefined;
    return bodyOf(call, reply, status);
  }

  async isRefused(call: Call, status: number, code: string): Promise<void> {
    assert.equal((await this.ask<{ code: string }>(call, status)).code, code);
  }

  start<View>(puzzle: object): Promise<View> {
    return this.ask(post("/api/games", puzzle));
  }

  move<View extends { token: string }>(view: View, text: string): Promise<View> {
    return this.ask(move(view, text));
  }

  /** Tries again only after a kill. Any other lost request is a fault. */
  async #send(call: Call): Promise<Reply & { wasResent: boolean }> {
    // Each request stands for another visitor, or the rate limits would refuse most saves.
    const address = `10.${randomInt(256)}.${randomInt(256)}.${randomInt(256)}`;
    const headers = { ...call.headers, "cf-connecting-ip": address };
    for (let wasResent = false; ; wasResent = true) {
      const port = this.#server.port;
      try {
        const reply = await this.#connection.send(await port, { ...call, headers });
        this.#counts.requests++;
        if (reply.status >= 500) this.#counts.serverErrors++;
        return { ...reply, wasResent };
      } catch (error) {
        if (port === this.#server.port) throw error;
        this.#counts.resent++;
      }
    }
  }
}

/** JSON is parsed, and anything else is left as text. */
function bodyOf<T>({ path }: Call, { status, text }: Reply, expected: number): T {
  if (status !== expected) assert.fail(`${path} answered ${status}: ${text.slice(0, 500)}`);
  return text.startsWith("{") ? JSON.parse(text) : (text as T);
}

export function withKey({ key }: { key: string }, call: Call): Call {
  return { ...call, headers: { ...call.headers, authorization: `Bearer ${key}` } };
}

export function move({ token }: { token: string }, text: string): Call {
  return post("/api/moves", { token, move: text });
}
