// Plays the word game, and checks each reply against rules written here.
import assert from "node:assert/strict";
import { post } from "../lib/client.ts";
import { oneIn, pick } from "./chance.ts";
import { move, type Player } from "./player.ts";
import { fold, type Pool, THEMES } from "./pool.ts";

const GUESSES = 6;

interface View {
  token: string;
  status: string;
  left: number;
  rows: { guess: string; marks: string[] }[];
  answer?: string;
}

/** Gives the answer. */
export async function playWord(player: Player, puzzle: object, pool: Pool): Promise<string[]> {
  let view = await player.start<View>({ game: "word", ...puzzle });
  // A token can be played twice, so giving up tells the answer and leaves the game to be played.
  const { answer = "" } = await player.move(view, "give_up");
  assert(pool.words.has(answer), `"${answer}" is not in the pool`);

  const rows: View["rows"] = [];
  while (view.status === "playing") {
    assert.equal(view.answer, undefined);
    if (oneIn(20)) await player.isRefused(move(view, "abc"), 422, "wrong_length");
    const guess = oneIn(5) ? answer : pick(pool.guesses.get(answer.length) ?? []);
    view = await player.move(view, guess);
    rows.push({ guess, marks: marks(fold(guess), fold(answer)) });
    assert.deepEqual(view.rows.map(folded), rows.map(folded));
    assert.equal(view.left, GUESSES - rows.length);
    const isRight = fold(guess) === fold(answer);
    assert.equal(view.status, isRight ? "won" : view.left === 0 ? "lost" : "playing");
  }
  assert.equal(view.answer, answer);
  if (oneIn(10)) await player.isRefused(move(view, answer), 409, "game_over");
  if (pool.guesses === THEMES.guesses && oneIn(10)) await checkReview(player, view, answer);
  return [answer];
}

function folded({ guess, marks }: View["rows"][number]): View["rows"][number] {
  return { guess: fold(guess), marks };
}

async function checkReview(player: Player, { token, rows }: View, answer: string): Promise<void> {
  type Review = { rows: { dictionary_left: number }[] };
  const review = await player.ask<Review>(post("/api/reviews", { token }));
  let left = THEMES.guesses.get(answer.length) ?? [];
  for (const [turn, row] of rows.entries()) {
    assert.equal(review.rows[turn]?.dictionary_left, left.length);
    left = left.filter((word) =>
      row.marks.every((mark, at) => mark === markAt(row.guess, word, at)),
    );
  }
}

function marks(guess: string, answer: string): string[] {
  return [...guess].map((_, place) => markAt(guess, answer, place));
}

/** A letter is present if the answer has more misplaced copies than the guess has used up. */
function markAt(guess: string, answer: string, place: number): string {
  const letter = guess[place];
  if (answer[place] === letter) return "correct";
  let spare = 0;
  for (let other = 0; other < answer.length; other++) {
    if (guess[other] === answer[other]) continue;
    if (answer[other] === letter) spare++;
    if (guess[other] === letter && other < place) spare--;
  }
  return spare > 0 ? "present" : "absent";
}
