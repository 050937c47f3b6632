// Plays the quiz, and checks each verdict against the cards themselves.
import assert from "node:assert/strict";
import { post } from "../lib/client.ts";
import { oneIn, pick } from "./chance.ts";
import type { Player } from "./player.ts";
import type { Pool } from "./pool.ts";

const ROUNDS = 10;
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

/** Gives the prompts that were asked. */
export async function playQuiz(player: Player, puzzle: { reverse?: boolean }, pool: Pool) {
  const answers = puzzle.reverse ? pool.reversed : pool.answers;
  let before = Date.now();
  let view = await player.start<View>({ game: "quiz", timed: oneIn(2), ...puzzle });
  const prompts = new Set<string>();
  let score = 0;
  for (let round = 1; round <= ROUNDS; round++) {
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
    score += last.points;
    assert.equal(view.score, score);
    assert.equal(view.status, round < ROUNDS ? "playing" : "finished");
  }
  assert.equal(prompts.size, ROUNDS);
  return [...prompts].join("\n");
}
