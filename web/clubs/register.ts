// A task's register: who did it, when and how well, who is missing, and the cards most missed.
import * as t from "#text/clubs.ts";
import { LOCALE } from "#text/language.ts";
import type { Register, Task } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { say } from "../i18n/say.ts";
import { linkTo } from "../store/puzzle.ts";
import { actor } from "../ui/acting.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { download, load } from "../ui/forms.ts";
import type { ClubContext } from "./context.ts";
import { taskPuzzle } from "./links.ts";
import type { Owner } from "./owner.ts";
import { dueNote, nameOf, names, taskTitle } from "./table.ts";

export function openRegister({ club, refresh }: ClubContext, { api }: Owner, task: Task): void {
  const { status, does } = actor();
  const save = does(async () =>
    download(`${club.name} ${task.due} ${task.look.name}.csv`, await api.registerFile(task.id)),
  );
  const remove = does(async () => {
    await api.deleteTask(task.id);
    await refresh(t.theTaskIsDeleted);
    closeDialog();
  });
  load(openDialog(taskTitle(task)), async () => [
    h(
      "p",
      { class: "quiet" },
      [dueNote(task), ...(DETAILS[task.start.game].describeTask?.(task.start) ?? [])]
        .filter(Boolean)
        .join(" · "),
    ),
    ...lists(await api.register(task.id)),
    h(
      "div",
      { class: "fields" },
      button(t.downloadCSV, save, "button primary"),
      !task.withdrawn &&
        h(
          "a",
          { class: "button", href: linkTo({ ...taskPuzzle(task.start), preview: 1 }) },
          t.playIt,
        ),
      askTwice(t.deleteTask, t.reallyDelete, remove),
    ),
    status,
  ]);
}

function lists({ task, done, missing, former = [], missed }: Register): Child[] {
  const when = (at: string) =>
    new Date(at).toLocaleString(LOCALE, {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
  const listOf = (some: Register["done"]) =>
    [...some]
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ name, score, score_message, at, late }) =>
        entry(
          [nameOf(name), late && h("span", { class: "late" }, t.late)],
          when(at),
          say(score_message, score),
        ),
      );
  const cards = missed.map(({ front, back, count }) =>
    entry([nameOf(front)], back, t.countOfDone(count, done.length)),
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
    done[0] && h("ul", { class: "club-results" }, ...listOf(done)),
    !task.withdrawn && names((list) => t.missingList(list), missing),
    former[0] && h("h3", {}, t.doneByFormerMembers),
    former[0] && h("ul", { class: "club-results" }, ...listOf(former)),
    cards[0] && h("h3", {}, t.mostMissed),
    cards[0] && h("ol", { class: "club-results" }, ...cards),
  ];
}

function entry(title: Child[], note: string, figure: string): HTMLElement {
  return h(
    "li",
    {},
    h("div", {}, h("b", {}, ...title), h("span", { class: "quiet" }, nameOf(note))),
    h("span", { class: "figure" }, figure),
  );
}
