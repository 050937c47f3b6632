import { handIn } from "../clubs/queue.ts";
import { sendUnsent } from "../shell/outbox.ts";
import type { Puzzle } from "../store/puzzle.ts";

/** Sends the moves that wait, and hands in any game that they finish. */
export function catchUp(showing: Puzzle | undefined, landed?: () => void): void {
  sendUnsent(showing, () => {
    landed?.();
    handIn();
  });
}
