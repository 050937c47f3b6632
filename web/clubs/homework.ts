// A club's tasks: to do, for a member, and to set and check, for its owner.
import { LONGEST_WORD, SHORTEST_WORD } from "../api/limits.ts";
import type { GameId, Task, TaskRequest } from "../api/types.ts";
import { addDays, today } from "../lib/dates.ts";
import { closeDialog, openDialog } from "../lib/dialog.ts";
import { button, type Child, fill, h, times } from "../lib/dom.ts";
import { type Choices, field, load, menu, toggle } from "../lib/forms.ts";
import { GAME_IDS, GAMES } from "../lib/games.ts";
import { card, form } from "./acting.ts";
import type { Owner } from "./owner.ts";
import { openRegister } from "./register.ts";
import { decksAndThemes } from "./sources.ts";
import { dueNote, taskLine, taskTitle } from "./table.ts";
import type { Visit } from "./visit.ts";

const USUAL_DAYS = 7;

export function homeworkCard(here: Visit): Child {
  const { club, owner } = here;
  if (!owner && !club.tasks[0]) return undefined;
  const line = (task: Task) =>
    owner
      ? h(
          "button",
          { type: "button", class: "club-task", onclick: () => openRegister(here, owner, task) },
          h("span", { "aria-hidden": "true" }, task.look.emoji),
          h("b", { dir: "auto" }, taskTitle(task)),
          h("span", { class: "quiet" }, `${dueNote(task)} · See who did it`),
        )
      : taskLine(task);
  const isCurrent = (task: Task) =>
    owner
      ? task.due >= addDays(today(), -USUAL_DAYS)
      : task.due >= today() || !(task.score || task.withdrawn);
  const byDue = [...club.tasks].sort((a, b) => a.due.localeCompare(b.due));
  const earlier = byDue.filter((task) => !isCurrent(task)).reverse();
  return card(
    "Homework",
    !byDue[0] && h("p", { class: "quiet" }, "Give everyone the same puzzle, and see who did it."),
    ...byDue.filter(isCurrent).map(line),
    earlier[0] &&
      h(
        "details",
        {},
        h("summary", {}, "Earlier tasks"),
        h("div", { class: "stack" }, ...earlier.map(line)),
      ),
    owner &&
      button("Set a task", () => load(openDialog("Set a task"), () => taskForm(here, owner))),
  );
}

async function taskForm({ club, refresh }: Visit, { api }: Owner): Promise<Child[]> {
  const sources = await decksAndThemes();
  if (club.theme && club.look && !sources.some(([id]) => id === club.theme))
    sources.unshift([club.theme, `${club.look.emoji} ${club.look.name}`]);
  let [game, theme] = ["quiz" as GameId, club.theme ?? sources[0]?.[0] ?? ""];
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
    await refresh("The task is set. Members find it here and in Today.");
    closeDialog();
  }

  choose(game);
  const games = GAME_IDS.map((id): [GameId, string] => [id, GAMES[id].title]);
  return [
    form(
      "Set the task",
      set,
      menu("Deck or theme", sources, theme, (id) => {
        theme = id;
      }),
      h("div", { class: "fields" }, menu("Game", games, game, choose), field("Due", due)),
      optionFields,
    ),
  ];
}

function fieldsFor(game: GameId, choose: (option: Partial<TaskRequest>) => void): HTMLElement[] {
  if (game === "quiz") {
    const rounds: Choices<"10" | "20" | "all"> = [
      ["10", "10"],
      ["20", "20"],
      ["all", "The whole deck"],
    ];
    return [
      menu("Questions", rounds, "10", (it) =>
        choose({ rounds: it === "all" ? it : it === "20" ? 20 : 10 }),
      ),
      toggle("Untimed", "One point a card, and no clock.", false, (on) => choose({ timed: !on })),
      toggle("Reversed", "Asks from the other side.", false, (reverse) => choose({ reverse })),
    ];
  }
  if (game !== "word") return [];
  const lengths = times(LONGEST_WORD - SHORTEST_WORD + 1, (step): [string, string] => [
    `${SHORTEST_WORD + step}`,
    `${SHORTEST_WORD + step} letters`,
  ]);
  return [
    menu("Length", [["", "The usual"], ...lengths], "", (it) =>
      choose({ length: Number(it) || undefined }),
    ),
    toggle("Hard mode", "Every clue must be used.", false, (hard) => choose({ hard })),
  ];
}
