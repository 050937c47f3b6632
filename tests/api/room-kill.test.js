// The shipped Worker with nothing wrapped around it: a real SIGKILL, and the real clock and alarm.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Connection, post } from "../../scripts/lib/client.ts";
import { RoomSocket } from "../../scripts/lib/room-socket.ts";
import { Server } from "../../scripts/soak/server.ts";
import { answer, numberedCards } from "../support/rooms.js";

test("a kill loses no seat or acknowledged answer, and its question is asked again", async (t) => {
  const server = new Server();
  t.after(() => server.stop());
  const send = async (call) =>
    JSON.parse((await new Connection().send(await server.port, call)).text);
  const deck = await send({ path: "/api/decks", body: numberedCards(12) });
  const { code, key } = await send(post("/api/rooms", { theme: deck.id, seconds: 10 }));
  const connect = async (hello) => RoomSocket.open(await server.port, code, hello);

  const before = [];
  for (const name of ["Quick", "Slow", "Gone"]) before.push(await connect({ type: "join", name }));
  await (await connect({ type: "host", key })).next();
  await answer(before[0], 1);
  await server.restart();

  const rejoin = ({ view }) => connect({ type: "join", seat: view.you.seat });
  const slow = await rejoin(before[1]);
  assert.deepEqual([slow.view.again, slow.view.ms_left], [true, 10_000]);
  await answer(slow, 1);
  // The room waits for the third player until its alarm rings.
  const { leaders } = await slow.reaches("reveal", 1);
  const scored = leaders.filter(({ score }) => score > 10).map(({ name }) => name);
  assert.deepEqual(scored.sort(), ["Quick", "Slow"]);
  assert.equal((await rejoin(before[2])).view.you.name, "Gone");
});
