// Sends the moves that were left waiting on other puzzles.
import type { GameId } from "../api/types.ts";
import { habits as crossword } from "../games/crossword/habits.ts";
import { habits as hangman } from "../games/hangman/habits.ts";
import { habits as quiz } from "../games/quiz/habits.ts";
import { habits as word } from "../games/word/habits.ts";
import { keyOf, type Puzzle } from "../lib/puzzle.ts";
import { type Saved, unsentSlot } from "../store/saved-games.ts";
import { slotNames } from "../store/storage.ts";
import { type Habits, Play } from "./play.ts";

const HABITS: Record<GameId, Habits<Saved>> = { word, hangman, quiz, crossword };

/** `landed` is called for each reply. A refused move waits for the player to come back and see it. */
export function sendUnsent(showing: Puzzle | undefined, landed: () => void): void {
  for (const name of slotNames("unsent:")) {
    const marker = unsentSlot(name.slice("unsent:".length));
    const puzzle = marker.read();
    if (!puzzle || (showing && keyOf(puzzle) === keyOf(showing))) continue;
    marker.remove();
    const play = new Play(puzzle);
    if (play.pending.length === 0) continue;
    play.open(HABITS[puzzle.game], { changed() {}, refused() {} });
    play.close(landed);
    addEventListener("online", () => play.retry());
  }
}
