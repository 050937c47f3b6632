import * as t from "#text/quiz.ts";
import type { Description } from "../description.ts";

export const quiz: Description = {
  path: "/quiz",
  title: t.quiz,
  pitch: t.matchEachCardToItsAnswer,
  inAddress: ({ rounds }) => ({ rounds: rounds === "all" ? "all" : rounds === "20" ? 20 : 10 }),
  asksQuestions: true,
};
