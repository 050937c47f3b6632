import type { NewRoom, RoomMessage, RoomTally } from "../api/types.ts";
import type { Child } from "../ui/dom.ts";
import type { HostView } from "./api.ts";

/** What each part of the big screen can do. */
export interface Host {
  room: NewRoom;
  tell(message: RoomMessage): void;
  /** Runs `request` once those before it are done, and shows any failure. False if it failed. */
  attempt(request: () => Promise<unknown>): Promise<boolean>;
}

export interface Scene {
  content: Child[];
  /** Called with the first view too. */
  update?(view: HostView): void;
  tally?(tally: RoomTally): void;
}

export const joinAddress = `${location.host}/join`;
