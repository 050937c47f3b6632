// A task's register: who did it, when and how well, who is missing, and the cards most missed.
import type { Register, Task, TaskStart } from "../api/types.ts";
import { askTwice } from "../lib/ask-twice.ts";
import { closeDialog, openDialog } from "../lib/dialog.ts";
import { button, type Child, h } from "../lib/dom.ts";
import { download, load } from "../lib/forms.ts";
import { linkTo } from "../lib/puzzle.ts";
import { actor } from "./acting.ts";
import { taskPuzzle } from "./links.ts";
import type { Owner } from "./owner.ts";
import { dueNote, nameOf, names, taskTitle } from "./table.ts";
import type { Visit } from "./visit.ts";

export function openRegister({ club, refresh }: Visit, { api }: Owner, task: Task): void {
  const { status, does } = actor();
  const save = does(async () =>
    download(`${club.name} ${task.due} ${task.look.name}.csv`, await api.registerFile(task.id)),
  );
  const remove = does(async () => {
    await api.deleteTask(task.id);
    await refresh("The task is deleted.");
    closeDialog();
  });
  load(openDialog(taskTitle(task)), async () => [
    h("p", { class: "quiet" }, [dueNote(task), ...optionsOf(task.start)].join(" · ")),
    ...lists(await api.register(task.id)),
    h(
      "div",
      { class: "fields" },
      button("Download CSV", save, "button primary"),
      !task.withdrawn &&
        h(
          "a",
          { class: "button", href: linkTo({ ...taskPuzzle(task.start), preview: 1 }) },
          "Play it",
        ),
      askTwice("Delete task", "Really delete?", remove),
    ),
    status,
  ]);
}

function optionsOf({ rounds, length, hard, timed, reverse }: TaskStart): string[] {
  const size =
    rounds === "all"
      ? "Whole deck"
      : rounds
        ? `Up to ${rounds} questions`
        : length && `${length} letters`;
  return [size, hard && "Hard mode", !timed && "Untimed", reverse && "Reversed"].flatMap(
    (it) => it || [],
  );
}

function lists({ task, done, missing, former = [], missed }: Register): Child[] {
  const when = (at: string) =>
    new Date(at).toLocaleString("en", {
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
    });
  const listOf = (some: Register["done"]) =>
    [...some]
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ name, score, at, late }) =>
        entry([nameOf(name), late && h("span", { class: "late" }, "Late")], when(at), score),
      );
  const cards = missed.map(({ front, back, count }) =>
    entry([nameOf(front)], back, `${count} of ${done.length}`),
  );
  return [
    task.withdrawn &&
      h(
        "p",
        { class: "warning" },
        "This task is withdrawn, because its deck has been changed or deleted. Nobody else can do it.",
      ),
    h(
      "h3",
      {},
      task.withdrawn
        ? `${done.length} done`
        : `${done.length} of ${done.length + missing.length} done`,
    ),
    done[0] && h("ul", { class: "club-results" }, ...listOf(done)),
    !task.withdrawn && names("Missing", missing),
    former[0] && h("h3", {}, "Done by former members"),
    former[0] && h("ul", { class: "club-results" }, ...listOf(former)),
    cards[0] && h("h3", {}, "Most missed"),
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
