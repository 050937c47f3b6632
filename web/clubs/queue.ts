// Handing in by itself. The games know nothing of it: what they finish is found among the boards.
import type { Failure } from "../api/client.ts";
import { today } from "../lib/dates.ts";
import {
  changeClub,
  changeSeat,
  type KeptClub,
  keptClub,
  keptClubs,
  presentSeat,
} from "../store/clubs.ts";
import { featuredOn } from "../store/featured.ts";
import { gameSlot, type Saved } from "../store/saved-games.ts";
import { slotNames } from "../store/storage.ts";
import { clubApi } from "./api.ts";

/** After any other failure the result waits, and is sent again. */
const FINAL = ["not_for_club", "already_counted", "game_not_over", "bad_token", "bad_request"];

export const isTaskBoard = (name: string): boolean => name.startsWith("game:~task-");

/** Whether a daily may be the club's. Where the featured theme is not known, the club decides. */
export function follows(club: KeptClub, date?: string, theme?: string | null): boolean {
  return !!date && (club.theme ?? featuredOn(date) ?? theme) === theme;
}

/** The boards of the club's dailies, and of any tasks. */
export function boardsOf(club: KeptClub): [name: string, board: Saved][] {
  return slotNames("game:").flatMap((name) => {
    const board = (/^game:\d/.test(name) || isTaskBoard(name)) && gameSlot(name).read();
    const isClubs =
      board && (isTaskBoard(name) || follows(club, board.view.date, board.view.theme));
    return isClubs ? [[name, board]] : [];
  });
}

/** Puts what the present member has finished into their queue. */
export function collect(club: KeptClub): void {
  const seat = presentSeat(club);
  if (!seat) return;
  const finished = boardsOf(club).filter(
    ([, { state, at, view }]) =>
      state === "done" &&
      !view.interrupted &&
      [today(at), view.date ?? ""].some((day) => day >= seat.since),
  );
  const fresh = finished.filter(([name]) => !seat.queued.includes(name));
  if (fresh.length === 0) return;
  changeSeat(club.id, seat, (stored) => {
    stored.queue.push(...fresh.map(([board, { view, at }]) => ({ board, token: view.token, at })));
    stored.queued = finished.map(([name]) => name);
  });
}

let sending = Promise.resolve(false);

/** Collects and sends, after any sending that is under way. True if a club got something new. */
export function handIn(): Promise<boolean> {
  const clubs = () => keptClubs().filter((club) => !club.isGone);
  clubs().forEach(collect);
  sending = sending.then(async () => (await Promise.all(clubs().map(drain))).includes(true));
  return sending;
}

export function isAnyWaiting(): boolean {
  return keptClubs().some(
    ({ seats, isGone }) => !isGone && seats.some(({ queue, isLost }) => queue[0] && !isLost),
  );
}

/** Another tab may send the same result, which counts once all the same. */
async function drain({ id }: KeptClub): Promise<boolean> {
  let hasSent = false;
  for (const seat of keptClub(id)?.seats ?? []) {
    for (const { token, at } of seat.isLost ? [] : seat.queue) {
      try {
        await clubApi(id, seat.key).handIn(token, at);
        hasSent = true;
      } catch (failure) {
        const { code = "" } = failure as Failure;
        if (code === "unknown_club")
          changeClub(id, (club) => Object.assign(club, { isGone: true }));
        if (code === "wrong_key") {
          changeSeat(id, seat, (stored) => Object.assign(stored, { isLost: true }));
          break;
        }
        if (!FINAL.includes(code)) return hasSent;
      }
      changeSeat(id, seat, (stored) => {
        stored.queue = stored.queue.filter((waiting) => waiting.token !== token);
      });
    }
  }
  return hasSent;
}
