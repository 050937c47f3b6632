// Storage of version 1 had no players. A club held all its seats, and one that had stepped out held
// its own boards. Those who were stepped in become the first player, and the others players of their own.

import { today } from "../i18n/dates.ts";
import { clubSlot, type KeptClub, type Seat } from "./clubs.ts";
import { type Finished, record } from "./history.ts";
import { addPlayer, namePlayer } from "./players.ts";
import { gameSlot, type Saved } from "./saved-games.ts";
import { allOrNone, asPlayer, FIRST_PLAYER, sharedNames, sharedSlot } from "./storage.ts";

interface ClubV1 extends Omit<KeptClub, "seat" | "goneOn"> {
  seats: SeatV1[];
  present?: number;
  isGone?: boolean;
}

interface SeatV1 extends Seat {
  boards?: Record<string, Saved>;
  endings?: Finished[];
  /** The seats in each club that stepped out together. */
  party?: [club: string, member: number][];
}

export function upgradeClubs(): void {
  const old = sharedNames("club:").map((name) =>
    sharedSlot<ClubV1>(name, ({ seats }) => seats.every(({ key }) => key)),
  );
  const clubs = old.flatMap((stored) => stored.read() ?? []);
  if (clubs.length === 0) return;
  const parties = new Map<string, number>();
  const playerOf = ({ id, present }: ClubV1, seat: SeatV1) => {
    const party = `${seat.party ?? [id, seat.id]}`;
    if (seat.id !== present && !parties.has(party)) parties.set(party, addPlayer());
    return seat.id === present ? FIRST_PLAYER : (parties.get(party) as number);
  };
  allOrNone(() => {
    // They go first, so that there is room for what they hold.
    for (const stored of old) stored.remove();
    return clubs.every(
      (club) =>
        (!club.ownerKey || asPlayer(FIRST_PLAYER, () => keep(club, { ownerKey: club.ownerKey }))) &&
        club.seats.every((seat) => asPlayer(playerOf(club, seat), () => keepSeat(club, seat))),
    );
  });
}

function keep({ id, name, theme, isGone }: ClubV1, part: Partial<KeptClub>): boolean {
  const goneOn = isGone ? today() : undefined;
  return clubSlot(id).write({ ...clubSlot(id).read(), id, name, theme, goneOn, ...part });
}

function keepSeat(club: ClubV1, { boards = {}, endings = [], party: _, ...seat }: SeatV1): boolean {
  namePlayer(seat.name);
  return (
    keep(club, { seat }) &&
    Object.entries(boards).every(([name, board]) => gameSlot(name).write(board)) &&
    endings.every(record)
  );
}
