// A task's register: who is missing, who did it, when and how well, and the cards most missed.
import * as t from "#text/clubs.ts";
import { LOCALE } from "#text/language.ts";
import type { Register, Task } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { say } from "../i18n/say.ts";
import { linkTo } from "../store/puzzle.ts";
import { actor, form } from "../ui/acting.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { load, statusLine } from "../ui/forms.ts";
import { copy } from "../ui/share.ts";
import { downloadTable } from "../ui/spreadsheet.ts";
import type { ClubContext } from "./context.ts";
import { studyLink, taskLink, taskPuzzle } from "./links.ts";
import type { Owner } from "./owner.ts";
import { nameOf, names } from "./table.ts";
import { openTaskForm } from "./task-form.ts";
import { activityOf, dueNote, taskTitle } from "./task-line.ts";
import { termFields } from "./task-terms.ts";

export function openRegister(here: ClubContext, { api }: Owner, task: Task): void {
  const { id, club, refresh } = here;
  const { status, does } = actor();
  const body = openDialog(taskTitle(task));
  const finish = (news: string) => refresh(news).then(() => closeDialog(body));
  const save = does(async () =>
    downloadTable(`${club.name} ${task.due} ${taskTitle(task)}`, await api.registerFile(task.id)),
  );
  const remove = does(() => api.deleteTask(task.id).then(() => finish(t.theTaskIsDeleted)));
  const reset = (member: number) =>
    does(() => api.reset(task.id, member).then(() => Promise.all([draw(), refresh()])));
  const change = () => {
    const terms = termFields(task);
    const keep = () => api.changeTask(task.id, terms.read()).then(() => finish(t.theTaskIsChanged));
    fill(body, form(t.saveTheChanges, keep, ...terms.fields))
      .querySelector("input")
      ?.focus();
  };
  const copyTask = () => {
    closeDialog(body);
    openTaskForm(here, task);
  };
  const { start } = task;
  const notes = [
    dueNote(task),
    task.title && `${activityOf(task)}: ${task.look.name}`,
    ...((start && DETAILS[start.game].describeTask?.(start)) ?? []),
    task.counts === "best" && t.bestTryCounts,
  ];
  const preview = start ? linkTo({ ...taskPuzzle(start), preview: 1 }) : studyLink(task);
  const draw = (): Promise<void> =>
    load(body, async () => [
      h("p", { class: "quiet" }, notes.filter(Boolean).join(" · ")),
      ...lists(await api.register(task.id), reset),
      h(
        "div",
        { class: "fields" },
        !task.withdrawn && button(t.copyItsLink, () => copy(taskLink(id, task), status)),
        button(t.changeDates, change),
        button(t.setACopy, copyTask),
        button(t.downloadCSV, save),
        !task.withdrawn &&
          h("a", { class: "button", href: preview }, start ? t.playIt : t.studyTheCards),
        askTwice(t.deleteTask, t.reallyDelete, remove),
      ),
      status,
    ]);
  draw();
}

function lists(register: Register, reset: (member: number) => () => void): Child[] {
  const { task, done, gave_up = [], former = [], missed } = register;
  const missing = [...register.missing].sort((a, b) => a.localeCompare(b));
  const copied = statusLine();
  const when = (at: string) =>
    new Date(at).toLocaleString(LOCALE, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
  const listOf = (some: Register["done"], canReset = false) =>
    [...some]
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ id, name, score, score_message, at, late, other_tries }) =>
        entry(
          [nameOf(name), late && h("span", { class: "late" }, t.late)],
          [when(at), other_tries && t.triesInAll(other_tries + 1)].filter(Boolean).join(" · "),
          say(score_message, score),
          canReset && askTwice(t.reset, t.reallyReset, reset(id)),
        ),
      );
  const cards = missed.map(({ front, back, count }) =>
    entry([nameOf(front)], back, t.countOfDone(count, done.length + gave_up.length)),
  );
  return [
    task.withdrawn && h("p", { class: "warning" }, t.thisTaskIsWithdrawn),
    h(
      "h3",
      {},
      task.withdrawn
        ? t.doneCount(done.length)
        : t.ofDone(done.length, done.length + missing.length),
    ),
    missing[0] &&
      h(
        "div",
        { class: "missing" },
        names((list) => t.missingList(list), missing),
        names((list) => t.gaveUpList(list), gave_up),
        button(t.copyTheNames, () => copy(missing.join("\n"), copied), "link"),
        copied,
      ),
    done[0] && h("ul", { class: "club-results register" }, ...listOf(done, !task.withdrawn)),
    former[0] && h("h3", {}, t.doneByFormerMembers),
    former[0] && h("ul", { class: "club-results" }, ...listOf(former)),
    cards[0] && h("h3", {}, t.mostMissed),
    cards[0] && h("ol", { class: "club-results" }, ...cards),
  ];
}

function entry(title: Child[], note: string, figure: string, action?: Child): HTMLElement {
  return h(
    "li",
    {},
    h("div", {}, h("b", {}, ...title), h("span", { class: "quiet" }, nameOf(note))),
    h("span", { class: "figure" }, figure),
    action,
  );
}
