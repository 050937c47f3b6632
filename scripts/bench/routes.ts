// The page's requests that no other group measures, each as a process's first. An object's own CPU is
// left out, as Cloudflare leaves it out: a stand-in replays its reply.
import type { Deck, Membership, NewClub, View } from "../../web/api/types.ts";
import { type Call, post } from "../lib/client.ts";
import { wordMove } from "./calls.ts";
import { coldCpu, meanCpu, median, workersShare } from "./cpu.ts";
import { fileOf } from "./decks.ts";
import { type Figure, ms } from "./figure.ts";
import { HOST_KEY, TODAY, type Worker, withWorker } from "./workerd.ts";

const FREE_PLAN_MS = 10;
const RUNS = 5;

function by(key = "", call: Call): Call {
  return { ...call, headers: { authorization: `Bearer ${key}` } };
}

function cold(name: string, cost: number): Figure {
  const target = { text: `under ${FREE_PLAN_MS} ms`, met: cost < FREE_PLAN_MS };
  return { name, value: `${ms(cost)} cold`, target };
}

export function measureRoutes(): Promise<Figure[]> {
  return withWorker("watched", async (worker) => {
    const deck = await worker.json<Deck>({ path: "/api/decks?study=true", body: fileOf(10_000) });
    const figures = [];
    for (const [name, call] of Object.entries(onDecks(deck)))
      figures.push(cold(name, await coldCpu(call)));
    for (const [name, [call, reply]] of Object.entries(await onObjects(worker, deck)))
      figures.push(cold(name, await workersShare(call, reply)));

    const respell = { revision: deck.revision, language: "es", in_steps: true };
    await worker.send(by(deck.key, { ...post(`/api/decks/${deck.id}`, respell), method: "PATCH" }));
    const steps: number[] = [];
    for (let step = 0; step < 50; step++)
      steps.push(
        await withWorker("daydeck", (it) => meanCpu(it, { path: `/api/decks/${deck.id}` }, 1)),
      );
    const bySuit = [0, 10, 20, 30, 40].map((first) => median(steps.slice(first, first + 10)));
    return [
      ...figures,
      cold("A step of indexing, for the slowest game", Math.max(...bySuit)),
      cold("The hourly sweep", await coldCpu({ path: "/sweep" }, "watched")),
      cold("A move after a CPU kill", await afterKill(await wordMove(worker))),
      cold(
        "Starting a mini after a CPU kill",
        await afterKill(post("/api/games", { game: "crossword", date: TODAY })),
      ),
      cold(
        "Starting a quiz on Mixed after a CPU kill",
        await afterKill(post("/api/games", { game: "quiz", seed: "s" })),
      ),
    ];
  });
}

function onDecks({ id, key }: Deck): Record<string, Call> {
  const start = (game: string) => post("/api/games", { game, theme: id, date: TODAY });
  return {
    "Describe a deck of 10,000 cards": { path: `/api/decks/${id}` },
    "Its daily word": start("word"),
    "Its daily quiz": start("quiz"),
    "Its daily crossword": start("crossword"),
    "A page of it to study": { path: `/api/decks/${id}/study?page=3` },
    "Its worksheet": by(key, post(`/api/decks/${id}/worksheet`, { seed: "bench" })),
    "A date of its calendar": by(key, { path: `/api/decks/${id}/calendar` }),
    "Its audience": by(key, { path: `/api/decks/${id}/audience` }),
    "A Spanish daily quiz": post("/api/games", { game: "quiz", language: "es", date: TODAY }),
    "A Spanish crossword on Mixed": post("/api/games", {
      game: "crossword",
      language: "es",
      seed: "s",
    }),
    "Report it": post(`/api/decks/${id}/reports`, { reason: "A made-up fault" }),
    "The host's list": by(HOST_KEY, { path: "/api/host/decks" }),
    "A month's themes": { path: `/api/featured?month=${TODAY.slice(0, 7)}` },
    "A day's results": { path: `/api/results/day?date=${TODAY}` },
  };
}

/** Each call, with the reply that its object would give. */
async function onObjects(worker: Worker, { id: theme }: Deck) {
  const hundred = await worker.json<Deck>({ path: "/api/decks", body: fileOf(100) });
  const found = post("/api/clubs", { name: "A class" });
  const club = await worker.json<NewClub>(found);
  const path = `/api/clubs/${club.id}`;
  const join = post(`${path}/members`, { name: "Ana", key: "a".repeat(64) });
  const { key } = await worker.json<Membership>(join);
  const begun = await worker.json<View>(post("/api/games", { game: "word", date: TODAY }));
  const { token } = await worker.json(post("/api/moves", { token: begun.token, move: "give_up" }));
  const calls = {
    "Join a club": join,
    "Set a quiz of 100 questions": by(
      club.key,
      post(`${path}/tasks`, { theme: hundred.id, game: "quiz", rounds: "all", due: TODAY }),
    ),
    "Hand in a daily": by(key, post(`${path}/results`, { token })),
    "Describe a club": by(key, { path }),
    "A member's board": by(key, { path: `${path}/board` }),
  };
  const all: Record<string, [Call, string]> = {
    "Open a round of 100 questions": [post("/api/rooms", { theme, rounds: "all" }), "true"],
    "Make a club": [found, "null"],
  };
  for (const [name, call] of Object.entries(calls)) all[name] = [call, await worker.send(call)];
  return all;
}

async function afterKill(call: Call): Promise<number> {
  const costs = [];
  for (let run = 0; run < RUNS; run++) {
    const cost = withWorker("watched", async (worker) => {
      await worker.send({ path: "/kill" });
      return meanCpu(worker, call, 1);
    });
    costs.push(await cost);
  }
  return median(costs);
}
