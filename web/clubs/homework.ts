// A club's tasks: to do, for a member, and to set and check, for its owner.
import * as t from "#text/clubs.ts";
import { RULES } from "../api/games.ts";
import type { GameId, Task, TaskRequest } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { GAME_IDS, GAMES, QUESTION_GAME } from "../games/registry.ts";
import { addDays, today } from "../i18n/dates.ts";
import { card, form } from "../ui/acting.ts";
import { decksAndThemes } from "../ui/deck-picker.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { field, load, menu, toggle } from "../ui/forms.ts";
import type { ClubContext } from "./context.ts";
import type { Owner } from "./owner.ts";
import { openRegister } from "./register.ts";
import { dueNote, taskLine, taskTitle } from "./table.ts";

const USUAL_DAYS = 7;

export function homeworkCard(here: ClubContext): Child {
  const { club, owner } = here;
  if (!owner && !club.tasks[0]) return undefined;
  const line = (task: Task) =>
    owner
      ? h(
          "button",
          { type: "button", class: "club-task", onclick: () => openRegister(here, owner, task) },
          h("span", { "aria-hidden": "true" }, task.look.emoji),
          h("b", { dir: "auto" }, taskTitle(task)),
          h("span", { class: "quiet" }, [dueNote(task), t.seeWhoDidIt].join(" · ")),
        )
      : taskLine(task);
  const isCurrent = (task: Task) =>
    owner
      ? task.due >= addDays(today(), -USUAL_DAYS)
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
    owner && button(t.setATask, () => load(openDialog(t.setATask), () => taskForm(here, owner))),
  );
}

async function taskForm({ club, refresh }: ClubContext, { api }: Owner): Promise<Child[]> {
  const sources = await decksAndThemes();
  if (club.theme && club.look && !sources.some(([id]) => id === club.theme))
    sources.unshift([club.theme, `${club.look.emoji} ${club.look.name}`]);
  let [game, theme] = [QUESTION_GAME, club.theme ?? sources[0]?.[0] ?? ""];
  let options: Partial<TaskRequest> = {};
  let lastSent = "";
  const optionFields = h("div", { class: "stack" });
  const due = h("input", {
    type: "date",
    required: true,
    min: today(),
    value: addDays(today(), USUAL_DAYS),
  });

  function choose(picked: GameId): void {
    [game, options] = [picked, {}];
    const fields = fieldsFor(game, (option) => Object.assign(options, option));
    fill(optionFields, ...fields).hidden = !fields[0];
  }

  /** A request whose reply was lost may have worked, and the class would get the task twice. */
  async function hasArrived({ game, theme, due }: TaskRequest): Promise<boolean> {
    const fresh = (await api.describe()).tasks.filter(({ id }) =>
      club.tasks.every((known) => known.id !== id),
    );
    return fresh.some((it) => it.start.game === game && it.start.theme === theme && it.due === due);
  }

  async function set(): Promise<void> {
    const utc_offset = -new Date(`${due.value}T23:59`).getTimezoneOffset();
    const request = { game, theme, due: due.value, utc_offset, ...options };
    const isRetry = lastSent === JSON.stringify(request);
    lastSent = JSON.stringify(request);
    if (!isRetry || !(await hasArrived(request))) await api.setTask(request);
    await refresh(t.theTaskIsSet);
    closeDialog();
  }

  choose(game);
  const games = GAME_IDS.filter((id) => RULES[id].can.task).map((id): [GameId, string] => [
    id,
    GAMES[id].title,
  ]);
  return [
    form(
      t.setTheTask,
      set,
      menu(t.deckOrTheme, sources, theme, (id) => {
        theme = id;
      }),
      h("div", { class: "fields" }, menu(t.game, games, game, choose), field(t.due, due)),
      optionFields,
    ),
  ];
}

function fieldsFor(game: GameId, choose: (option: Partial<TaskRequest>) => void): HTMLElement[] {
  return (DETAILS[game].taskOptions ?? []).map((option) => {
    if ("turn" in option)
      return toggle(option.label, option.note, false, (on) => choose(option.turn(on)));
    const choices = option.choices.map(([label], place): [string, string] => [`${place}`, label]);
    return menu(option.label, choices, "0", (place) =>
      choose(option.choices[Number(place)]?.[1] ?? {}),
    );
  });
}
