// Taking turns at one computer. A member's games step out with them, so the next starts afresh.
import { today } from "../lib/dates.ts";
import {
  changeClub,
  forgetClub,
  type KeptClub,
  keptClub,
  keptClubs,
  presentSeat,
  type Seat,
} from "../store/clubs.ts";
import { type Finished, fromLine, monthSlot, months, record } from "../store/history.ts";
import { gameSlot, stateOf } from "../store/saved-games.ts";
import { boardsOf, collect, follows, isTaskBoard } from "./queue.ts";

/** Out of every club, or the next player's games would count for this one in the others. */
export function stepOut(): void {
  const clubs = keptClubs().filter(presentSeat);
  const party: Seat["party"] = clubs.map(({ id, present = 0 }) => [id, present]);
  // Clubs may share a board, so none is taken until all have had it.
  clubs.forEach(collect);
  for (const club of clubs) vacate(club, party);
}

/** Takes the present member's games off the browser, and keeps them with their seat. */
export function vacate(club: KeptClub, party?: Seat["party"]): void {
  const isTodays = (at: number, date = "") => today(at) === today() || date >= today();
  const theirs = boardsOf(club).filter(
    ([name, board]) =>
      isTaskBoard(name) || stateOf(board) === "started" || isTodays(board.at, board.view.date),
  );
  // An old result is safe with the club, and thirty pupils' would fill the browser's storage.
  const kept = theirs.filter(
    ([, board]) => stateOf(board) === "started" || isTodays(board.at, board.view.date),
  );
  for (const [name] of theirs) gameSlot(name).remove();
  const endings = takeEndings(club);
  changeClub(club.id, (stored) => {
    Object.assign(presentSeat(stored) ?? {}, { boards: Object.fromEntries(kept), endings, party });
    stored.present = undefined;
  });
}

/** While the history has a daily's ending, a game's page won't deal it to the next player. */
function takeEndings(club: KeptClub): Finished[] {
  const isTheirs = ({ day, puzzle, theme }: Finished) =>
    day >= today() && /^\d/.test(puzzle) && follows(club, puzzle, theme);
  return months().flatMap((month) => {
    const lines = monthSlot(month).read() ?? [];
    const theirs = lines.filter((line) => isTheirs(fromLine(month, line)));
    if (theirs[0]) monthSlot(month).write(lines.filter((line) => !theirs.includes(line)));
    return theirs.map((line) => fromLine(month, line));
  });
}

/** Into this club, and the others that they stepped out of with it. */
export function stepIn(id: string, member: number): void {
  const party = keptClub(id)?.seats.find((seat) => seat.id === member)?.party ?? [[id, member]];
  const isTaken = party.some(
    ([id, member]) => (presentSeat(keptClub(id))?.id ?? member) !== member,
  );
  if (isTaken) stepOut();
  for (const [id, member] of party) occupy(id, member);
}

function occupy(id: string, member: number): void {
  changeClub(id, (club) => {
    const seat = club.seats.find((seat) => seat.id === member);
    if (!seat) return;
    club.present = member;
    if (!seat.boards) return;
    for (const [name, board] of Object.entries(seat.boards)) gameSlot(name).write(board);
    seat.endings?.forEach(record);
    const away = { boards: undefined, endings: undefined, party: undefined };
    Object.assign(seat, away, { since: today() });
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
