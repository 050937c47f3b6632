// A task in a line, for the club's page and Today.
import "./table.css";
import * as t from "#text/clubs.ts";
import type { Task } from "../api/types.ts";
import { GAMES } from "../games/registry.ts";
import { formatDate, today } from "../i18n/dates.ts";
import { say } from "../i18n/say.ts";
import { h } from "../ui/dom.ts";
import { doingLink, studyLink } from "./links.ts";

export function activityOf({ start }: Task): string {
  return start ? GAMES[start.game].title : t.learn;
}

export function taskTitle(task: Task): string {
  const groups = (task.start ?? task.learn)?.groups?.join(", ");
  return (
    task.title ?? `${activityOf(task)}: ${[task.look.name, groups].filter(Boolean).join(" · ")}`
  );
}

export function dueNote({ opens = "", due, withdrawn }: Task): string {
  if (withdrawn) return t.withdrawn;
  const day = (date: string) =>
    formatDate(date, { weekday: "short", month: "short", day: "numeric" });
  if (opens > today()) return t.startsDate(day(opens));
  return due === today() ? t.dueToday : due < today() ? t.wasDue(day(due)) : t.dueDate(day(due));
}

/** A link to do it, or once it is done, its score. Under it is what else the member can do. */
export function taskLine(club: string, task: Task): HTMLElement {
  const { score, score_message, withdrawn, counts, study, tries } = task;
  const note = score_message
    ? t.doneScore(say(score_message, score))
    : [dueNote(task), tries && !withdrawn && t.notDoneYet].filter(Boolean).join(" · ");
  const parts = [
    h("span", { "aria-hidden": "true" }, score ? "✅" : task.look.emoji),
    h("b", { dir: "auto" }, taskTitle(task)),
    h("span", { class: "quiet" }, note),
  ];
  const href = doingLink(club, task);
  const line =
    score || withdrawn
      ? h("div", { class: "club-task" }, ...parts)
      : h("a", { class: "club-task", href }, ...parts);
  const more = [
    study && h("a", { href: studyLink(task) }, t.studyTheCards),
    score && counts === "best" && h("a", { href }, t.tryForBetter),
  ].filter((link) => link && !withdrawn);
  return more[0] ? h("div", { class: "club-task-with" }, line, h("p", {}, ...more)) : line;
}
