// The review at its slowest. Its work grows with the words still possible at each guess, so the
// worst game plays the guess that rules out the fewest, six times over.
import { type Call, post } from "../lib/client.ts";
import { CARDS, DICTIONARY, ofLength } from "../lib/words.ts";
import { lastMove, saveDeck, spread } from "./calls.ts";
import { coldCpu, warmCpu } from "./cpu.ts";
import { type Figure, ms } from "./figure.ts";
import { type Worker, withWorker } from "./workerd.ts";

const TARGET_MS = 5;
const FREE_PLAN_MS = 10;

export function measureReviews(): Promise<Figure[]> {
  return withWorker("daydeck", async (worker) => {
    const figures = [];
    for (const length of [4, 5, 6, 7, 8]) {
      figures.push(await figure(worker, `Mixed, ${length} letters`, onMixed(length), TARGET_MS));
    }
    for (const length of [5, 8]) {
      const [challenge, deck] = [await onChallenge(worker, length), await onDeck(worker, length)];
      figures.push(await figure(worker, `Challenge, ${length} letters`, challenge, FREE_PLAN_MS));
      figures.push(await figure(worker, `10,000 cards, ${length} letters`, deck, FREE_PLAN_MS));
    }
    return figures;
  });
}

interface WorstGame {
  /** The body that starts it, but for the round. */
  start: object;
  guess: string;
}

function onMixed(length: number): WorstGame {
  const pool = ofLength([...new Set(CARDS.map(([word]) => word))], length);
  return { start: { theme: "mixed", seed: "bench", length }, guess: weakestGuess(pool, length) };
}

/** Any word of the dictionary could be the answer, and one from outside it costs a little more. */
async function onChallenge(worker: Worker, length: number): Promise<WorstGame> {
  const guess = weakestGuess(spread(ofLength(DICTIONARY, length), 1000), length);
  const word = [..."qxjz"].find((letter) => !guess.includes(letter))?.repeat(length);
  return { start: await worker.json(post("/api/challenges", { game: "word", word })), guess };
}

/** A deck takes any letters as a guess. */
async function onDeck(worker: Worker, length: number): Promise<WorstGame> {
  const words = spread(ofLength(DICTIONARY, length), 10_000);
  const file = words.map((word, number) => `${word}\tThe clue to card ${number}\n`).join("");
  const { id } = await worker.json<{ id: string }>(saveDeck(file));
  return { start: { theme: id, seed: "bench" }, guess: "q".repeat(length) };
}

/** The word of the dictionary that shares no letter with the most words of `pool`. */
function weakestGuess(pool: string[], length: number): string {
  const sets = pool.map(letterSet);
  let weakest = { guess: "", left: -1 };
  for (const guess of ofLength(DICTIONARY, length)) {
    const guessed = letterSet(guess);
    const left = sets.reduce((count, set) => count + Number((set & guessed) === 0), 0);
    if (left > weakest.left) weakest = { guess, left };
  }
  return weakest.guess;
}

function letterSet(word: string): number {
  return [...word].reduce((set, letter) => set | (1 << (letter.charCodeAt(0) - 97)), 0);
}

/** Plays round after round until the answer has none of the guess's letters. */
async function reviewOf(worker: Worker, { start, guess }: WorstGame): Promise<Call> {
  for (let round = 0; round < 1000; round++) {
    const begin = post("/api/games", { game: "word", hard: true, round, ...start });
    const peek = await worker.json<{ answer: string }>(await lastMove(worker, begin, ["give_up"]));
    if ((letterSet(peek.answer) & letterSet(guess)) !== 0) continue;
    const { token } = await worker.json(await lastMove(worker, begin, Array(6).fill(guess)));
    return post("/api/reviews", { token });
  }
  throw new Error(`Every answer shares a letter with "${guess}".`);
}

async function figure(worker: Worker, name: string, game: WorstGame, most?: number) {
  const call = await reviewOf(worker, game);
  const { rows } = await worker.json<{ rows: { left: number }[] }>(call);
  const [[warm], cold] = [await warmCpu(worker, call), await coldCpu(call)];
  return {
    name: `${name}: ${game.guess} leaves ${rows[1]?.left} of ${rows[0]?.left}`,
    value: `${ms(warm)} warm, ${ms(cold)} cold`,
    target: most ? { text: `at most ${most} ms`, met: Math.max(warm, cold) <= most } : undefined,
  };
}
