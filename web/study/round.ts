// One sitting: a few questions, each asked until it is answered.
import type { Grade } from "./schedule.ts";

/** How many others come before a missed question is asked again. */
const GAP = 3;

export class Round<Question> {
  readonly size: number;
  readonly missed = new Set<Question>();
  #waiting: Question[];

  constructor(questions: Question[]) {
    this.size = questions.length;
    this.#waiting = [...questions];
  }

  /** Undefined once the round is over. */
  get current(): Question | undefined {
    return this.#waiting[0];
  }

  get done(): number {
    return this.size - this.#waiting.length;
  }

  answer(grade: Grade): void {
    const question = this.#waiting.shift();
    if (!question || grade !== "missed") return;
    this.missed.add(question);
    this.#waiting.splice(GAP, 0, question);
  }
}
