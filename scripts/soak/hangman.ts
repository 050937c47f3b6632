// Plays hangman, and checks each reply against rules written here.
import assert from "node:assert/strict";
import { oneIn, pick } from "./chance.ts";
import { move, type Player } from "./player.ts";
import { fold, type Pool } from "./pool.ts";

const LIVES = 6;

interface View {
  token: string;
  status: string;
  shown: string;
  tried: string[];
  left: number;
  answer?: string;
}

/** Gives the answer. */
export async function playHangman(player: Player, puzzle: object, pool: Pool): Promise<string[]> {
  let view = await player.start<View>({ game: "hangman", ...puzzle });
  const { answer = "" } = await player.move(view, "give_up");
  assert(pool.words.has(answer), `"${answer}" is not in the pool`);

  const keys = fold(answer);
  const tried: string[] = [];
  while (view.status === "playing") {
    assert.equal(view.answer, undefined);
    const letter = pick([...(oneIn(2) ? keys : pool.letters)].filter((l) => !tried.includes(l)));
    view = await player.move(view, letter);
    tried.push(letter);
    const shown = [...answer].map((l) => (tried.includes(fold(l)) ? l : "_")).join("");
    const left = LIVES - tried.filter((l) => !keys.includes(l)).length;
    const status = shown === answer ? "won" : left === 0 ? "lost" : "playing";
    assert.deepEqual(
      [view.shown, view.tried, view.left, view.status],
      [shown, tried, left, status],
    );
    if (status === "playing" && oneIn(20)) {
      await player.isRefused(move(view, letter), 422, "already_tried");
    }
  }
  assert.equal(view.answer, answer);
  return [answer];
}
