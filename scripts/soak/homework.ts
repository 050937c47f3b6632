// Sets, does, changes and resets a class's tasks: quizzes, and cards to learn.
import assert from "node:assert/strict";
import { randomBytes, randomInt, randomUUID } from "node:crypto";
import type { Club, Counts, Task } from "../../web/api/types.ts";
import { oneIn, pick } from "./chance.ts";
import { asOwner, type Class, type Mark, type Pupil, present } from "./class-record.ts";
import { poolOfDeck } from "./decks.ts";
import { keyed, type Player } from "./player.ts";
import { ROUNDS, takeQuiz } from "./quiz.ts";
import { daysAgo } from "./server.ts";

/** Sets a task of each kind that the class lacks, on one of its deck's groups. */
export async function setHomework(player: Player, it: Class): Promise<void> {
  for (const kind of ["start", "learn"] as const) {
    if (it.homework.some(({ task }) => task[kind])) continue;
    const kills = player.kills;
    const terms = {
      title: randomUUID(),
      due: daysAgo(-3),
      counts: pick<Counts>(["first", "best"]),
    };
    const body = { ...terms, theme: it.deck.id, groups: [pick(it.deck.cards).group] };
    const call =
      kind === "learn"
        ? asOwner(it, "POST", "/lessons", body)
        : asOwner(it, "POST", "/tasks", { ...body, game: "quiz", timed: false });
    const task = await player.ask<Task>(call, 201);
    it.homework.push({ task: { ...task, ...terms }, marks: new Map() });
    if (player.kills > kills) await dropTwins(player, it, task);
  }
}

export async function doHomework(
  player: Player,
  it: Class,
  pupil: Pupil,
  key: string,
): Promise<void> {
  const { task, marks } = pick(it.homework);
  const [group] = (task.learn ?? task.start)?.groups ?? [];
  // Cards are numbered from 1, and this deck is never edited.
  const cards = it.deck.cards
    .map((card, place) => ({ ...card, id: place + 1 }))
    .filter((card) => card.group === group);

  const [path, body, mark] = task.start ? await quiz(task.start) : learn();
  const earlier = marks.get(pupil);
  marks.set(pupil, earlier ? thatCounts(task, earlier, mark) : mark);
  const receipt = await player.ask(keyed({ key }, "POST", `/api/clubs/${it.id}${path}`, body));
  assert.deepEqual(receipt, { counted: marks.get(pupil) === mark });

  async function quiz(start: object): Promise<[string, object, Mark]> {
    const pool = poolOfDeck({ ...it.deck, cards });
    const { token, score, missed } = await takeQuiz(
      player,
      start,
      pool,
      Math.min(cards.length, ROUNDS),
    );
    return ["/results", { token }, { right: score, missed, at: performance.now() }];
  }

  function learn(): [string, object, Mark] {
    const missed = cards.filter(() => oneIn(4));
    const learned = { id: randomBytes(12).toString("hex"), missed: missed.map(({ id }) => id) };
    const [right, fronts] = [cards.length - missed.length, missed.map(({ front }) => front)];
    return [`/tasks/${task.id}/results`, learned, { right, missed: fronts, at: performance.now() }];
  }
}

/** The earlier of two tries, unless the best counts and the later is better. */
export function thatCounts({ counts }: Task, one: Mark, other: Mark): Mark {
  const [earlier, later] = one.at < other.at ? [one, other] : [other, one];
  return counts === "best" && later.right > earlier.right ? later : earlier;
}

export async function changeTask(player: Player, it: Class): Promise<void> {
  const { task } = pick(it.homework);
  const change = { title: randomUUID(), due: daysAgo(-randomInt(3, 30)) };
  await player.ask(asOwner(it, "PATCH", `/tasks/${task.id}`, change));
  Object.assign(task, change);
}

export async function resetTask(player: Player, it: Class): Promise<void> {
  const { task, marks } = pick(it.homework);
  const pupil = present(it).find((one) => marks.has(one)) ?? pick(present(it));
  await player.ask(asOwner(it, "DELETE", `/tasks/${task.id}/results/${pupil.id}`), 204);
  marks.delete(pupil);
}

export async function deleteTask(player: Player, it: Class): Promise<void> {
  const homework = pick(it.homework);
  await drop(player, it, homework.task);
  it.homework = it.homework.filter((other) => other !== homework);
}

/** A task that a kill cut off may have been set twice, and its owner would delete the spare. */
async function dropTwins(player: Player, it: Class, { id, title }: Task): Promise<void> {
  const { tasks } = await player.ask<Club>(asOwner(it, "GET"));
  for (const task of tasks)
    if (task.title === title && task.id !== id) await drop(player, it, task);
}

async function drop(player: Player, it: Class, { id }: Task): Promise<void> {
  await player.askOnce(asOwner(it, "DELETE", `/tasks/${id}`), 204, "not_found");
}
