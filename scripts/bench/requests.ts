// The CPU time of each kind of request on the built-in themes. Mixed is the largest of them.
import { type Call, post } from "../lib/client.ts";
import { daily, lastMove, movesOn } from "./calls.ts";
import { coldCpu, startUpCpu, warmCpu } from "./cpu.ts";
import { type Figure, ms, ratio } from "./figure.ts";
import { FIRST_DAY, TODAY, type Worker, withWorker } from "./workerd.ts";

const FREE_PLAN_MS = 10;
const WARM_MOVE_MS = 0.3;

export function measureRequests(): Promise<Figure[]> {
  return withWorker("daydeck", async (worker) => {
    const figures: Figure[] = [];
    const moves = await movesOn(worker);
    for (const move of Object.values(moves)) await warmUp(worker, move);
    for (const [name, call] of Object.entries({ ...moves, ...(await othersOn(worker)) })) {
      const [[warm], cold] = [await warmCpu(worker, call), await coldCpu(call)];
      const warmLimit = name in moves ? WARM_MOVE_MS : FREE_PLAN_MS;
      const text = `under ${warmLimit} ms warm, ${FREE_PLAN_MS} ms cold`;
      const target = { text, met: warm < warmLimit && cold < FREE_PLAN_MS };
      figures.push({ name, value: `${ms(warm)} warm, ${ms(cold)} cold`, target });
    }
    return [...figures, await echoFigure(moves["Word-game move"]), await startUpFigure()];
  });
}

export function measureAge(): Promise<Figure[]> {
  return withWorker("daydeck", async (worker) => {
    const figures = [];
    await warmUp(worker, daily("word"));
    for (const game of ["word", "groups", "crossword", "hangman", "quiz"]) {
      const [late, first] = await warmCpu(worker, daily(game), daily(game, FIRST_DAY));
      figures.push(ratio(`Daily ${game}, ten years on over the first day`, late, first, 2));
    }
    return figures;
  });
}

/** V8 takes a few thousand requests to optimise the code that they all share. */
async function warmUp(worker: Worker, call: Call): Promise<void> {
  for (let sent = 0; sent < 3000; sent++) await worker.send(call);
}

async function othersOn(worker: Worker): Promise<Record<string, Call>> {
  const makeChallenge = post("/api/challenges", { game: "word", word: "zebra", clue: "Stripes" });
  const { challenge } = await worker.json<{ challenge: string }>(makeChallenge);
  const ending = await lastMove(worker, daily("word"), ["soare", "unlit", "pygmy", "give_up"]);
  return {
    "Last move of a daily, counted in D1": ending,
    "Review of a usual game": post("/api/reviews", { token: (await worker.json(ending)).token }),
    "Start a daily word game": daily("word"),
    "Start a daily board": daily("groups"),
    "Start a daily mini": post("/api/games", { game: "crossword", date: TODAY }),
    "Start the featured quiz": post("/api/games", { game: "quiz", date: TODAY }),
    Week: { path: `/api/week?date=${TODAY}` },
    "Start a daily hangman": daily("hangman"),
    "Start a daily quiz": daily("quiz"),
    "Start free play": post("/api/games", { game: "hangman", seed: "bench", round: 5000 }),
    "Make a challenge": makeChallenge,
    "Start a challenge": post("/api/games", { game: "word", challenge }),
    Themes: { path: "/api/themes" },
    Cover: { path: `/api/covers?game=quiz&date=${TODAY}` },
    Results: { path: `/api/results?game=word&theme=mixed&date=${TODAY}` },
    Health: { path: "/api/health" },
    "OpenAPI document": { path: "/api/openapi.json" },
  };
}

async function echoFigure(call: Call): Promise<Figure> {
  const [warm] = await withWorker("echo", async (echo) => {
    await warmUp(echo, call);
    return warmCpu(echo, call);
  });
  const cold = await coldCpu(call, "echo");
  return { name: "A JavaScript echo", value: `${ms(warm)} warm, ${ms(cold)} cold` };
}

async function startUpFigure(): Promise<Figure> {
  const [own, echo] = [await startUpCpu("daydeck"), await startUpCpu("echo")];
  return {
    name: "Start-up, with workerd's own",
    value: `${ms(own)} (echo: ${ms(echo)})`,
    target: { text: "under 300 ms", met: own < 300 },
  };
}
