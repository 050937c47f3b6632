// Plays a live round through any kills, and checks each reveal against the cards themselves.
import assert from "node:assert/strict";
import { randomBytes, randomInt } from "node:crypto";
import type { NewRoom, RoomCover } from "../../web/api/types.ts";
import { post } from "../lib/client.ts";
import type { RoomSocket } from "../lib/room-socket.ts";
import { readThemes } from "../lib/theme-files.ts";
import { oneIn } from "./chance.ts";
import { keyed, type Player, withKey } from "./player.ts";
import type { Pool } from "./pool.ts";

const ROUNDS = 10;
const FOOD = readThemes().find(({ id }) => id === "food")?.name;

interface Pupil {
  name: string;
  seat: string;
  score: number;
  /** Their answer to each question, once the room has acknowledged it. */
  answers: Map<number, number>;
}

export async function playLiveRound(player: Player, theme: string, pool: Pool): Promise<void> {
  const reverse = oneIn(3);
  const room = await player.ask<NewRoom>(post("/api/rooms", { theme, seconds: 30, reverse }), 201);
  const pupils = Array.from({ length: randomInt(2, 9) }, (_, place): Pupil => {
    const seat = randomBytes(16).toString("hex");
    return { name: `Pupil ${place + 1}`, seat, score: 0, answers: new Map() };
  });
  const answers = reverse ? pool.reversed : pool.answers;

  let round = 1;
  await player.acrossKills(async (port) => {
    const host = await player.connect(port, room.code, { type: "host", key: room.key });
    const join = async (pupil: Pupil) => {
      const { name, seat } = pupil;
      return { pupil, socket: await player.connect(port, room.code, { type: "join", name, seat }) };
    };
    const seated = await Promise.all(pupils.map(join));
    for (; round <= ROUNDS; round++) {
      if (host.view?.round === round - 1) await host.next();
      const points = await Promise.all(seated.map((one) => answer(one, round, answers)));
      await host.reaches("reveal", round);
      for (const [place, pupil] of pupils.entries()) pupil.score += points[place] ?? 0;
    }
    if (host.view?.phase !== "over") await host.next();
    const standings = host.view?.standings?.map(({ name, score }) => [name, score]);
    assert.deepEqual(
      standings?.sort(),
      pupils.map(({ name, score }) => [name, score]),
    );
    for (const socket of [host, ...seated.map(({ socket }) => socket)]) player.hangUp(socket);
  });

  const path = `/api/rooms/${room.code}`;
  const file = await player.ask<string>(withKey(room, { path: `${path}/results` }));
  assert.equal(file.trim().split("\n").length, pupils.length + 1);

  await player.ask(keyed(room, "PUT", path, { theme: "food" }), 204);
  assert.equal((await player.ask<RoomCover>({ path })).look.name, FOOD);
  assert.equal(await player.ask(keyed(room, "GET", `${path}/results?game=0`)), file);
  await player.askOnce(withKey(room, { method: "DELETE", path }), 204, "unknown_room");
  await player.isRefused({ path }, 404, "unknown_room");
}

/** Gives the points scored. After a kill, it carries on from wherever the question had got to. */
async function answer(
  { pupil, socket }: { pupil: Pupil; socket: RoomSocket },
  round: number,
  answers: Pool["answers"],
): Promise<number> {
  const asked = await socket.until(() => socket.view?.round === round && socket.view);
  const { prompt, options } = asked.question ?? assert.fail("No question is open");
  const right = options.findIndex((option) => answers.get(prompt)?.includes(option));
  if (asked.phase === "question") assert.equal(asked.answer, undefined);
  if (pupil.answers.has(round)) assert.equal(asked.you?.option, pupil.answers.get(round));

  const option = asked.you?.option ?? (oneIn(2) ? right : randomInt(options.length));
  if (asked.you?.option === undefined) socket.send({ type: "answer", round, option });
  await socket.until(() => socket.view?.you?.option === option);
  pupil.answers.set(round, option);

  const { answer, you } = await socket.reaches("reveal", round);
  const points = you?.points ?? assert.fail("No points were given");
  assert.equal(answer, right);
  assert(option === right ? points > 10 && points <= 20 : points === 0, `${points} are wrong`);
  assert.equal(you?.score, pupil.score + points);
  return points;
}
