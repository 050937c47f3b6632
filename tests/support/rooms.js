// Live rounds on a test site.
import assert from "node:assert/strict";
import { RoomSocket } from "../../scripts/lib/room-socket.ts";

let rooms = 0;

/** A deck in which "word 7" means "meaning 7". */
export const numberedCards = (count) =>
  `Front\tBack\n${Array.from({ length: count }, (_, n) => `word ${n}\tmeaning ${n}\n`).join("")}`;

export function rightOption({ prompt, options }) {
  return options.findIndex((option) => option.split(" ")[1] === prompt.split(" ")[1]);
}

/** Answers the question that a player on such a deck has up, and waits to be acknowledged. */
export async function answer(player, round, isRight = true) {
  const { question } = await player.reaches("question", round);
  const option = (rightOption(question) + (isRight ? 0 : 1)) % 4;
  player.send({ type: "answer", round, option });
  await player.until(() => player.view.you.option === option);
}

export async function openRoom(site, plan) {
  const reply = await site.post("/api/rooms", plan, {
    "cf-connecting-ip": `198.19.0.${++rooms % 256}`,
  });
  assert.equal(reply.status, 201, reply.text);
  return roomOf(site, reply.body);
}

export function roomOf(site, { code, key }) {
  const connect = (hello) => RoomSocket.open(Number(new URL(site.url).port), code, hello);
  return {
    code,
    key,
    connect,
    host: () => connect({ type: "host", key }),
    join: (name) => connect({ type: "join", name }),
    rejoin: ({ view }) => connect({ type: "join", seat: view.you.seat }),
    request: (path, method, body) =>
      site.request(`/api/rooms/${code}${path}`, {
        method,
        body: body && JSON.stringify(body),
        headers: { authorization: `Bearer ${key}` },
      }),
    /** One of the handles in test-room.js. */
    async pull(handle, given) {
      const headers = { "x-test-room": code, "x-test-handle": handle };
      const init = { headers, ...(given && { method: "POST", body: JSON.stringify(given) }) };
      return (await fetch(`${site.url}/api/test-controls`, init)).json();
    },
  };
}
