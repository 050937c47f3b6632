// A club's board, drawn for its own page, the result card and Today.
import "./table.css";
import type { ClubBoard, ClubRow, GameId, Task } from "../api/types.ts";
import { formatDate, today } from "../lib/dates.ts";
import { type Child, h } from "../lib/dom.ts";
import { GAME_IDS, GAMES, LOST } from "../lib/games.ts";
import { linkTo } from "../lib/puzzle.ts";
import { inOwnColors } from "../panels/share-text.ts";
import { clubLink, taskPuzzle } from "./links.ts";

/** The first few, and the member's own wherever it stands. */
function few<T extends { you: boolean }>(all: T[], most: number): T[] {
  return all.filter(({ you }, place) => you || place < most);
}

/** Keeps a name's own direction from disturbing what stands beside it. */
export function nameOf(name: string): HTMLElement {
  return h("bdi", {}, name);
}

export function names(label: string, all: string[], most = Infinity): Child {
  if (all.length === 0) return undefined;
  const shown = all.slice(0, most).flatMap((name, place) => [place > 0 && ", ", nameOf(name)]);
  const more = all.length > most && ` and ${all.length - most} more`;
  return h("p", { class: "quiet" }, `${label}: `, ...shown, more);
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
      h("p", { class: "quiet" }, `And ${rows.length - shown.length} more.`),
    names("Yet to play", waiting, most),
  ];
}

function result({ name, you, game, score, grid, guesses = [] }: ClubRow): HTMLElement {
  return h(
    "li",
    { "aria-current": you && "true" },
    h("div", {}, h("b", {}, nameOf(name)), h("span", { class: "quiet" }, score)),
    guesses.length > 0 &&
      h("span", { class: "club-guesses", dir: "auto" }, guesses.join(game === "word" ? "\n" : " ")),
    h("span", { class: "club-grid", "aria-hidden": "true" }, inOwnColors(grid)),
  );
}

/** A score's first figure, such as 4/6 or 1:20. */
function brief({ outcome, score }: ClubRow): string {
  return outcome === LOST ? "✕" : (score.split(/[ ,]/)[0] ?? "");
}

/** The date at a glance: a line for each member who has played, and a column for each game. */
export function dayTable({ rows, waiting }: ClubBoard, most: number): Child[] {
  const games = GAME_IDS.filter((game) => rows.some((row) => row.game === game));
  const members = [...new Map(rows.map((row) => [row.name, row])).values()];
  const cell = (name: string, game: GameId) => {
    const row = rows.find((row) => row.name === name && row.game === game);
    return h("td", {}, row && brief(row));
  };
  const line = ({ name, you }: ClubRow) =>
    h(
      "tr",
      { "aria-current": you && "true" },
      h("th", { scope: "row" }, nameOf(name)),
      ...games.map((game) => cell(name, game)),
    );
  const heads = games.map((game) => h("th", { scope: "col" }, GAMES[game].title));
  return [
    rows.length > 0 &&
      h(
        "table",
        { class: "club-table" },
        h("thead", {}, h("tr", {}, h("td"), ...heads)),
        h("tbody", {}, ...few(members, most).map(line)),
      ),
    names("Yet to play", waiting, most),
  ];
}

export function tableText(id: string, { name, date, rows, standings }: ClubBoard): string {
  const list = (entries: string[], label: string) =>
    entries[0] ? [`${label}: ${entries.join(", ")}`] : [];
  const games = GAME_IDS.flatMap((game) =>
    list(
      rows.filter((row) => row.game === game).map((row) => `${row.name} ${brief(row)}`),
      GAMES[game].title,
    ),
  );
  const week = standings.filter(({ points }) => points).map((it) => `${it.name} ${it.points}`);
  const title = `${name} · ${formatDate(date, { dateStyle: "medium" })}`;
  return [title, "", ...games, ...list(week, "This week"), "", clubLink(id)].join("\n");
}

export function taskTitle({ start, look }: Task): string {
  return `${GAMES[start.game].title}: ${look.name}`;
}

export function dueNote({ due, withdrawn }: Task): string {
  if (withdrawn) return "Withdrawn";
  const date = formatDate(due, { weekday: "short", month: "short", day: "numeric" });
  return due === today() ? "Due today" : due < today() ? `Was due ${date}` : `Due ${date}`;
}

/** A link to play it, or once it is done, its score. */
export function taskLine(task: Task): HTMLElement {
  const parts = [
    h("span", { "aria-hidden": "true" }, task.score ? "✅" : task.look.emoji),
    h("b", { dir: "auto" }, taskTitle(task)),
    h("span", { class: "quiet" }, task.score ? `Done: ${task.score}` : dueNote(task)),
  ];
  return task.score || task.withdrawn
    ? h("div", { class: "club-task" }, ...parts)
    : h("a", { class: "club-task", href: linkTo(taskPuzzle(task.start)) }, ...parts);
}
