import "./help.css";
import * as t from "#text/today.ts";
import type { Mark } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import type { Here } from "../shell/here.ts";
import { DAYS_FOR_A_SKIP, MOST_SKIPS } from "../store/streak.ts";
import { openDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";

const paragraph = (text: string) => h("p", {}, text);
const example = (letter: string, mark: Mark, meaning: string) =>
  h("p", { class: "example" }, h("span", { "data-mark": mark }, letter), meaning);

export function open({ puzzle: { game } }: Here): void {
  openDialog(
    t.howToPlay(GAMES[game].title),
    ...DETAILS[game].help.map(paragraph),
    ...(DETAILS[game].examples ?? []).map((it) => example(...it)),
    h("h3", {}, t.dailyAndFreePlay),
    paragraph(t.everyThemeHasANew),
    h("h3", {}, t.theDayAndYourStreak),
    GAME_IDS.length === Object.keys(GAMES).length && paragraph(t.howTheDayScores),
    paragraph(t.howTheStreakWorks(DAYS_FOR_A_SKIP, MOST_SKIPS)),
    h(
      "p",
      { class: "quiet" },
      ...t.theThemesWordsAndClues(h("a", { href: "/notices.txt" }, t.creditsAndLicenses)),
    ),
  );
}
