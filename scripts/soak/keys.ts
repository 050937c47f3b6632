// An owner changes the key to a deck or a club. Every later visit and check uses the new one.
import { randomBytes } from "node:crypto";
import { keyed, type Player } from "./player.ts";

/** `owned` is a path such as `/api/decks/ID`. */
export async function changeKey(player: Player, owned: string, owner: { key: string }) {
  const next = { key: randomBytes(32).toString("hex") };
  const change = keyed(owner, "PUT", `${owned}/key`, next);
  await player.askOnce(change, 204, "wrong_key");
  await player.isRefused(change, 403, "wrong_key");
  owner.key = next.key;
}
