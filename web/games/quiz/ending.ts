// The quiz's end screen: every card with its points, and the missed ones as flash cards.
import * as t from "#text/quiz.ts";
import type { Ending } from "../../shell/screen.ts";
import { h } from "../../ui/dom.ts";
import { flashCards } from "../../ui/flash-cards.ts";
import { LOST } from "../registry.ts";
import type { Round, SavedQuiz } from "./habits.ts";

export const DELAYED = t.theConnectionCostYou;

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
  const score = view.timed ? t.pointCount(view.score) : `${view.score}/${view.rounds}`;
  const tally = view.interrupted
    ? t.rightOfTheThatYou(right, rounds.length)
    : isWhole
      ? t.ofRight(right, view.rounds)
      : t.ofRightYouGave(right, view.rounds, rounds.length);
  return {
    banner: view.interrupted
      ? t.theDecksCardsWere
      : happy
        ? t.congratulationsWellPlayed
        : t.betterLuckNextTime,
    happy,
    reveal: [
      h("p", { class: "answer" }, score.replace("-", "−")),
      h("p", { class: "clue" }, tally),
    ],
    again: t.playAnother,
    more: h(
      "div",
      { class: "recap" },
      missed.length > 0 && flashCards(missed),
      rounds.length > 0 && h("h3", {}, t.everyCard),
      h("ol", {}, ...rounds.map(line)),
    ),
  };
}
