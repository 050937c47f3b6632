// A live round with 50 and with 500 players, beside a JavaScript Durable Object that only broadcasts.
import { setTimeout as sleep } from "node:timers/promises";
import type { NewRoom } from "../../web/api/types.ts";
import { post } from "../lib/client.ts";
import { RoomSocket } from "../lib/room-socket.ts";
import { median } from "./cpu.ts";
import { type Figure, ms, ratio } from "./figure.ts";
import { type Worker, withWorker } from "./workerd.ts";

const [FEW, MANY] = [50, 500];
const QUESTIONS = 40;
/** These are for V8 to optimise the code. */
const WARMING = 10;
const REST_MS = 30;

interface Crowd {
  worker: Worker;
  host: RoomSocket;
  players: RoomSocket[];
}

export function measureRooms(): Promise<Figure[]> {
  return withWorker("daydeck", (worker) =>
    withWorker("broadcast", (other) => compare(worker, other)),
  );
}

async function compare(worker: Worker, broadcaster: Worker): Promise<Figure[]> {
  const [small, large] = [await fillRoom(worker, FEW), await fillRoom(worker, MANY)];
  const plain = await gather(broadcaster, MANY, () => RoomSocket.open(broadcaster.port, "ANY"));
  const turns = [];
  for (let round = 1; round <= QUESTIONS; round++) {
    const own = await timeQuestion(large, round, () => large.host.next());
    const bytes = JSON.stringify(large.players[0]?.view);
    const base = await timeQuestion(plain, round, () => plain.host.ask(bytes));
    const many = await answerAll(large, round);
    await small.host.next();
    turns.push({ own, base, many, few: await answerAll(small, round) });
  }
  const kept = turns.slice(WARMING);
  const usual = (figure: (turn: (typeof kept)[number]) => number) => median(kept.map(figure));
  const [fewSent, manySent] = [small, large].map(messagesEach) as [number, number];
  for (const { host, players } of [small, large, plain])
    for (const socket of [host, ...players]) socket.close();
  return [
    ratio(
      `A question to the last of ${MANY}, over JavaScript's`,
      usual((t) => t.own.wait),
      usual((t) => t.base.wait),
      1.5,
    ),
    {
      name: "The server's CPU for it",
      value: `${ms(usual((t) => t.own.cpu))} (JavaScript: ${ms(usual((t) => t.base.cpu))})`,
    },
    ratio(
      `An answer's CPU with ${MANY} players, over ${FEW}`,
      usual((t) => t.many.answer),
      usual((t) => t.few.answer),
      1.2,
    ),
    {
      name: `The last answer and the reveal to ${MANY}, CPU`,
      value: ms(usual((t) => t.many.reveal)),
    },
    {
      name: "Messages sent, for each player and question",
      value: `${manySent.toFixed(2)} (with ${FEW}: ${fewSent.toFixed(2)})`,
      target: { text: "at most 5, the host's included", met: Math.max(fewSent, manySent) <= 5 },
    },
  ];
}

async function fillRoom(worker: Worker, size: number): Promise<Crowd> {
  const plan = { theme: "animals", rounds: "all", seconds: 30 };
  const { code, key } = await worker.json<NewRoom>(post("/api/rooms", plan));
  const crowd = await gather(worker, size, (n) =>
    RoomSocket.open(
      worker.port,
      code,
      n ? { type: "join", name: `Player ${n}` } : { type: "host", key },
    ),
  );
  await crowd.host.until(() => crowd.host.view?.players === size);
  return crowd;
}

/** The host is number 0. */
async function gather(worker: Worker, size: number, open: (n: number) => Promise<RoomSocket>) {
  const crowd: Crowd = { worker, host: await open(0), players: [] };
  for (let n = 1; n <= size; n++) crowd.players.push(await open(n));
  return crowd;
}

async function timeQuestion(
  { worker, players }: Crowd,
  round: number,
  ask: () => Promise<unknown>,
) {
  const arrivals = players.map((player) => player.reaches("question", round));
  await sleep(REST_MS);
  const [cpu, began] = [await worker.cpu(), performance.now()];
  await Promise.all([ask(), ...arrivals]);
  return { wait: performance.now() - began, cpu: (await worker.cpu()) - cpu };
}

/** The last fifty answer one at a time, so that each is stored alone. The very last brings the reveal. */
async function answerAll({ worker, host, players }: Crowd, round: number) {
  await Promise.all(players.map((player) => player.reaches("question", round)));
  const answer = (player: RoomSocket, n: number) =>
    player.ask({ type: "answer", round, option: n % 4 });
  await Promise.all(players.slice(0, -FEW).map(answer));
  const before = await worker.cpu();
  for (const [n, player] of players.slice(-FEW, -1).entries()) await answer(player, n);
  const between = await worker.cpu();
  await Promise.all(players.slice(-1).map(answer));
  await Promise.all([host, ...players].map((socket) => socket.reaches("reveal", round)));
  return { answer: (between - before) / (FEW - 1), reveal: (await worker.cpu()) - between };
}

function messagesEach({ host, players }: Crowd): number {
  const total = [host, ...players].reduce((sum, { heard }) => sum + heard.length, 0);
  return total / players.length / QUESTIONS;
}
