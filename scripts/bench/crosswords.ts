// The CPU time of dealing a crossword, at its worst.
import { type Call, post } from "../lib/client.ts";
import { lastMove, saveDeck } from "./calls.ts";
import { coldCpu, meanCpu, warmCpu } from "./cpu.ts";
import { fileOf } from "./decks.ts";
import { type Figure, ms } from "./figure.ts";
import { TODAY, type Worker, withWorker } from "./workerd.ts";

const [WARM_MS, COLD_MS] = [3, 10];
const DEALS = 12;
/** How many of the deals that seem slowest are measured with care. */
const SUSPECTS = 5;

const deal = (puzzle: object) => post("/api/games", { game: "crossword", ...puzzle });
const rounds = (puzzle: object) =>
  Array.from({ length: DEALS }, (_, round) => deal({ ...puzzle, seed: "bench", round }));
const daysAgo = (days: number) =>
  new Date(Date.parse(TODAY) - days * 86_400_000).toISOString().slice(0, 10);

export function measureCrosswords(): Promise<Figure[]> {
  return withWorker("daydeck", async (worker) => {
    const { themes } = await worker.json<{ themes: { id: string }[] }>({ path: "/api/themes" });
    const onThemes = themes.flatMap(({ id: theme }) => [
      ...rounds({ theme }),
      ...Array.from({ length: DEALS }, (_, days) => deal({ theme, date: daysAgo(days) })),
    ]);
    const featured = Array.from({ length: 365 }, (_, days) => deal({ date: daysAgo(days) }));
    const figures = [await worst(worker, "over all themes", [...onThemes, ...featured])];
    figures.push(await worst(worker, "in edition 1", rounds({ theme: "mixed", edition: 1 })));
    for (const size of [15, 10_000]) {
      const { id: theme } = await worker.json<{ id: string }>(saveDeck(fileOf(size)));
      figures.push(await worst(worker, `on ${size.toLocaleString("en")} cards`, rounds({ theme })));
    }

    const start = deal({ theme: "mixed", date: TODAY });
    const { entries } = await worker.json<{ entries: { id: string }[] }>(start);
    const move = await lastMove(worker, start, [`hint:${entries[0]?.id}`]);
    const [cost = 0] = await warmCpu(worker, move);
    return [...figures, { name: "Crossword move", value: ms(cost) }];
  });
}

async function worst(worker: Worker, where: string, calls: Call[]): Promise<Figure> {
  const costs = new Map<Call, number>();
  for (const call of calls) await worker.send(call);
  for (const call of calls) {
    // The least of three, so that a garbage collection makes no suspect.
    const once = () => meanCpu(worker, call, 1);
    costs.set(call, Math.min(await once(), await once(), await once()));
  }
  const slowest = calls.toSorted((a, b) => (costs.get(b) ?? 0) - (costs.get(a) ?? 0));
  const suspects = slowest.slice(0, SUSPECTS);
  const warm = Math.max(...(await warmCpu(worker, ...suspects)));
  let cold = 0;
  for (const call of suspects) cold = Math.max(cold, await coldCpu(call));
  return {
    name: `Crossword deal, worst of ${calls.length} ${where}`,
    value: `${ms(warm)} warm, ${ms(cold)} cold`,
    target: {
      text: `under ${WARM_MS} ms warm, ${COLD_MS} ms cold`,
      met: warm < WARM_MS && cold < COLD_MS,
    },
  };
}
