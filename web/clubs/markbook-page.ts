// The page at /markbook: pupils against tasks, and each pupil's own record.
import * as t from "#text/clubs.ts";
import { scoreValues } from "../api/score.ts";
import type { PupilRecord, Task, TaskMark } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { LOST } from "../games/registry.ts";
import { formatDate, today } from "../i18n/dates.ts";
import { say } from "../i18n/say.ts";
import { actor } from "../ui/acting.ts";
import { button, type Child, fill, h, times } from "../ui/dom.ts";
import { gradually } from "../ui/gradually.ts";
import { downloadTable } from "../ui/spreadsheet.ts";
import { openOwnersPage } from "./owners-page.ts";
import { taskTitle } from "./task-line.ts";

/** A task, and its place among a record's results. */
type Column = { task: Task; at: number };

/** With more tasks than this, a record is set tighter so that it still prints on a page. */
const COMPACT = 25;
const COLUMNS_AT_ONCE = 10;
const COLUMNS_ON_PAPER = 6;

const shortDate = (date: string) => formatDate(date, { month: "short", day: "numeric" });
const isOwed = ({ due, withdrawn }: Task) => due < today() && !withdrawn;

function brief({ start }: Task, { outcome, score_message }: TaskMark): string {
  const values = scoreValues(score_message);
  if (!start || "right" in values) return `${values.right}/${values.rounds ?? values.cards}`;
  return outcome === LOST ? "✕" : DETAILS[start.game].brief(values, outcome);
}

function cell(
  task: Task,
  mark: TaskMark | null | undefined,
  text: (mark: TaskMark) => string,
): HTMLElement {
  const state = mark ? mark.late && "late" : isOwed(task) && "missing";
  const shown = mark ? text(mark) : state ? t.missing : "–";
  return h("td", { "data-state": state }, shown, mark?.late && h("small", {}, t.late));
}

function grid(
  columns: Column[],
  rows: PupilRecord[],
  link: (row: PupilRecord) => Child,
  shown = columns,
): HTMLElement {
  const head = ({ task }: Column) =>
    h(
      "th",
      { scope: "col", title: taskTitle(task) },
      h("bdi", {}, taskTitle(task)),
      h("small", {}, shortDate(task.due)),
    );
  const line = (row: PupilRecord) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, link(row)),
      h("td", { class: "total" }, doneOf(columns, row)),
    );
  const heads = [t.pupil, t.done].map((text) => h("th", { scope: "col" }, text));
  const [top, lines] = [h("tr", {}, ...heads), rows.map(line)];
  const table = h("table", {}, h("thead", {}, top), h("tbody", {}, ...lines));
  gradually(table, shown, COLUMNS_AT_ONCE, (some) => {
    top.append(...some.map(head));
    rows.forEach(({ results }, place) => {
      const cells = some.map(({ task, at }) =>
        cell(task, results[at], (mark) => brief(task, mark)),
      );
      lines[place]?.append(...cells);
    });
  });
  return h("div", { class: "marks", tabindex: 0, role: "region", "aria-label": t.markbook }, table);
}

/** Paper can't scroll, so it has a table for every few tasks. */
function gridsOnPaper(columns: Column[], rows: PupilRecord[]): HTMLElement[] {
  return times(Math.ceil(columns.length / COLUMNS_ON_PAPER), (number) => {
    const some = columns.slice(number * COLUMNS_ON_PAPER, (number + 1) * COLUMNS_ON_PAPER);
    return grid(columns, rows, ({ name }) => h("bdi", {}, name), some);
  });
}

function doneOf(columns: Column[], { results }: PupilRecord): string {
  const set = columns.filter(({ task, at }) => results[at] || !task.withdrawn);
  return t.countOfDone(set.filter(({ at }) => results[at]).length, set.length);
}

function record(columns: Column[], row: PupilRecord): HTMLElement {
  const line = ({ task, at }: Column) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, taskTitle(task))),
      h("td", {}, shortDate(task.due)),
      cell(task, row.results[at], (mark) =>
        columns[COMPACT] ? brief(task, mark) : say(mark.score_message, mark.score),
      ),
    );
  const missed = row.missed.map(({ front, back, count }) =>
    h(
      "li",
      {},
      h("b", { dir: "auto" }, front),
      " ",
      h("bdi", {}, back),
      " ",
      count > 1 && h("small", {}, `×${count}`),
    ),
  );
  return h(
    "section",
    { class: columns[COMPACT] ? "card stack record long" : "card stack record" },
    h("h2", { dir: "auto", tabindex: -1 }, row.name),
    h("p", {}, t.tasksDone(doneOf(columns, row))),
    missed[0] && h("h3", {}, t.cardsToWorkOn),
    missed[0] && h("ul", {}, ...missed),
    h("h3", {}, t.homework),
    h("div", { class: "tasks" }, h("table", {}, h("tbody", {}, ...columns.map(line)))),
  );
}

openOwnersPage(async (id, club, api) => {
  const { tasks, rows } = await api.markbook();
  // The latest first, and nothing that has yet to start.
  const columns = tasks
    .map((task, at) => ({ task: club.tasks.find((it) => it.id === task.id) ?? task, at }))
    .filter(({ task }) => (task.opens ?? "") <= today() || task.done)
    .sort((a, b) => b.task.due.localeCompare(a.task.due) || b.at - a.at);
  rows.sort((a, b) => a.name.localeCompare(b.name));
  if (!columns[0] || !rows[0]) return [h("p", { class: "quiet" }, t.theMarkbookFills)];

  const { status, does } = actor();
  const save = does(async () =>
    downloadTable(`${club.name} ${t.markbook}`, await api.markbookFile()),
  );
  const [place, paper] = [h("div", { class: "stack" }), h("div", { class: "on-paper" })];
  const link = (query: string, kind: string, text: Child) => {
    const onclick = (event: Event) => {
      event.preventDefault();
      history.pushState(null, "", query);
      draw();
      place.querySelector<HTMLElement>("[tabindex]")?.focus();
    };
    return h("a", { href: query, class: kind, onclick }, text);
  };
  const toPupil = (row: PupilRecord) =>
    link(`?id=${id}&pupil=${row.id}`, "", h("bdi", {}, row.name));

  function draw(): void {
    const wanted = new URLSearchParams(location.search).get("pupil");
    const row = rows.find((it) => `${it.id}` === wanted);
    const controls = row
      ? [
          link(`?id=${id}`, "button", t.wholeClass),
          button(t.print, () => print(), "button primary"),
        ]
      : [h("p", { class: "quiet" }, t.aNameOpens), button(t.downloadTheSpreadsheet, save)];
    fill(
      place,
      h("div", { class: "controls" }, ...controls),
      status,
      row ? record(columns, row) : h("div", { class: "on-screen" }, grid(columns, rows, toPupil)),
      !row && paper,
    );
  }

  draw();
  addEventListener("popstate", draw);
  addEventListener("beforeprint", () => fill(paper, ...gridsOnPaper(columns, rows)));
  return [place];
});
