// Taking turns at one computer. A member's boards step out with them, so the next starts afresh.
import { today } from "../lib/dates.ts";
import { changeClub, forgetClub, keptClub, presentSeat } from "../store/clubs.ts";
import { gameSlot } from "../store/saved-games.ts";
import { boardsOf, collect, isTaskBoard } from "./queue.ts";

export function stepOut(id: string): void {
  const club = keptClub(id);
  if (!club || !presentSeat(club)) return;
  collect(club);
  const isTodays = (at: number, date = "") => today(at) === today() || date >= today();
  const theirs = boardsOf(club).filter(
    ([name, { at, view }]) => isTaskBoard(name) || isTodays(at, view.date),
  );
  // An old result is safe with the club, and thirty pupils' would fill the browser's storage.
  const kept = theirs.filter(
    ([, { state, at, view }]) => state !== "done" || isTodays(at, view.date),
  );
  for (const [name] of theirs) gameSlot(name).remove();
  changeClub(id, (stored) => {
    Object.assign(presentSeat(stored) ?? {}, { boards: Object.fromEntries(kept) });
    stored.present = undefined;
  });
}

export function stepIn(id: string, member: number): void {
  if (keptClub(id)?.present !== member) stepOut(id);
  changeClub(id, (club) => {
    const seat = club.seats.find((seat) => seat.id === member);
    if (!seat) return;
    for (const [name, board] of Object.entries(seat.boards ?? {})) gameSlot(name).write(board);
    if (seat.boards) Object.assign(seat, { boards: undefined, since: today() });
    club.present = member;
  });
}

/** Takes a member's key off this browser, and the club too if nothing else of it is here. */
export function forgetSeat(id: string, member: number): void {
  changeClub(id, (club) => {
    club.seats = club.seats.filter((seat) => seat.id !== member);
  });
  const club = keptClub(id);
  if (!club?.ownerKey && !club?.seats[0]) forgetClub(id);
}
