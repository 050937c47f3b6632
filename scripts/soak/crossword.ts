// Plays a crossword, and checks each reply against rules written here.
import assert from "node:assert/strict";
import { oneIn, pick } from "./chance.ts";
import type { Player } from "./player.ts";

interface View {
  token: string;
  status: string;
  entries: { id: string; length: number; clue: string; solved: boolean; answer?: string }[];
  last?: { id: string; correct: boolean };
}

/** `pool` holds every word that the puzzle may deal. */
export async function playCrossword(player: Player, puzzle: object, pool: string[]): Promise<void> {
  let view = await player.start<View>({ game: "crossword", ...puzzle });
  const { entries } = await player.move(view, "give_up");
  for (const { answer = "" } of entries)
    assert(pool.includes(answer), `"${answer}" is not in the pool`);

  while (view.status === "playing") {
    assert(view.entries.every(({ answer, clue }, n) => !answer && clue === entries[n]?.clue));
    const { id, length, answer } = pick(entries.filter((_, n) => !view.entries[n]?.solved));
    if (oneIn(8)) {
      view = await player.move(view, `hint:${id}`);
      continue;
    }
    const correct = !oneIn(4);
    view = await player.move(view, `${id}:${correct ? answer : "z".repeat(length)}`);
    assert.deepEqual(view.last, { id, correct });
    assert.equal(view.entries.find((entry) => entry.id === id)?.solved, correct);
  }
  assert.equal(view.status, "won");
}
