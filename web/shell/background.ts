import { handIn } from "../clubs/queue.ts";
import type { Puzzle } from "../lib/puzzle.ts";
import { sendUnsent } from "../play/outbox.ts";

/** Sends the moves that wait, and hands in any game that they finish. */
export function catchUp(showing: Puzzle | undefined, landed?: () => void): void {
  sendUnsent(showing, () => {
    landed?.();
    handIn();
  });
}
