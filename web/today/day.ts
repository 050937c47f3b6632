// One date's dailies on one theme: their heading with the score, and the one Share for them all.
import "./today.css";
import * as t from "#text/today.ts";
import { SITE_NAME } from "../api/site.ts";
import type { GameId } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { GAME_IDS, GAMES, LOST } from "../games/registry.ts";
import { formatDate, today } from "../i18n/dates.ts";
import { dailyLink } from "../shell/dailies.ts";
import { gamesOf } from "../store/day.ts";
import { featuredOn } from "../store/featured.ts";
import { endingsOn, type Finished } from "../store/history.ts";
import { isGuestDeck } from "../store/home-decks.ts";
import { asked, isInOwnLanguage, languageOf } from "../store/language.ts";
import type { Heading } from "../store/puzzle.ts";
import { dayStreak } from "../store/streak.ts";
import { colorBand } from "../ui/band.ts";
import { h } from "../ui/dom.ts";
import { dayScore, FULL_SCORE, resultOf } from "./score.ts";

export interface Day {
  date: string;
  /** Undefined until the Worker has named the date's theme. */
  heading: Heading | undefined;
  theme: string | undefined;
  games: GameId[];
  /** The first of each game that has one, in the games' order. */
  endings: Finished[];
}

export function dayOf(date: string, heading: Heading | undefined): Day {
  const all = endingsOn(date);
  const theme =
    heading?.theme ??
    featuredOn(date) ??
    all.find((it) => !isGuestDeck(it.theme) && isInOwnLanguage(it.theme))?.theme;
  const games = gamesOf({ ...heading, date });
  const endings = games.flatMap(
    (game) => all.find((it) => it.game === game && it.theme === theme) ?? [],
  );
  return { date, heading, theme, games, endings };
}

export function dayCover({ date, heading, games, endings }: Day): HTMLElement {
  const score = dayScore(endings);
  const ring =
    score !== undefined &&
    h(
      "p",
      { class: "score", role: "img", "aria-label": t.scoreOutOf(score, FULL_SCORE) },
      h("b", {}, `${score}`),
      t.ofMost(FULL_SCORE),
    );
  const cover = h(
    "div",
    { class: "day band" },
    h(
      "div",
      {},
      h("p", {}, formatDate(date, { weekday: "long", month: "long", day: "numeric" })),
      h("h3", { dir: "auto" }, heading?.look.name ?? t.todaysPuzzles),
      h("p", {}, t.doneOfGames(endings.length, games.length)),
    ),
    ring,
  );
  cover.style.setProperty("--share", `${(score ?? 0) / FULL_SCORE}`);
  if (heading) colorBand(heading.look.hue, cover);
  return cover;
}

/** A heading, a line for each game that has ended, and a link. */
export function dayText({ date, heading, theme, games, endings }: Day): string {
  const [score, { current }] = [dayScore(endings), dayStreak()];
  const title = [
    SITE_NAME,
    heading?.number ? `#${heading.number}` : formatDate(date, { month: "short", day: "numeric" }),
    heading?.look.emoji,
    score !== undefined && `${score}/${FULL_SCORE}`,
    current > 0 && date === today() && `🔥${current}`,
  ];
  const line = (ending: Finished) => {
    const { emoji, shared } = DETAILS[ending.game];
    return t.dayLine(
      emoji,
      GAMES[ending.game].title,
      (ending.outcome !== LOST && shared?.(ending)) || resultOf(ending),
    );
  };
  const path = dailyLink({ game: games[0] ?? GAME_IDS[0], theme, date });
  const language = !path.includes("?") && asked(languageOf(theme) ?? "en");
  const link = location.origin + path + (language ? `?language=${language}` : "");
  return [title.filter(Boolean).join(" "), ...endings.map(line), link].join("\n");
}
