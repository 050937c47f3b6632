// What the host asks of a room outside its socket.
import { send } from "../api/client.ts";
import { ROOM_QUESTIONS } from "../api/limits.ts";
import type { NewRoom, RoomRequest } from "../api/types.ts";
import { hostedRooms } from "../store/rooms.ts";
import { create } from "../ui/creating.ts";
import { downloadTable } from "../ui/spreadsheet.ts";
import type { View } from "./connection.ts";

export type Plan = Required<RoomRequest>;
export type HostView = View & Required<Pick<View, "standings" | "tally" | "settings" | "theme">>;

export async function openRoom(theme: string): Promise<NewRoom> {
  const room = await create<NewRoom>("rooms", { theme });
  hostedRooms.keep(room);
  return room;
}

export function planOf({ theme, seconds, settings }: HostView): Plan {
  const { rounds, reverse, groups = [] } = settings;
  return {
    theme,
    rounds: rounds === ROOM_QUESTIONS ? "all" : rounds,
    seconds,
    reverse,
    groups,
  } as Plan;
}

function asHost({ code, key }: NewRoom, method: string, path = "", body?: object): Promise<Blob> {
  const init = { method, headers: { authorization: `Bearer ${key}` }, body: JSON.stringify(body) };
  return send(`rooms/${code}${path}`, init, (reply) => reply.blob());
}

export const deal = (room: NewRoom, plan: Plan) => asHost(room, "PUT", "", plan);
export async function downloadResults(room: NewRoom, game: number): Promise<void> {
  const file = await asHost(room, "GET", `/results?game=${game}`);
  await downloadTable(`live-round-${room.code}-${game + 1}`, file);
}

export const closeRoom = (room: NewRoom) => asHost(room, "DELETE");
