// Gets what the host asks for to the room, even across a gap in the connection.
import type { RoomMessage, RoomNews } from "../api/types.ts";

export function commands(send: (message: RoomMessage) => void) {
  /** Oldest first. Each is followed by a ping, whose reply shows that it arrived. */
  let unheard: RoomMessage[] = [];
  let isGreeted = false;

  function tell(message: RoomMessage): void {
    unheard.push(message);
    if (!isGreeted) return;
    send(message);
    send({ type: "ping" });
  }

  return {
    tell,
    /** Call for each new socket. */
    restart(): void {
      isGreeted = false;
    },
    hear({ type }: RoomNews): void {
      if (type === "pong") unheard.shift();
      if (type !== "view" || isGreeted) return;
      // A late "Reveal now" would cut short a question that is being asked again.
      const waiting = unheard.filter(({ type }) => type !== "next");
      [unheard, isGreeted] = [[], true];
      waiting.forEach(tell);
    },
  };
}
