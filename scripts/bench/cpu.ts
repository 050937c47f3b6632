// The CPU time of a request, in milliseconds.
import type { Call } from "../lib/client.ts";
import { type Worker, type WorkerName, withWorker } from "./workerd.ts";

const COLD_STARTS = 5;
const BATCHES = 7;
/** Enough for a batch to include its share of garbage collection. */
const BATCH_MS = 25;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

export async function meanCpu(worker: Worker, call: Call, count: number): Promise<number> {
  const before = await worker.cpu();
  for (let sent = 0; sent < count; sent++) await worker.send(call);
  return ((await worker.cpu()) - before) / count;
}

/** Each call's cost once the code is hot. They take turns, so that they meet the same machine. */
export async function warmCpu<Calls extends Call[]>(worker: Worker, ...calls: [...Calls]) {
  const trials = [];
  for (const call of calls) {
    const count = Math.ceil(BATCH_MS / (await meanCpu(worker, call, 5)));
    await meanCpu(worker, call, 3 * count);
    trials.push({ call, count, means: [] as number[] });
  }
  for (let batch = 0; batch < BATCHES; batch++) {
    for (const { call, count, means } of trials) means.push(await meanCpu(worker, call, count));
  }
  return trials.map(({ means }) => median(means)) as { [Place in keyof Calls]: number };
}

/** The cost of `call` as the first request that a new process sees. */
export function coldCpu(call: Call, name: WorkerName = "daydeck"): Promise<number> {
  return afterColdStarts(name, (worker) => meanCpu(worker, call, 1));
}

/** The same without the CPU of its Durable Object, whose `reply` a stand-in replays. */
export function workersShare(call: Call, reply: string): Promise<number> {
  return afterColdStarts("watched", async (worker) => {
    await worker.send({ path: "/recorded", body: reply });
    return meanCpu(worker, call, 1);
  });
}

/** All that a new process spends before it listens. */
export function startUpCpu(name: WorkerName): Promise<number> {
  return afterColdStarts(name, (worker) => worker.cpu());
}

async function afterColdStarts(name: WorkerName, measure: (worker: Worker) => Promise<number>) {
  const costs = [];
  for (let start = 0; start < COLD_STARTS; start++) costs.push(await withWorker(name, measure));
  return median(costs);
}
