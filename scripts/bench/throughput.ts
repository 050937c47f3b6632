// Word-game moves a second, beside a JavaScript Worker that only echoes them.
import type { Call } from "../lib/client.ts";
import { movesOn, wordMove } from "./calls.ts";
import { median } from "./cpu.ts";
import { type Figure, ms } from "./figure.ts";
import { type Worker, withWorker } from "./workerd.ts";
import { load } from "./wrk.ts";

const TURNS = 7;
const TURN_SECONDS = 2;

export function measureThroughput(): Promise<Figure[]> {
  return withWorker("daydeck", (worker) => withWorker("echo", (echo) => compare(worker, echo)));
}

async function compare(worker: Worker, echo: Worker): Promise<Figure[]> {
  const move = await wordMove(worker);
  const both = async () => ({ own: await turn(worker, move), echoed: await turn(echo, move) });
  // The first turn is for V8 to optimise the code and size its heap.
  const turns = [await both()];
  while (turns.length <= TURNS) turns.push(await both());
  turns.shift();

  const rate = (side: "own" | "echoed") =>
    median(turns.map((one) => one[side].perSecond)).toFixed(0);
  const shares = turns.map(({ own, echoed }) => own.perSecond / echoed.perSecond);
  const range = `${Math.min(...shares).toFixed(2)} to ${Math.max(...shares).toFixed(2)}`;
  return [
    { name: "Word-game moves a second", value: `${rate("own")} (echo: ${rate("echoed")})` },
    {
      name: "Over the JavaScript echo's",
      value: `${median(shares).toFixed(2)} (turns: ${range})`,
      target: { text: "at least 0.6", met: median(shares) >= 0.6 },
    },
    ...(await cpuUnderLoad(worker)),
    {
      name: "A JavaScript echo, CPU under load",
      value: ms(median(turns.map((one) => one.echoed.cpu))),
    },
  ];
}

async function cpuUnderLoad(worker: Worker): Promise<Figure[]> {
  const figures = [];
  for (const [name, move] of Object.entries(await movesOn(worker))) {
    await load(worker, move, 1);
    figures.push({ name: `${name}, CPU under load`, value: ms((await turn(worker, move)).cpu) });
  }
  return figures;
}

async function turn(worker: Worker, call: Call) {
  const before = await worker.cpu();
  const { requests, perSecond } = await load(worker, call, TURN_SECONDS);
  return { perSecond, cpu: ((await worker.cpu()) - before) / requests };
}
