// Clubs and classes, as their owners, members and visitors see them.
import { TODAY } from "../browser/today.js";
import { makeClub } from "../support/clubs.js";
import {
  aDeck,
  givesUp,
  LONG,
  LONG_NAME,
  played,
  playersNamed,
  unreachable,
  WIDE_NAME,
} from "./given.js";
import { click, press, reload, see } from "./steps.js";

const CLUB = "/club?id={club.id}";
const LESSON = "/learn?club={club.id}&task={task.id}";

export function aClub(name = LONG.slice(0, 60), isPrivate = false) {
  return async ({ site, deck }) => {
    const club = await makeClub(site, { name, private: isPrivate, theme: deck?.id });
    return { club, kept: { id: club.id, name, theme: deck?.id ?? null } };
  };
}

export function ownsClub({ stored, club, kept }) {
  stored[`clubs:${club.id}`] = Object.assign(kept, { ownerKey: club.owner.key });
}

export function hasSeat(nickname = WIDE_NAME) {
  return async (world) => {
    const { id, name, key } = await world.club.join(nickname);
    const seat = { id, name, key, since: TODAY, queue: [], queued: [] };
    world.stored[`clubs:${world.club.id}`] = Object.assign(world.kept, { seat });
    playersNamed(name)(world);
    return { seat };
  };
}

/** A quiz is set, and another member has handed in both that and today's word. */
async function isBusy({ site, club }) {
  const task = await club.setTask({ game: "quiz", theme: "animals", due: TODAY });
  const other = await club.join(LONG.slice(0, 24));
  for (const puzzle of [task.start, { game: "word", date: TODAY }]) {
    let view = (await site.post("/api/games", puzzle)).body;
    const move = puzzle.date ? "give_up" : "0";
    while (!view.outcome) view = (await site.post("/api/moves", { token: view.token, move })).body;
    await club.handIn(other, view);
  }
  return { task, other };
}

async function hasClassList({ club }) {
  await club.must(club.owner, "POST", "/roster", { names: [WIDE_NAME, LONG.slice(0, 24)] });
}

function hasLesson(words) {
  return async (world) => {
    const { deck } = await aDeck(words, { separator: "none" })(world);
    const lesson = { theme: deck.id, due: TODAY, title: LONG_NAME };
    return { task: await world.club.must(world.club.owner, "POST", "/lessons", lesson) };
  };
}

async function lessonLearned({ club, task, seat }) {
  await club.must(seat, "POST", `/tasks/${task.id}/results`, { id: "0".repeat(24), missed: [] });
}

async function otherHasLeft({ club, other }) {
  await club.must(other, "DELETE", `/members/${other.id}`);
}

async function seatRemoved({ club, seat }) {
  await club.must(club.owner, "DELETE", `/members/${seat.id}`);
}

async function joiningClosed({ club }) {
  await club.must(club.owner, "PATCH", "", { closed: true });
}

async function clubDeleted({ club }) {
  await club.must(club.owner, "DELETE");
}

const busy = [aClub(), hasSeat(), isBusy, ownsClub];
const asPupil = [aClub(undefined, true), hasSeat(), isBusy];
const inBusyClub = (steps, shows) => ({ given: busy, at: CLUB, steps, shows });

export default {
  "making a club": { at: "/clubs", shows: "text=Make the club" },
  "my clubs": { given: busy, at: "/clubs", shows: ["#mine .quiet bdi", "text=Make the club"] },
  "a new club": { given: [aClub(), ownsClub], at: CLUB, shows: "text=Set a task" },
  "a club, for a visitor": { given: [aClub()], at: CLUB, shows: "text=Join the club" },
  "a club that is closed": {
    given: [aClub(), joiningClosed],
    at: CLUB,
    shows: "text=Use my code",
  },
  "a class, with names to pick": {
    given: [aClub(), hasClassList],
    at: CLUB,
    shows: "text=Pick your name",
  },
  "a name that was picked": {
    given: [aClub(), hasClassList],
    at: CLUB,
    steps: [press(WIDE_NAME)],
    shows: "dialog",
  },
  "a private club, for a pupil": { given: asPupil, at: CLUB, shows: ".club-task" },
  "a seat that was lost": { given: [...asPupil, seatRemoved], at: CLUB, shows: ".warning" },
  "a busy club": inBusyClub([], ".standings"),
  "a club with a former member": {
    given: [...busy, otherHasLeft],
    at: CLUB,
    shows: "text=Former members",
  },
  "a club's register": inBusyClub([click("button.club-task")], "text=Download CSV"),
  "setting a task": inBusyClub(
    [press("Set a task")],
    ["dialog .toggle", "dialog .stack .stack select"],
  ),
  "a club's member": inBusyClub(
    [click("summary:text-is('Members')"), click("details .fields button:has(bdi)")],
    "dialog",
  ),
  "a class list": inBusyClub([press("Add a class list")], "dialog"),
  "renaming a club": inBusyClub([press("Rename club")], "dialog"),
  "a club, as last seen": inBusyClub(
    [see(".standings"), unreachable(), reload],
    "#content .warning",
  ),
  "a club, offline": { given: [aClub(), unreachable()], at: CLUB, shows: ".error" },
  "a club that was deleted": {
    given: [aClub(), ownsClub, clubDeleted],
    at: CLUB,
    shows: "text=Restore the club",
  },

  "pupils' slips": { given: busy, at: "/slips?id={club.id}", shows: ".slips" },
  "the markbook": { given: busy, at: "/markbook?id={club.id}", shows: ".marks" },
  "an empty markbook": {
    given: [aClub(), ownsClub],
    at: "/markbook?id={club.id}",
    shows: "#name:has-text('Pneumono')",
  },
  "a markbook, for a stranger": { given: [aClub()], at: "/markbook?id={club.id}", shows: ".error" },
  "a pupil's record": {
    given: busy,
    at: "/markbook?id={club.id}&pupil={other.id}",
    shows: ".record",
  },

  "cards to learn": {
    given: [aClub(), hasSeat(), hasLesson([LONG, "because"])],
    at: LESSON,
    shows: ".cue",
  },
  "cards that were learned": {
    given: [aClub(), hasSeat(), hasLesson(["otter"]), lessonLearned],
    at: LESSON,
    shows: ".face .club-task",
  },
  "a task that is not open": {
    given: [aClub(), hasSeat()],
    at: "/learn?club={club.id}&task=1",
    shows: ".error",
  },
  "a game as homework": {
    given: asPupil,
    at: CLUB,
    steps: [click("a.club-task")],
    shows: ["#caption:has-text('Homework')", "[data-panel=players]"],
    panels: ["players"],
  },
  "a result with its club": {
    given: [...busy, played("word", givesUp)],
    at: "/",
    shows: "club-tables li",
  },
};
