// Plays the quiz, and checks each verdict against the cards themselves.
import assert from "node:assert/strict";
import { post } from "../lib/client.ts";
import { oneIn, pick } from "./chance.ts";
import type { Player } from "./player.ts";
import type { Pool } from "./pool.ts";

export const ROUNDS = 10;
const SECONDS = 10;
/** How much older than the page says the Worker lets a question be. */
const ALLOWANCE_MS = 3000;

interface View {
  token: string;
  timed: boolean;
  status: string;
  score: number;
  question?: { prompt: string; options: string[] };
  last?: { correct: boolean; timeout: boolean; answer: string; points: number };
}

interface Taken {
  token: string;
  score: number;
  /** The right ones, in order. */
  answers: string[];
  /** The prompts that were not answered rightly. */
  missed: string[];
}

type Puzzle = { reverse?: boolean };

/** Gives the answers. */
export async function playQuiz(player: Player, puzzle: Puzzle, pool: Pool): Promise<string[]> {
  return (await takeQuiz(player, puzzle, pool, ROUNDS)).answers;
}

export async function takeQuiz(
  player: Player,
  puzzle: Puzzle,
  pool: Pool,
  rounds: number,
): Promise<Taken> {
  const answers = puzzle.reverse ? pool.reversed : pool.answers;
  let before = Date.now();
  let view = await player.start<View>({ game: "quiz", timed: oneIn(2), ...puzzle });
  const prompts = new Set<string>();
  const [asked, missed]: [string[], string[]] = [[], []];
  let score = 0;
  for (let round = 1; round <= rounds; round++) {
    const { prompt, options } = view.question ?? assert.fail("No question is open");
    const [answer, another] = options.filter((option) => answers.get(prompt)?.includes(option));
    assert(
      answer && !another && new Set(options).size === 4,
      `Bad options for "${prompt}": ${options}`,
    );
    prompts.add(prompt);

    const choice = oneIn(2) ? answer : pick(options);
    const sent = Date.now();
    const body = { token: view.token, move: String(options.indexOf(choice)), elapsed_ms: 0 };
    view = await player.ask(post("/api/moves", body));
    const last = view.last ?? assert.fail("No verdict was given");
    assert.equal(last.answer, answer);

    // A restart can hold a move up for long enough to cost points, or the question.
    const mostLost = Math.max(0, Math.floor((Date.now() - before - ALLOWANCE_MS) / 1000));
    before = sent;
    if (last.timeout) {
      assert(view.timed && mostLost >= SECONDS && last.points === -SECONDS, "A false timeout");
    } else {
      assert.equal(last.correct, choice === answer);
      const lost = SECONDS - (last.correct ? last.points : -last.points);
      if (view.timed) assert(lost >= 0 && lost <= mostLost, `${last.points} points are wrong`);
      else assert.equal(last.points, Number(last.correct));
    }
    asked.push(answer);
    if (!last.correct) missed.push(prompt);
    score += last.points;
    assert.equal(view.score, score);
    assert.equal(view.status, round < rounds ? "playing" : "finished");
  }
  assert.equal(prompts.size, rounds);
  return { token: view.token, score, answers: asked, missed };
}
