// Runs clubs, and holds each one's boards and registers to a copy kept here.
import assert from "node:assert/strict";
import { randomBytes, randomInt, randomUUID } from "node:crypto";
import type { ClubBoard, Membership, NewClub, Register, Task, View } from "../../web/api/types.ts";
import { type Call, post } from "../lib/client.ts";
import { oneIn, pick } from "./chance.ts";
import { changeKey } from "./keys.ts";
import { type Player, withKey } from "./player.ts";
import { THEMES } from "./pool.ts";
import { daysAgo } from "./server.ts";

const DATES = [0, 1, 2].map(daysAgo);

/** The outcome of each member's first game, by their name. */
type Outcomes = Map<string, string>;

export interface Club extends NewClub {
  members: Membership[];
  dailies: Map<string, Outcomes>;
  tasks: Map<Task, Outcomes>;
  isRemoved?: boolean;
}

export async function addClub(player: Player): Promise<Club> {
  const made = await player.ask<NewClub>(post("/api/clubs", { name: "Soak" }), 201);
  const dailies = new Map(DATES.map((date) => [date, new Map()]));
  return { ...made, members: [], dailies, tasks: new Map() };
}

export async function attendClub(player: Player, club: Club): Promise<void> {
  if (club.members.length === 0 || oneIn(3)) await join(player, club);
  if (oneIn(8)) await changeKey(player, `/api/clubs/${club.id}`, club);
  await pick([playDaily, playDaily, playDaily, doTask, doTask, remove])(
    player,
    club,
    pick(club.members),
  );
  await checkClub(player, club);
}

export async function checkClub(player: Player, club: Club): Promise<void> {
  if (club.isRemoved)
    return player.isRefused({ path: `/api/clubs/${club.id}` }, 404, "unknown_club");
  const read = <T>(path: string) => player.ask<T>(withKey(club, { path: within(club, path) }));
  const check = (found: { name: string; outcome: string }[], rest: string[], kept: Outcomes) => {
    assert.deepEqual(new Map(found.map(({ name, outcome }) => [name, outcome])), kept);
    const others = club.members.map(({ name }) => name).filter((name) => !kept.has(name));
    assert.deepEqual(rest.toSorted(), others.sort());
  };
  for (const [date, outcomes] of club.dailies) {
    const { rows, waiting } = await read<ClubBoard>(`board?date=${date}`);
    check(rows, waiting, outcomes);
  }
  for (const [task, outcomes] of club.tasks) {
    const { done, missing } = await read<Register>(`tasks/${task.id}`);
    check(done, missing, outcomes);
  }
}

/** With a key of the joiner's own, a request that a kill cut off can be sent again. */
async function join(player: Player, club: Club): Promise<void> {
  const body = { name: `No. ${randomUUID().slice(0, 8)}`, key: randomBytes(32).toString("hex") };
  club.members.push(await player.ask(post(within(club, "members"), body), 201));
}

async function remove(player: Player, club: Club, member: Membership): Promise<void> {
  const call = { method: "DELETE", path: within(club, `members/${member.id}`) };
  await player.askOnce(withKey(club, call), 204, "not_found");
  club.members = club.members.filter((other) => other !== member);
  for (const kept of [...club.dailies.values(), ...club.tasks.values()]) kept.delete(member.name);
}

async function playDaily(player: Player, club: Club, member: Membership): Promise<void> {
  const [date, outcomes] = pick([...club.dailies]);
  await handIn(player, club, member, { game: "word", date }, outcomes);
}

async function doTask(player: Player, club: Club, member: Membership): Promise<void> {
  if (club.tasks.size < 2) {
    const set = post(within(club, "tasks"), { game: "word", theme: "animals", due: daysAgo(-2) });
    club.tasks.set(await player.ask(withKey(club, set), 201), new Map());
  }
  const [{ start }, outcomes] = pick([...club.tasks]);
  await handIn(player, club, member, start as object, outcomes);
}

/** Wins a word game in some number of guesses, which counts only if it is the member's first. */
async function handIn(player: Player, club: Club, by: Membership, puzzle: object, kept: Outcomes) {
  type Word = Extract<View, { game: "word" }>;
  const result = ({ token }: Word): Call => withKey(by, post(within(club, "results"), { token }));
  let view = await player.start<Word>(puzzle);
  const { answer = "" } = await player.move(view, "give_up");
  for (let misses = randomInt(4); view.status === "playing"; misses--) {
    view = await player.move(
      view,
      misses > 0 ? pick(THEMES.guesses.get(answer.length) ?? []) : answer,
    );
  }
  assert.deepEqual(await player.ask(result(view)), { counted: !kept.has(by.name) });
  if (!kept.has(by.name)) kept.set(by.name, String(view.rows.length));
}

function within({ id }: Club, path: string): string {
  return `/api/clubs/${id}/${path}`;
}
