import "./stats.css";
import type { GameId } from "../api/types.ts";
import { type Category, categoryOf, finishedGames, isWon } from "../history/finished.ts";
import { streaks } from "../history/streaks.ts";
import { today } from "../lib/dates.ts";
import { openDialog } from "../lib/dialog.ts";
import { type Child, fill, h } from "../lib/dom.ts";
import { type Choices, menu } from "../lib/forms.ts";
import { percent } from "../lib/numbers.ts";
import { isDeck, type Puzzle } from "../lib/puzzle.ts";
import type { Here } from "../shell/here.ts";
import { endingOf, type Finished } from "../store/history.ts";
import { isGuestDeck } from "../store/home-decks.ts";
import { knownThemes } from "../store/themes.ts";
import { chart, SCALES, type Scale } from "./chart.ts";
import { moveHistory } from "./move-history.ts";
import { gamePicker, labelOf } from "./pickers.ts";

const CATEGORIES: Choices<Category> = [
  ["daily", "Dailies"],
  ["free", "Free play"],
  ["archive", "Archive"],
  ["deck", "Decks"],
  ["challenge", "Challenges"],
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
  let history: Finished[] = [];

  function choose(change: Partial<Filter>): void {
    const { game, category, theme } = Object.assign(filter, change);
    const matches = (one: Finished) =>
      one.game === game && (!theme || one.theme === theme) && categoryOf(one) === category;
    fill(figures, ...summarize(history.filter(matches), filter));
  }

  function reread(): void {
    history = [...finishedGames().values()];
    fill(
      menus,
      menu("Show", CATEGORIES, filter.category, (category) => choose({ category })),
      menu("Theme", themesIn(history), filter.theme, (theme) => choose({ theme })),
    );
    choose({});
  }

  reread();
  openDialog(
    "Statistics",
    gamePicker(filter.game, (game) => choose({ game })),
    menus,
    figures,
    moveHistory(reread),
  );
}

/** Where the open puzzle is counted, or would be if it ended now. */
function categoryFor(puzzle: Puzzle): Category {
  const { challenge, theme, date } = puzzle;
  if (challenge) return "challenge";
  if (isGuestDeck(theme)) return "deck";
  if (!date) return "free";
  return date < (endingOf(puzzle)?.day ?? today()) ? "archive" : "daily";
}

/** The built-in themes that have been played. Their ids will do for names, so this works offline. */
function themesIn(history: Finished[]): Choices<string> {
  const ids = [...new Set(history.map((game) => game.theme))]
    .filter((id) => id && !isDeck(id))
    .sort();
  const name = (id: string) => {
    const look = knownThemes()?.themes.find((theme) => theme.id === id);
    return look ? labelOf(look) : id.charAt(0).toUpperCase() + id.slice(1);
  };
  return [["", "All themes"], ...ids.map((id): [string, string] => [id, name(id)])];
}

function summarize(games: Finished[], { game, category }: Filter): Child[] {
  const won = games.filter(isWon);
  const { current, best } = streaks(
    won.map((one) => one.day),
    today(),
  );
  const figure = (label: string, value: string | number) =>
    h("div", {}, h("dt", {}, label), h("dd", {}, value.toLocaleString("en")));
  const { title } = SCALES[game];
  // Each way of taking the quiz has its own chart, by the letters that begin its variant.
  const ways: [letters: string, scale: Scale, title: string][] = [
    ["", SCALES[game], title],
    ["r", SCALES[game], `Reversed: ${title.toLowerCase()}`],
    ["u", SCALES.untimed, "Untimed: right answers"],
    ["ur", SCALES.untimed, "Untimed and reversed: right answers"],
  ];
  const charts = ways.map(([letters, scale, title]) => {
    const alike = games.filter((one) => one.variant.replace(/\d+/, "") === letters);
    return alike.length > 0 && chartOf(alike, scale, title);
  });
  return [
    h(
      "dl",
      { class: "figures" },
      figure("Played", games.length),
      figure(game === "quiz" ? "Finished" : "Won", percent(won.length, games.length)),
      category === "daily" && figure("Streak", current),
      category === "daily" && figure("Best streak", best),
    ),
    games.length === 0 && h("p", { class: "quiet" }, "Finish a game, and it will be counted here."),
    ...charts,
  ];
}

function chartOf(games: Finished[], scale: Scale, title: string): HTMLElement {
  const day = today();
  const roundsOf = (game: Finished) => Number(game.variant.replace(/\D+/, "")) || 10;
  // A longer quiz is scaled to ten rounds, so that all of them share the bars.
  const outcomeOf = (game: Finished) =>
    isWon(game) ? `${(Number(game.outcome) * 10) / roundsOf(game)}` : game.outcome;
  const caption = games.some((game) => roundsOf(game) !== 10) ? `${title}, per ten cards` : title;
  const outcomes = games.filter((game) => game.day === day).map(outcomeOf);
  return chart(
    caption,
    scale,
    games.map((game) => [outcomeOf(game), 1]),
    { label: "Today", outcomes },
  );
}
