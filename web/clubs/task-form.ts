// One form that sets a task for any of the owner's classes, and remembers the choices.
import * as t from "#text/clubs.ts";
import { RULES } from "../api/games.ts";
import { call } from "../api/keyed.ts";
import type { Deck, GameId, Task, TaskRequest } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { GAME_IDS, GAMES, QUESTION_GAME } from "../games/registry.ts";
import { addDays, today } from "../i18n/dates.ts";
import { keptClubs } from "../store/clubs.ts";
import { describeDeck } from "../store/known-decks.ts";
import { myDecks } from "../store/my-decks.ts";
import { isDeck } from "../store/puzzle.ts";
import { slot } from "../store/storage.ts";
import { form } from "../ui/acting.ts";
import { decksAndThemes } from "../ui/deck-picker.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { type Child, fill, h } from "../ui/dom.ts";
import { type Choices, load, menu, toggle } from "../ui/forms.ts";
import { groupPicker, groupsOfDeck } from "../ui/group-picker.ts";
import { ticks } from "../ui/ticks.ts";
import type { ClubContext } from "./context.ts";
import { taskSender } from "./task-sender.ts";
import { termFields } from "./task-terms.ts";

const LEARN = "learn";
const [USUAL_DAYS, DAY_MS] = [7, 86_400_000];

type Activity = GameId | typeof LEARN;
type Options = Partial<Pick<TaskRequest, "rounds" | "timed" | "reverse" | "length" | "hard">>;
interface Habit {
  classes: string[];
  theme: string;
  activity: Activity;
  options: Options;
  counts: Task["counts"];
  /** From its start to its due date. */
  days: number;
}

const habitSlot = slot<Habit>(
  "task-habit",
  (it) => Array.isArray(it.classes) && it.days >= 0 && it.options,
);

/** With `model`, it begins as a copy of that task. */
export function openTaskForm(here: ClubContext, model?: Task): void {
  load(openDialog(t.setATask), () => taskForm(here, model));
}

function startingPoint({ id, club }: ClubContext, model?: Task): Habit {
  const last = habitSlot.read();
  const usual: Habit = {
    classes: [id],
    theme: club.theme ?? last?.theme ?? "",
    activity: last?.activity ?? QUESTION_GAME,
    options: last?.options ?? {},
    counts: last?.counts ?? "first",
    days: last?.days ?? USUAL_DAYS,
  };
  if (!model) return last?.classes.includes(id) ? last : usual;
  const { game = LEARN, rounds, timed, reverse, length, hard } = model.start ?? {};
  const theme = (model.start ?? model.learn)?.theme ?? "";
  const options = { rounds, timed, reverse, length, hard };
  return { ...usual, theme, activity: game, options, counts: model.counts };
}

async function taskForm(here: ClubContext, model?: Task): Promise<Child[]> {
  const { id, club, owner, refresh } = here;
  const habit = startingPoint(here, model);
  const sources = await decksAndThemes();
  for (const [theme, look] of [
    [club.theme, club.look],
    [habit.theme, model?.look],
  ] as const)
    if (theme && look && !sources.some(([known]) => known === theme))
      sources.unshift([theme, `${look.emoji} ${look.name}`]);
  if (!sources.some(([known]) => known === habit.theme)) habit.theme = sources[0]?.[0] ?? "";
  const own = { id, name: club.name, theme: club.theme, ownerKey: owner?.key };
  const classes = [own, ...keptClubs().filter((it) => it.ownerKey && !it.goneOn && it.id !== id)];
  classes.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));

  const terms = termFields({
    title: model?.title,
    due: addDays(today(), habit.days),
    counts: habit.counts,
  });
  const [ofSource, ofActivity] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  let groups = (model?.start ?? model?.learn)?.groups ?? [];
  let deck: Deck | undefined;
  let described: Promise<void>;
  const sender = taskSender();

  function describe(): void {
    const { theme } = habit;
    // A place of its own each time, so that a slow reply can't land on a later choice.
    const place = h("div", { class: "stack" });
    fill(ofSource, place);
    described = load(place, async () => {
      const found = isDeck(theme) ? await describeDeck(theme) : undefined;
      const all = found ? await groupsOfDeck(found) : [];
      if (theme !== habit.theme) return [];
      [deck, groups] = [found, groups.filter((group) => all.includes(group))];
      const choices = activitiesOf(deck);
      if (!choices.some(([it]) => it === habit.activity))
        chooseActivity(choices[0]?.[0] ?? LEARN, {});
      else chooseActivity(habit.activity, habit.options);
      return [
        groupPicker(all, groups, (some) => {
          groups = some;
        }),
        menu(t.task, choices, habit.activity, (picked) => chooseActivity(picked, {})),
        ofActivity,
      ];
    });
  }

  function chooseActivity(activity: Activity, options: Options): void {
    Object.assign(habit, { activity, options });
    const note = deck?.study ? t.pupilsTypeEachCard : t.pupilsTypeEachCardThisOpens;
    const fields =
      activity === LEARN ? [h("p", { class: "quiet" }, note)] : fieldsFor(activity, options);
    fill(ofActivity, ...fields).hidden = !fields[0];
  }

  async function set(): Promise<void> {
    await described;
    const { theme, activity, options } = habit;
    const chosen = classes.filter((it) => habit.classes.includes(it.id));
    if (!chosen[0]) throw new Error(t.chooseAClass);
    if (!ofSource.querySelector("select")) throw new Error(t.theDeckCouldNotBeRead);
    if (activity === LEARN) await openToStudy(theme);
    const lesson = { theme, groups, ...terms.read() };
    await sender(chosen, activity === LEARN ? lesson : { ...lesson, ...options, game: activity });
    const days = (Date.parse(lesson.due) - Date.parse(lesson.opens)) / DAY_MS;
    habitSlot.write({ ...habit, counts: lesson.counts, days });
    await refresh(chosen[1] ? t.theTaskIsSetFor(chosen.length) : t.theTaskIsSet);
    closeDialog(ofSource);
  }

  describe();
  return [
    form(
      t.setTheTask,
      set,
      classes[1] &&
        ticks(
          t.classes,
          classes.map((it) => [it.id, it.name]),
          habit.classes,
          (some) => {
            habit.classes = some;
          },
        ),
      menu(t.deckOrTheme, sources, habit.theme, (theme) => {
        [habit.theme, groups] = [theme, []];
        describe();
      }),
      ofSource,
      ...terms.fields,
    ),
  ];
}

function activitiesOf(deck: Deck | undefined): Choices<Activity> {
  const games = GAME_IDS.filter((id) => RULES[id].can.task && (deck?.games.includes(id) ?? true));
  const canLearn = deck && (deck.study || myDecks().some(({ id }) => id === deck.id));
  const choices: Choices<Activity> = games.map((id) => [id, GAMES[id].title]);
  if (canLearn) return [[LEARN, t.learn], ...choices];
  return choices.sort(([a], [b]) => +(b === QUESTION_GAME) - +(a === QUESTION_GAME));
}

async function openToStudy(id: string): Promise<void> {
  const [{ study, revision }, owned] = [
    await describeDeck(id),
    myDecks().find((it) => it.id === id),
  ];
  if (!study && owned) await call("PATCH", `decks/${id}`, owned.key, { revision, study: true });
}

/** They change `options`, and show what it has. */
function fieldsFor(game: GameId, options: Options): HTMLElement[] {
  const has = (some: object) =>
    Object.entries(some).every(([name, value]) => options[name as keyof Options] === value);
  const choose = (some: object = {}) => Object.assign(options, some);
  return (DETAILS[game].taskOptions ?? []).map((option) => {
    if ("turn" in option) {
      const isOn = has(option.turn(true));
      choose(option.turn(isOn));
      return toggle(option.label, option.note, isOn, (on) => choose(option.turn(on)));
    }
    const choices: Choices<string> = option.choices.map(([label], place) => [`${place}`, label]);
    const chosen = Math.max(
      0,
      option.choices.findIndex(([, some]) => has(some)),
    );
    choose(option.choices[chosen]?.[1]);
    return menu(option.label, choices, `${chosen}`, (place) =>
      choose(option.choices[Number(place)]?.[1]),
    );
  });
}
