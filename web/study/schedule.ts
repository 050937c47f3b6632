// When a question comes back, by FSRS-6 with its published weights.
import { FSRS6_DEFAULT_WEIGHTS, FSRS6Model } from "ts-fsrs/models/fsrs-6";
import { addDays, today } from "../i18n/dates.ts";
import type { Memory } from "../store/study.ts";

/** FSRS's ratings. */
const RATINGS = { missed: 1, shaky: 2, known: 3 } as const;
export type Grade = keyof typeof RATINGS;
export type Standing = "weak" | "due" | "new" | "learned";

/** A question is due when the chance of recalling it has fallen to this. */
const RETENTION = 0.9;
export const ROUND_SIZE = 20;

const model = FSRS6Model.create({
  config: { weights: [...FSRS6_DEFAULT_WEIGHTS], enableShortTerm: true, numRelearningSteps: 1 },
});

export function reviewed(memory: Memory | undefined, grade: Grade, at: number): Memory {
  const { stability, difficulty } = model.step({
    memoryState: memory ?? null,
    rating: RATINGS[grade],
    elapsedDays: memory ? daysSince(memory, at) : 0,
  });
  return { stability, difficulty, at, isWeak: grade === "missed" };
}

export function dueDate(memory: Memory): string {
  return addDays(today(memory.at), memory.isWeak ? 0 : model.nextInterval(memory, RETENTION));
}

export function standingOf(memory: Memory | undefined, now: number): Standing {
  if (!memory) return "new";
  if (memory.isWeak) return "weak";
  return daysSince(memory, now) >= model.nextInterval(memory, RETENTION) ? "due" : "learned";
}

/**
 * The next few to ask: the weak, then the due with the likeliest forgotten first, then the new in
 * the deck's order. When none of those is left, it is practice on the least secure of the rest.
 */
export function nextRound<Q extends { memory?: Memory }>(questions: Q[], now: number): Q[] {
  const order: Standing[] = ["weak", "due", "new", "learned"];
  const ranked = questions.map((question) => {
    const { memory } = question;
    // As of tomorrow, since all that was answered today is equally fresh.
    const recall = memory ? model.forgettingCurve(memory, daysSince(memory, now) + 1) : 0;
    return { question, rank: order.indexOf(standingOf(memory, now)), recall };
  });
  const waiting = ranked.filter(({ rank }) => order[rank] !== "learned");
  return (waiting.length > 0 ? waiting : ranked)
    .sort((a, b) => a.rank - b.rank || a.recall - b.recall)
    .slice(0, ROUND_SIZE)
    .map(({ question }) => question);
}

/** By the learner's calendar, so that last night's card is due this morning. */
function daysSince({ at }: Memory, now: number): number {
  const midnight = (time: number) => new Date(time).setHours(0, 0, 0, 0);
  return Math.max(0, Math.round((midnight(now) - midnight(at)) / 86_400_000));
}
