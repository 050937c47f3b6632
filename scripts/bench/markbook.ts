// The markbook of a class in which everyone has done every task.
import type { Membership, NewClub } from "../../web/api/types.ts";
import { type Call, post } from "../lib/client.ts";
import { warmCpu, workersShare } from "./cpu.ts";
import { fileOf } from "./decks.ts";
import { type Figure, ms } from "./figure.ts";
import { TODAY, type Worker, withWorker } from "./workerd.ts";

const [PUPILS, TASKS, CARDS] = [35, 100, 25];
const MOST_MS = 5;

export function measureMarkbook(): Promise<Figure[]> {
  return withWorker("watched", async (worker) => {
    const [small, large] = [await fill(worker, TASKS / 10), await fill(worker, TASKS)];
    const [whole] = await warmCpu(worker, large.call);
    const share = await workersShare(large.call, large.reply);
    return [
      {
        name: `Rows read for each cell, with ${PUPILS} pupils and ${TASKS} tasks`,
        value: `${large.rowsPerCell.toFixed(2)} (${TASKS / 10} tasks: ${small.rowsPerCell.toFixed(2)})`,
        target: { text: "no more than with fewer", met: large.rowsPerCell <= small.rowsPerCell },
      },
      {
        name: `The Worker's share of its ${Math.round(large.reply.length / 1024)} KB`,
        value: `${ms(share)} cold`,
        target: { text: `under ${MOST_MS} ms`, met: share < MOST_MS },
      },
      { name: "Worker and club together", value: `${ms(whole)} warm` },
    ];
  });
}

async function fill(worker: Worker, tasks: number) {
  const deck = await worker.json<{ id: string }>({
    path: "/api/decks?study=true",
    body: fileOf(CARDS),
  });
  const club = await worker.json<NewClub>(post("/api/clubs", { name: "A class" }));
  const by = ({ key }: { key: string }, call: Call): Call => ({
    ...call,
    path: `/api/clubs/${club.id}${call.path}`,
    headers: { authorization: `Bearer ${key}` },
  });
  const pupils = [];
  for (let number = 1; number <= PUPILS; number++)
    pupils.push(
      await worker.json<Membership>(by(club, post("/members", { name: `Pupil ${number}` }))),
    );
  for (let task = 1; task <= tasks; task++) {
    await worker.send(by(club, post("/lessons", { theme: deck.id, due: TODAY })));
    for (const pupil of pupils) {
      const missed = [1, 2, 3].map((step) => 1 + ((pupil.id + task * step) % CARDS));
      const learned = { id: `${pupil.id}`.padStart(24, "0"), missed };
      await worker.send(by(pupil, post(`/tasks/${task}/results`, learned)));
    }
  }
  const inspect = () => worker.json<{ read: number }>(post(`/${club.id}/inspect`, {}));
  const call = by(club, { path: "/markbook" });
  await inspect();
  const reply = await worker.send(call);
  return { call, reply, rowsPerCell: (await inspect()).read / (PUPILS * tasks) };
}
