// The quiz's end screen: every card with its points, and the missed ones as flash cards.
import type { QuizView } from "../../api/types.ts";
import { h } from "../../lib/dom.ts";
import { flashCards } from "../../lib/flash-cards.ts";
import { LOST } from "../../lib/games.ts";
import type { Ending } from "../../shell/screen.ts";
import type { Saved } from "../../store/saved-games.ts";

interface Round {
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

export const DELAYED = "The connection cost you points.";

export function signed(points: number): string {
  return points > 0 ? `+${points}` : `${points}`.replace("-", "−");
}

export function quizEnding({ view, notes }: SavedQuiz): Ending {
  const rounds = notes?.rounds ?? [];
  const missed = rounds.filter((round) => !round.correct);
  const right = rounds.length - missed.length;
  const isWhole = view.outcome !== LOST && !view.interrupted;
  const happy = isWhole && (view.timed ? view.score > 0 : right * 2 >= view.rounds);
  const line = ({ prompt, answer, correct, points, delayed }: Round) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("b", { dir: "auto" }, view.reverse ? prompt : answer),
        h("span", { class: "quiet", dir: "auto" }, view.reverse ? answer : prompt),
        delayed && h("small", {}, DELAYED),
      ),
      h("span", { class: "points", "data-mark": correct ? "correct" : "absent" }, signed(points)),
    );
  const score = view.timed
    ? `${view.score} ${Math.abs(view.score) === 1 ? "point" : "points"}`
    : "Untimed";
  const tally = view.interrupted
    ? `${right} right of the ${rounds.length} that you answered. This quiz counts for nothing.`
    : `${right} of ${view.rounds} right${isWhole ? "" : `: you gave up after ${rounds.length}`}`;
  return {
    banner: view.interrupted
      ? "The deck’s cards were replaced."
      : happy
        ? "Congratulations, well played!"
        : "Better luck next time.",
    happy,
    reveal: [
      h("p", { class: "answer" }, score.replace("-", "−")),
      h("p", { class: "clue" }, tally),
    ],
    again: "Play another",
    more: h(
      "div",
      { class: "recap" },
      missed.length > 0 && flashCards(missed),
      rounds.length > 0 && h("h3", {}, "Every card"),
      h("ol", {}, ...rounds.map(line)),
    ),
  };
}
