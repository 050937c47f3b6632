// A club's board, drawn for its own page, the result card and Today.
import "./table.css";
import * as t from "#text/clubs.ts";
import { LOCALE } from "#text/language.ts";
import { scoreValues } from "../api/score.ts";
import type { ClubBoard, ClubRow, ClubScore, GameId, PuzzleLanguage } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { GAME_IDS, GAMES, LOST } from "../games/registry.ts";
import { formatDate } from "../i18n/dates.ts";
import { LANGUAGES } from "../i18n/languages.ts";
import { say } from "../i18n/say.ts";
import { ownLanguage } from "../store/language.ts";
import { inOwnColors } from "../store/share-text.ts";
import { type Child, h } from "../ui/dom.ts";
import { gameIcon } from "../ui/icon.ts";
import { clubLink } from "./links.ts";

/** The first few, and the member's own wherever it stands. */
export function few<T extends { you: boolean }>(all: T[], most: number): T[] {
  return all.filter(({ you }, place) => you || place < most);
}

/** Keeps a name's own direction from disturbing what stands beside it. */
export function nameOf(name: string): HTMLElement {
  return h("bdi", {}, name);
}

export function names(
  sentence: (list: HTMLElement) => Child[],
  all: string[],
  most = Infinity,
): Child {
  if (all.length === 0) return undefined;
  const shown = h(
    "span",
    {},
    ...all.slice(0, most).flatMap((name, place) => [place > 0 && ", ", nameOf(name)]),
  );
  const others = all.length - most;
  return h(
    "p",
    { class: "quiet" },
    ...sentence(others > 0 ? h("span", {}, ...t.andMore(shown, others)) : shown),
  );
}

/** One game's results with their grids, the best first, and who has yet to play it. */
export function gameTable(board: ClubBoard, game: GameId, most = Infinity): Child[] {
  const rows = board.rows.filter((row) => row.game === game);
  const played = new Set(rows.map(({ name }) => name));
  const waiting = board.standings.map(({ name }) => name).filter((name) => !played.has(name));
  const shown = few(rows, most);
  return [
    rows.length > 0 && h("ol", { class: "club-results", "data-game": game }, ...shown.map(result)),
    shown.length < rows.length &&
      h("p", { class: "quiet" }, t.andMoreWith(rows.length - shown.length)),
    names((list) => t.yetToPlay(list), waiting, most),
  ];
}

function result({
  name,
  you,
  game,
  score,
  score_message,
  grid,
  guesses = [],
}: ClubRow): HTMLElement {
  return h(
    "li",
    { "aria-current": you && "true" },
    h(
      "div",
      {},
      h("b", {}, nameOf(name)),
      h("span", { class: "quiet" }, say(score_message, score)),
    ),
    guesses.length > 0 &&
      h(
        "span",
        { class: "club-guesses", dir: "auto" },
        guesses.join(DETAILS[game].betweenGuesses ?? " "),
      ),
    h(
      "span",
      { class: grid.includes("\n") ? "club-grid tall" : "club-grid", "aria-hidden": "true" },
      inOwnColors(grid, game),
    ),
  );
}

function brief({ game, outcome, score_message }: ClubRow): string {
  return outcome === LOST ? "✕" : DETAILS[game].brief(scoreValues(score_message), outcome);
}

/** Where the member stands among those who have played the game. Equals share a place. */
export function placeLine({ rows }: ClubBoard, game: GameId): Child {
  const played = rows.filter((row) => row.game === game);
  const own = played.find(({ you }) => you);
  const place = played.findIndex(({ score }) => score === own?.score) + 1;
  return (
    own &&
    played[1] &&
    own.outcome !== LOST &&
    h("p", { class: "club-place" }, t.yourPlace(place, played.length))
  );
}

/** The date at a glance: a line for each member who has played, with their score and then each game. */
export function dayTable({ rows, scores, waiting }: ClubBoard, most: number): Child[] {
  const games = GAME_IDS.filter((game) => rows.some((row) => row.game === game));
  const results = new Map(rows.map((row) => [`${row.game} ${row.name}`, row]));
  const cell = (name: string, game: GameId) => {
    const row = results.get(`${game} ${name}`);
    return h("td", {}, row && brief(row));
  };
  const line = ({ name, you, score }: ClubScore) =>
    h(
      "tr",
      { "aria-current": you && "true" },
      h("th", { scope: "row" }, nameOf(name)),
      h("td", { class: "club-score" }, `${score}`),
      ...games.map((game) => cell(name, game)),
    );
  const heads = games.map((game) =>
    h(
      "th",
      { scope: "col", title: GAMES[game].title },
      gameIcon(game),
      h("span", { class: "spoken" }, GAMES[game].title),
    ),
  );
  return [
    rows.length > 0 &&
      h(
        "table",
        { class: "club-table" },
        h("thead", {}, h("tr", {}, h("td"), h("th", { scope: "col" }, t.score), ...heads)),
        h("tbody", {}, ...few(scores, most).map(line)),
      ),
    names((list) => t.yetToPlay(list), waiting, most),
  ];
}

export function byScore(standings: ClubBoard["standings"]): ClubBoard["standings"] {
  return [...standings].sort((a, b) => b.score - a.score);
}

export function tableText(id: string, { name, date, rows, scores, standings }: ClubBoard): string {
  const list = (entries: string[], label: string) =>
    entries[0] ? [`${label}: ${entries.join(", ")}`] : [];
  const games = GAME_IDS.flatMap((game) =>
    list(
      rows.filter((row) => row.game === game).map((row) => `${row.name} ${brief(row)}`),
      GAMES[game].title,
    ),
  );
  const [day = [], week = []] = [scores, byScore(standings)].map((all) =>
    all.filter(({ score }) => score).map((it) => `${it.name} ${it.score}`),
  );
  const title = `${name} · ${formatDate(date, { dateStyle: "medium" })}`;
  return [
    title,
    "",
    ...list(day, t.score),
    ...games,
    ...list(week, t.thisWeek),
    "",
    clubLink(id),
  ].join("\n");
}

/** A club's puzzles. Where all is in English, that goes without saying. */
export function featuredDailies(language: PuzzleLanguage): string {
  const isPlain = [language, LOCALE, ownLanguage()].every((it) => it === "en");
  return isPlain ? t.theFeaturedDailies : t.theFeaturedDailiesIn(LANGUAGES[language]);
}
