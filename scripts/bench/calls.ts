// The requests that more than one benchmark sends.
import { type Call, post } from "../lib/client.ts";
import { TODAY, type Worker } from "./workerd.ts";

export function daily(game: string, date = TODAY): Call {
  // Groups has one daily a date, on the featured theme.
  return post("/api/games", { game, theme: game === "groups" ? undefined : "mixed", date });
}

/** The request for the last of `moves`, once the others have been played. */
export async function lastMove(worker: Worker, start: Call, moves: string[]): Promise<Call> {
  let call = start;
  for (const move of moves) {
    call = post("/api/moves", { token: (await worker.json(call)).token, move });
  }
  return call;
}

/** A third guess. No theme has these words, so the game is never over. */
export function wordMove(worker: Worker): Promise<Call> {
  return lastMove(worker, daily("word"), ["soare", "unlit", "pygmy"]);
}

/** A third move of each game. */
export async function movesOn(worker: Worker) {
  return {
    "Word-game move": await wordMove(worker),
    "Groups move": await lastMove(worker, daily("groups"), ["0,1,2,3", "4,5,6,7", "8,9,10,11"]),
    "Hangman move": await lastMove(worker, daily("hangman"), ["e", "a", "t"]),
    "Quiz move": await lastMove(worker, daily("quiz"), ["0", "1", "2"]),
  };
}

export function saveDeck(file: string): Call {
  return { path: "/api/decks?name=Bench", body: file };
}

/** `count` of the items, evenly spaced. */
export function spread<T>(items: T[], count: number): T[] {
  const at = (place: number) => items[Math.floor((place * items.length) / count)] as T;
  return Array.from({ length: count }, (_, place) => at(place));
}
