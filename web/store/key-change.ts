// Changing the key to a deck or a club. The new key is stored before it is sent, so that a lost reply
// can't lock its owner out.
import type { Failure } from "../api/client.ts";
import { randomHex } from "../api/hex.ts";
import { call } from "../api/keyed.ts";
import { nextKey, noteNewKey } from "./new-keys.ts";
import { makingRoom } from "./saved-games.ts";

export interface KeyChange {
  /** Makes a new key, or sends again one whose reply never came. */
  make(): Promise<void>;
  /** Whether a change was cut off, so that the old key may or may not work. */
  isInDoubt(): boolean;
  /** Finishes such a change, if the site can be reached. True if it did. */
  resume(): Promise<boolean>;
}

export function keyChange(
  area: "decks" | "clubs",
  { id, key: old }: { id: string; key: string },
  keep: (key: string) => unknown,
): KeyChange {
  const next = nextKey(id);
  const isInDoubt = () => !!next.read();

  async function make(): Promise<void> {
    const [isRepeat, key] = [isInDoubt(), next.read() ?? randomHex(32)];
    makingRoom(() => next.write(key));
    const send = (bearer: string) => call("PUT", `${area}/${id}/key`, bearer, { key });
    try {
      await send(old).catch((failure: Failure) => {
        if (!isRepeat || failure.code !== "wrong_key") throw failure;
        // An earlier try may have arrived.
        return send(key);
      });
    } catch (failure) {
      const { code } = failure as Failure;
      if (isRepeat ? code === "wrong_key" : code) next.remove();
      throw failure;
    }
    makingRoom(() => noteNewKey(id, old, key));
    keep(key);
    next.remove();
  }

  async function resume(): Promise<boolean> {
    if (!isInDoubt()) return false;
    return make().then(
      () => true,
      () => false,
    );
  }

  return { make, isInDoubt, resume };
}
