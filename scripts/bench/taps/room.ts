// The host's screen of a live round.
import type { NewRoom } from "../../../web/api/types.ts";
import { post } from "../../lib/client.ts";
import { RoomSocket } from "../../lib/room-socket.ts";
import type { Figure } from "../figure.ts";
import type { Rig, Size } from "./rig.ts";

const PLAYERS = { small: 5, large: 500 };
const FORWARD = ".forward:not([aria-disabled])";

export async function timeRoom(rig: Rig, size: Size): Promise<Figure[]> {
  const plan = { theme: "animals", rounds: 10, seconds: 30 };
  const { code, key } = await rig.json<NewRoom>(post("/api/rooms", plan));
  const port = Number(new URL(rig.site.url).port);
  const players: RoomSocket[] = [];
  try {
    while (players.length < PLAYERS[size])
      players.push(
        await RoomSocket.open(port, code, { type: "join", name: `Player ${players.length}` }),
      );
    return await rig.time(
      `${players.length} players`,
      (phone) => phone.store({ rooms: [{ code, key, at: Date.now() }] }),
      async (phone) => {
        await phone.visit(`/live?room=${code}`, ".names button", "Room: its page");
        await phone.openPanel(".pills button", "dialog .standings li", "Room: the players");
        await phone.tap("dialog .close", "body:not(:has(dialog)) .forward");
        await phone.openPanel(FORWARD, ".asking .prompt", "Room: a question");
        await Promise.all(players.slice(1).map(answer));
        await phone.openPanel(FORWARD, ".leaders li", "Room: its reveal");
        await phone.tap("button:text-is('End early')", ".pills");
        await phone.openPanel("button:text-is('Really end?')", ".winners h1", "Room: the podium");
        await phone.openPanel(FORWARD, ".names button", "Room: the lobby again");
      },
    );
  } finally {
    for (const player of players) player.close();
  }
}

async function answer(player: RoomSocket, place: number): Promise<void> {
  await player.reaches("question", 1);
  await player.ask({ type: "answer", round: 1, option: place % 4 });
}
