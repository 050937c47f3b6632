import "./stats.css";
import { LOCALE } from "#text/language.ts";
import * as t from "#text/today.ts";
import type { GameId, PuzzleLanguage } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import type { Scale } from "../games/details-of.ts";
import { GAMES } from "../games/registry.ts";
import { addDays, today } from "../i18n/dates.ts";
import { percent } from "../i18n/format.ts";
import { LANGUAGES } from "../i18n/languages.ts";
import type { Here } from "../shell/here.ts";
import { type Category, categoryOf, finishedGames, isWon } from "../store/finished.ts";
import { endingOf, type Finished } from "../store/history.ts";
import { isGuestDeck } from "../store/home-decks.ts";
import { languageOf, ownLanguage, PUZZLE_LANGUAGES } from "../store/language.ts";
import { isDeck, type Puzzle } from "../store/puzzle.ts";
import { streakOf } from "../store/streak.ts";
import { knownThemes } from "../store/themes.ts";
import { openDialog } from "../ui/dialog.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { type Choices, menu } from "../ui/forms.ts";
import { chart } from "./chart.ts";
import { moveHistory } from "./move-history.ts";
import { gamePicker } from "./pickers.ts";
import { scoreChart } from "./score-chart.ts";
import { labelOf } from "./theme-label.ts";

const CATEGORIES: Choices<Category> = [
  ["daily", t.dailies],
  ["free", t.freePlay],
  ["archive", t.archive],
  ["deck", t.decks],
  ["challenge", t.challenges],
];

interface Filter {
  game: GameId;
  category: Category;
  /** Empty for all. */
  theme: string;
}

export function open({ puzzle }: Here): void {
  const filter: Filter = { game: puzzle.game, category: categoryFor(puzzle), theme: "" };
  const [menus, figures] = [h("div", { class: "fields" }), h("div", { class: "stack" })];
  const scores = h("div");
  let history: Finished[] = [];
  let language = (!GAMES[puzzle.game].isInEnglish && languageOf(puzzle.theme)) || ownLanguage();

  function choose(change: Partial<Filter>): void {
    const { game, category, theme } = Object.assign(filter, change);
    const matches = (one: Finished) =>
      one.game === game && (!theme || one.theme === theme) && categoryOf(one) === category;
    fill(figures, ...summarize(history.filter(matches), filter));
  }

  function reread(): void {
    const all = [...finishedGames().values()];
    const isIn = (one: Finished) =>
      GAMES[one.game]?.isInEnglish || (languageOf(one.theme) ?? language) === language;
    history = all.filter(isIn);
    const languages: Choices<PuzzleLanguage> = PUZZLE_LANGUAGES.map((code) => [
      code,
      LANGUAGES[code],
    ]);
    fill(scores, scoreChart(language, all)).hidden = !scores.firstChild;
    fill(
      menus,
      menu(t.show, CATEGORIES, filter.category, (category) => choose({ category })),
      history.length < all.length &&
        menu(t.language, languages, language, (chosen) => {
          [language, filter.theme] = [chosen, ""];
          reread();
          menus.querySelectorAll("select")[1]?.focus();
        }),
      menu(t.theme, themesIn(history), filter.theme, (theme) => choose({ theme })),
    );
    choose({});
  }

  reread();
  openDialog(
    t.statistics,
    scores,
    gamePicker(filter.game, (game) => choose({ game })),
    menus,
    figures,
    moveHistory(() => {
      reread();
      // No such event tells a tab of its own writes, and the streak may have changed.
      dispatchEvent(new StorageEvent("storage"));
    }),
  );
}

/** Where the open puzzle is counted, or would be if it ended now. */
function categoryFor(puzzle: Puzzle): Category {
  const { challenge, theme, date } = puzzle;
  if (challenge) return "challenge";
  if (isGuestDeck(theme)) return "deck";
  if (!date) return "free";
  return addDays(date, 1) < (endingOf(puzzle)?.day ?? today()) ? "archive" : "daily";
}

/** The built-in themes that have been played. Their ids will do for names, so this works offline. */
function themesIn(history: Finished[]): Choices<string> {
  const ids = [...new Set(history.map((game) => game.theme))]
    .filter((id) => id && !isDeck(id))
    .sort();
  const name = (id: string) => {
    const look = knownThemes(languageOf(id))?.themes.find((theme) => theme.id === id);
    return look ? labelOf(look) : id.charAt(0).toUpperCase() + id.slice(1);
  };
  return [["", t.allThemes], ...ids.map((id): [string, string] => [id, name(id)])];
}

function summarize(games: Finished[], { game, category }: Filter): Child[] {
  const won = games.filter(isWon);
  const { current, best } = streakOf(
    category === "daily" ? won.map((one) => one.puzzle) : [],
    today(),
    0,
  );
  const figure = (label: string, value: string | number) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value.toLocaleString(LOCALE)));
  const charts = Object.entries(DETAILS[game].scales).map(([letters, scale]) => {
    const alike = games.filter((one) => one.variant.replace(/\d+/, "") === letters);
    return alike.length > 0 && chartOf(alike, scale);
  });
  return [
    h(
      "dl",
      { class: "figures" },
      figure(t.played, games.length),
      figure(DETAILS[game].notLost ?? t.wonNote, percent(won.length, games.length)),
      category === "daily" && figure(t.streak, current),
      category === "daily" && figure(t.bestStreak, best),
    ),
    games.length === 0 && h("p", { class: "quiet" }, t.finishAGameAndItWill),
    ...charts,
  ];
}

function chartOf(games: Finished[], scale: Scale): HTMLElement {
  const day = today();
  const roundsOf = (game: Finished) => Number(game.variant.replace(/\D+/, "")) || 10;
  // A longer game is scaled to ten rounds, so that all of them share the bars.
  const outcomeOf = (game: Finished) =>
    isWon(game) ? `${(Number(game.outcome) * 10) / roundsOf(game)}` : game.outcome;
  const caption = (games.some((game) => roundsOf(game) !== 10) && scale.scaledTitle) || scale.title;
  const outcomes = games.filter((game) => game.day === day).map(outcomeOf);
  return chart(
    caption,
    scale,
    games.map((game) => [outcomeOf(game), 1]),
    { label: t.today, outcomes },
  );
}
