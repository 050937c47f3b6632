// A class as the site last acknowledged it, and the check that the site still has it so.
import assert from "node:assert/strict";
import type { Club, Markbook, MissedCard, NewClub, Register, Task } from "../../web/api/types.ts";
import type { Call } from "../lib/client.ts";
import { checkDeck, type Deck } from "./decks.ts";
import { keyed, type Player } from "./player.ts";

/** How many cards a pupil's record lists. */
const MOST_MISSED = 20;

export interface Pupil {
  id: number;
  name: string;
  /** Their personal code. */
  code: string;
  /** That of their newest device. Left out until their name is picked. */
  key?: string;
  hasLeft?: boolean;
}

/** A try at a task. */
export interface Mark {
  right: number;
  /** The fronts of the cards. */
  missed: string[];
  at: number;
}

export interface Homework {
  task: Task;
  /** The try that counts, for each pupil who has one. */
  marks: Map<Pupil, Mark>;
}

export interface Class extends NewClub {
  name: string;
  closed: boolean;
  code?: string;
  /** Nothing else uses it, so no task is ever withdrawn. */
  deck: Deck;
  /** In the order of their ids, with those who can be restored. */
  pupils: Pupil[];
  homework: Homework[];
  state: "open" | "deleted" | "erased";
}

export function asOwner(it: Class, method: string, path = "", json?: object): Call {
  return keyed(it, method, `/api/clubs/${it.id}${path}`, json);
}

export function present({ pupils }: Class): Pupil[] {
  return pupils.filter(({ hasLeft }) => !hasLeft);
}

export async function checkClass(player: Player, it: Class): Promise<void> {
  const find = { path: `/api/classes/${it.code}` };
  if (it.state !== "open") {
    await player.isRefused(asOwner(it, "GET"), 404, "unknown_club");
    return player.isRefused(find, 404, "unknown_club");
  }
  assert.deepEqual(await player.ask(find), { id: it.id });
  await checkDeck(player, it.deck);
  await checkMembers(player, it);
  for (const homework of it.homework) await checkRegister(player, it, homework);
  await checkMarkbook(player, it);
}

async function checkMembers(player: Player, it: Class): Promise<void> {
  const { name, closed, code, members, former = [] } = await player.ask<Club>(asOwner(it, "GET"));
  assert.deepEqual([name, closed, code], [it.name, it.closed, it.code]);
  assert.deepEqual(
    members?.map(({ id, name, code, unclaimed = false }) => [id, name, code, unclaimed]),
    present(it).map(({ id, name, code, key }) => [id, name, code, !key]),
  );
  const left = it.pupils.filter(({ hasLeft }) => hasLeft);
  assert.deepEqual(namesOf(former).sort(), namesOf(left).sort());
  for (const { id, key, hasLeft } of it.pupils) {
    if (!key) continue;
    const call = keyed({ key }, "GET", `/api/clubs/${it.id}`);
    if (hasLeft) await player.isRefused(call, 403, "wrong_key");
    else assert.equal((await player.ask<Club>(call)).you?.id, id);
  }
}

async function checkRegister(player: Player, it: Class, { task, marks }: Homework): Promise<void> {
  const register = await player.ask<Register>(asOwner(it, "GET", `/tasks/${task.id}`));
  const shown = (tries: Register["done"]) =>
    new Map(tries.map(({ name, outcome }) => [name, outcome]));
  const kept = (hasLeft: boolean) => [...marks].filter(([pupil]) => !!pupil.hasLeft === hasLeft);
  const outcomes = (hasLeft: boolean) =>
    new Map(kept(hasLeft).map(([{ name }, { right }]) => [name, String(right)]));
  assert.deepEqual(
    [shown(register.done), shown(register.former)],
    [outcomes(false), outcomes(true)],
  );
  assert.deepEqual(register.missing, namesOf(present(it).filter((pupil) => !marks.has(pupil))));
  assert.deepEqual(countsOf(register.missed), tally(kept(false).map(([, mark]) => mark)));
}

async function checkMarkbook(player: Player, it: Class): Promise<void> {
  const { tasks, rows } = await player.ask<Markbook>(asOwner(it, "GET", "/markbook"));
  const heading = ({ id, title, due, counts }: Task) => [id, title, due, counts];
  assert.deepEqual(
    tasks.map(heading),
    it.homework.map(({ task }) => heading(task)),
  );
  assert.deepEqual(namesOf(rows), namesOf(present(it)));
  for (const [place, pupil] of present(it).entries()) {
    const { results = [], missed = [] } = rows[place] ?? {};
    const own = it.homework.map(({ marks }) => marks.get(pupil));
    assert.deepEqual(
      results.map((result) => result?.outcome),
      own.map((mark) => mark?.right.toString()),
    );
    const misses = tally(own.filter((mark) => mark !== undefined));
    assert.equal(missed.length, Math.min(misses.size, MOST_MISSED));
    for (const { front, count } of missed) assert.equal(count, misses.get(front));
  }
}

function tally(marks: Mark[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const front of marks.flatMap(({ missed }) => missed))
    counts.set(front, (counts.get(front) ?? 0) + 1);
  return counts;
}

function countsOf(cards: MissedCard[]): Map<string, number> {
  return new Map(cards.map(({ front, count }) => [front, count]));
}

function namesOf(people: { name: string }[]): string[] {
  return people.map(({ name }) => name);
}
