import { QUIZ_SECONDS } from "../../api/limits.ts";
import { scoreValues } from "../../api/score.ts";
import type { QuizView } from "../../api/types.ts";
import type { Habits, Move, Saved } from "../../store/saved-games.ts";
import { LOST } from "../registry.ts";

export interface Round {
  prompt: string;
  answer: string;
  correct: boolean;
  points: number;
  /** Whether the answer arrived so late that it scored less than the clock had shown. */
  delayed?: boolean;
}

export interface Notes {
  /** When the open question appears, by the player's clock. */
  shownAt: number;
  rounds: Round[];
}

export type SavedQuiz = Saved<QuizView, Notes>;

export type LastRound = NonNullable<QuizView["last"]>;

/** The pause on each answer and the round trip must both fit in the Worker's 3 s allowance. */
const PAUSE_MS = { right: 900, wrong: 1600, shortest: 500, withRoundTrip: 2600 };

export const habits: Habits<SavedQuiz> = {
  startsItself: true,
  notes,
  fact: (view) => `${scoreValues(view.share_message).right}/${view.rounds}`,
  variant: ({ timed, reverse, rounds }) => `${timed ? "" : "u"}${reverse ? "r" : ""}${rounds}`,
};

function notes(view: QuizView, before?: SavedQuiz, move?: Move): Notes {
  const [now, last, prompt] = [Date.now(), lastAnswered(view), before?.view.question?.prompt];
  const rounds = before?.notes?.rounds ?? [];
  if (!last || !prompt || !move) return { shownAt: now, rounds };
  const room = Math.max(PAUSE_MS.shortest, PAUSE_MS.withRoundTrip - (now - move.at));
  const pause = Math.min(room, last.correct ? PAUSE_MS.right : PAUSE_MS.wrong);
  return {
    shownAt: now + pause,
    rounds: [...rounds, { prompt, ...last, delayed: view.timed && wasDelayed(last, move) }],
  };
}

/** Whether an answer scored worse than it would have with the number that the player saw. */
function wasDelayed(
  { correct, timeout, points }: LastRound,
  { move, elapsed_ms = 0 }: Move,
): boolean {
  const seen = QUIZ_SECONDS - Math.floor(elapsed_ms / 1000);
  return move !== "timeout" && seen > 0 && (timeout || (correct && points < seen));
}

/** A card that was given up on is not a round played: it may never have been shown. */
export function lastAnswered({ last, outcome }: QuizView): QuizView["last"] {
  return outcome === LOST ? undefined : last;
}
