// Changing the key to a deck or a club. The new key is stored before it is sent, so that a lost reply
// can't lock its owner out.
import type { Failure } from "../api/client.ts";
import { randomHex } from "../api/hex.ts";
import { call } from "../api/keyed.ts";
import { makingRoom } from "./saved-games.ts";
import { slot } from "./storage.ts";

export interface KeyChange {
  /** Makes a new key, or sends again one whose reply never came. */
  make(): Promise<void>;
  /** Finishes any change that was cut off, if the site can be reached. */
  resume(): Promise<void>;
}

/** `owned` is a path such as `decks/ID`. */
export function keyChange(owned: string, old: string, keep: (key: string) => unknown): KeyChange {
  const next = slot<string>(`next-key:${owned}`, (key) => key.length === 64);

  async function make(): Promise<void> {
    const key = next.read() ?? randomHex(32);
    makingRoom(() => next.write(key));
    const send = (bearer: string) => call("PUT", `${owned}/key`, bearer, { key });
    try {
      await send(old).catch((failure: Failure) => {
        if (failure.code !== "wrong_key") throw failure;
        // An earlier try may have arrived.
        return send(key);
      });
    } catch (failure) {
      if ((failure as Failure).code === "wrong_key") next.remove();
      throw failure;
    }
    keep(key);
    next.remove();
  }

  async function resume(): Promise<void> {
    if (next.read()) await make().catch(() => {});
  }

  return { make, resume };
}
