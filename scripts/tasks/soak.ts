// Plays the built site hard, killing it on the way, and checks every reply. For a shorter run, give
// the number of requests: npm run soak -- 20000
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "../lib/build.ts";
import { keepWranglerOffline } from "../lib/offline.ts";
import { announce } from "../setup/commands.js";
import { Belongings } from "../soak/belongings.ts";
import { HOST_VISIT, Host } from "../soak/host.ts";
import { Counts, Player } from "../soak/player.ts";
import { Server } from "../soak/server.ts";
import { VISITS, visit } from "../soak/visits.ts";

const REQUESTS = Number(process.argv[2] ?? 1_000_000);
const CONNECTIONS = 64;
const KILLS = Math.max(3, Math.round(REQUESTS / 100_000));
/** A run that has gone this wrong stops early. */
const MOST_FAULTS = 20;

if (!(REQUESTS >= 10_000)) throw new Error("Give a number of requests, 10000 or more.");
keepWranglerOffline();
await build();
announce(`Sending ${REQUESTS} requests over ${CONNECTIONS} connections`);

const counts = new Counts();
const server = new Server();
const began = Date.now();
process.on("SIGINT", () => server.stop().then(() => process.exit(130)));
try {
  await server.port;
  const host = new Host();
  const players = Array.from({ length: CONNECTIONS - 1 }, () => new Belongings());
  await Promise.all([
    ...players.map((own) => keepVisiting(own, (player) => visit(player, own))),
    keepVisiting(host, (player) => host.visit(player)),
    keepKilling(),
  ]);
  report([host, ...players]);
} finally {
  await server.stop();
}

function isShortOf(requests: number): boolean {
  return counts.requests < requests && counts.faults.length < MOST_FAULTS;
}

function noteFault(error: unknown): void {
  counts.faults.push(error instanceof Error ? (error.stack ?? error.message) : String(error));
}

async function keepVisiting(
  own: Belongings,
  visit: (player: Player) => Promise<string>,
): Promise<void> {
  const player = new Player(server, counts);
  let checkedAt = 0;
  while (isShortOf(REQUESTS)) {
    const restarts = server.restarts;
    if (restarts > checkedAt) {
      checkedAt = restarts;
      await own.check(player).catch(noteFault);
      continue;
    }
    const name = await visit(player).catch(noteFault);
    if (name) counts.visits[name] = (counts.visits[name] ?? 0) + 1;
    if (name && server.restarts > restarts) counts.visitsAcrossKills++;
  }
  await own.check(player).catch(noteFault);
}

async function keepKilling(): Promise<void> {
  for (let kill = 1; kill <= KILLS; kill++) {
    while (isShortOf((REQUESTS * kill) / (KILLS + 1))) await sleep(50);
    if (!isShortOf(REQUESTS)) return;
    console.log(`Killing the server after ${counts.requests} requests`);
    await server.restart();
  }
}

function report(belongings: Belongings[]): void {
  if (counts.visitsAcrossKills === 0) noteFault("Nothing was done across a kill.");
  const visits = [...Object.keys(VISITS), HOST_VISIT].map((name) => [
    name,
    counts.visits[name] ?? 0,
  ]);
  for (const [name, count] of visits) if (!count) noteFault(`None were seen through: ${name}`);
  const { total, unseen } = counts.operations;
  if (unseen.length > 0) noteFault(`These operations never succeeded:\n${unseen.join("\n")}`);
  for (const fault of counts.faults.slice(0, MOST_FAULTS)) console.error(`\n${fault}`);
  console.table({
    Seconds: Math.round((Date.now() - began) / 1000),
    Requests: counts.requests,
    "Messages from rooms": counts.messages,
    "Operations in the API": total,
    "Operations that succeeded": total - unseen.length,
    ...Object.fromEntries(visits),
    Kills: server.restarts,
    "Requests and rounds cut off, and taken up again": counts.resent,
    "Visits seen through across a kill": counts.visitsAcrossKills,
    "Decks read back at the end": belongings.flatMap(({ decks }) => decks).length,
    "Clubs read back at the end": belongings.flatMap(({ clubs }) => clubs).length,
    "Plans read back at the end": belongings
      .flatMap(({ decks }) => decks)
      .flatMap((deck) => (deck.isDeleted ? [] : deck.plans)).length,
    "Classes read back at the end": belongings.flatMap(({ classes }) => classes).length,
    "Copies read back at the end": belongings.flatMap(({ copies }) => copies).length,
    "5xx replies": counts.serverErrors,
    "Faults of any kind": counts.faults.length,
  });
  if (counts.faults.length > 0) process.exitCode = 1;
}
