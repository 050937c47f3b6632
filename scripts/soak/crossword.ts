// Plays a crossword, and checks each reply against rules written here.
import assert from "node:assert/strict";
import { post } from "../lib/client.ts";
import { oneIn, pick } from "./chance.ts";
import type { Player } from "./player.ts";
import type { Pool } from "./pool.ts";

interface View {
  token: string;
  status: string;
  entries: { id: string; length: number; clue: string; solved: boolean; answer?: string }[];
  last?: { id: string; correct: boolean };
}

/** Gives the answers. */
export async function playCrossword(player: Player, puzzle: object, pool: Pool): Promise<string> {
  let view = await player.start<View>({ game: "crossword", ...puzzle });
  const { entries } = await player.move(view, "give_up");
  for (const { answer = "" } of entries)
    assert(pool.words.has(answer), `"${answer}" is not in the pool`);
  const { token } = view;

  while (view.status === "playing") {
    assert(view.entries.every(({ answer, clue }, n) => !answer && clue === entries[n]?.clue));
    const { id, length, answer } = pick(entries.filter((_, n) => !view.entries[n]?.solved));
    if (oneIn(8)) {
      view = await player.move(view, `hint:${id}`);
      continue;
    }
    const correct = !oneIn(4);
    view = await player.move(
      view,
      `${id}:${correct ? answer : pool.letters.slice(-1).repeat(length)}`,
    );
    assert.deepEqual(view.last, { id, correct });
    assert.equal(view.entries.find((entry) => entry.id === id)?.solved, correct);
  }
  assert.equal(view.status, "won");

  // An earlier token stays good, and a move may have many parts.
  const move = entries.map(({ id, answer }) => `${id}:${answer}`).join();
  const again = await player.ask<View>(post("/api/moves", { token, move }));
  assert.equal(again.status, "won");
  return move;
}
