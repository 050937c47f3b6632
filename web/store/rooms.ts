// This browser's keys to live rounds.
import { makingRoom } from "./saved-games.ts";
import { sharedSlot, slot } from "./storage.ts";

export interface Pass {
  code: string;
  /** A host's key, or a player's seat. */
  key: string;
  /** The deck's for a host, and their own for a player. */
  name?: string;
  /** When it was last used. */
  at: number;
}

/** A room lasts a day from its last use by anyone, which this browser may not have seen. */
const KEPT_MS = 2 * 86_400_000;

function passes(name: string, place: typeof slot) {
  const stored = place<Pass[]>(name, (all) => all.every(({ code, key }) => code && key));
  /** Newest first. */
  const all = () => (stored.read() ?? []).filter(({ at }) => Date.now() - at < KEPT_MS);
  const others = (code: string) => all().filter((pass) => pass.code !== code);
  return {
    all,
    find: (code: string) => all().find((pass) => pass.code === code),
    keep(pass: Omit<Pass, "at">): void {
      makingRoom(() => stored.write([{ ...pass, at: Date.now() }, ...others(pass.code)]));
    },
    forget: (code: string) => stored.write(others(code)),
  };
}

export const hostedRooms = passes("rooms", sharedSlot);
export const seats = passes("seats", slot);
