// Sends the moves that were left waiting on other puzzles.
import { DETAILS } from "../games/details.ts";
import { keyOf, type Puzzle } from "../store/puzzle.ts";
import { unsentSlot } from "../store/saved-games.ts";
import { slotNames } from "../store/storage.ts";
import { Play } from "./play.ts";

/** `landed` is called for each reply. A refused move waits for the player to come back and see it. */
export function sendUnsent(showing: Puzzle | undefined, landed: () => void): void {
  for (const name of slotNames("unsent:")) {
    const marker = unsentSlot(name.slice("unsent:".length));
    const puzzle = marker.read();
    if (!puzzle || (showing && keyOf(puzzle) === keyOf(showing))) continue;
    marker.remove();
    const play = new Play(puzzle);
    if (play.pending.length === 0) continue;
    play.open(DETAILS[puzzle.game].habits ?? {}, { changed() {}, refused() {} });
    play.close(landed);
    addEventListener("online", () => play.retry());
  }
}
