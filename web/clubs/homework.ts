// A club's tasks: to do, for a member, and to set and check, for its owner.
import * as t from "#text/clubs.ts";
import type { Task } from "../api/types.ts";
import { addDays, today } from "../i18n/dates.ts";
import { card } from "../ui/acting.ts";
import { button, type Child, h } from "../ui/dom.ts";
import type { ClubContext } from "./context.ts";
import { openRegister } from "./register.ts";
import { openTaskForm } from "./task-form.ts";
import { dueNote, taskLine, taskTitle } from "./task-line.ts";

/** How long a task that was due stays in the owner's sight. */
const RECENT_DAYS = 7;

export function homeworkCard(here: ClubContext): Child {
  const { id, owner } = here;
  const club = owner?.club ?? here.club;
  if (!owner && !club.tasks[0]) return undefined;
  const line = (task: Task) =>
    owner
      ? h(
          "button",
          { type: "button", class: "club-task", onclick: () => openRegister(here, owner, task) },
          h("span", { "aria-hidden": "true" }, task.look.emoji),
          h("b", { dir: "auto" }, taskTitle(task)),
          h(
            "span",
            { class: "quiet" },
            [dueNote(task), t.ofDone(task.done ?? 0, club.size)].join(" · "),
          ),
        )
      : taskLine(id, task);
  const isCurrent = (task: Task) =>
    owner
      ? task.due >= addDays(today(), -RECENT_DAYS)
      : task.due >= today() || !(task.score || task.withdrawn);
  const byDue = [...club.tasks].sort((a, b) => a.due.localeCompare(b.due));
  const earlier = byDue.filter((task) => !isCurrent(task)).reverse();
  return card(
    t.homework,
    !byDue[0] && h("p", { class: "quiet" }, t.giveEveryoneTheSame),
    ...byDue.filter(isCurrent).map(line),
    earlier[0] &&
      h(
        "details",
        {},
        h("summary", {}, t.earlierTasks),
        h("div", { class: "stack" }, ...earlier.map(line)),
      ),
    owner &&
      h(
        "div",
        { class: "fields" },
        button(t.setATask, () => openTaskForm(here), "button primary"),
        byDue[0] && h("a", { class: "button", href: `/markbook?id=${id}` }, t.markbook),
      ),
  );
}
