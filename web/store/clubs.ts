// The clubs that this browser owns or has a seat in.
import { today } from "../lib/dates.ts";
import type { Finished } from "./history.ts";
import { makingRoom, type Saved } from "./saved-games.ts";
import { askToPersist, slot, slotNames } from "./storage.ts";

const CLUBS = "club:";

export interface KeptClub {
  id: string;
  name: string;
  /** Null if it follows the featured dailies. */
  theme: string | null;
  ownerKey?: string;
  /** More than one on a shared computer. */
  seats: Seat[];
  /** The id of the member who has stepped in. */
  present?: number;
  /** The site no longer has it. The keys are kept, in case its host restores it. */
  isGone?: boolean;
}

export interface Seat {
  id: number;
  name: string;
  key: string;
  /** The date from which the games that are finished here are this member's. */
  since: string;
  /** Finished games that the club has yet to get. */
  queue: { board: string; token: string; at: number }[];
  /** The names of the boards that have been through the queue. */
  queued: string[];
  /** Their boards, by name, while they have stepped out. */
  boards?: Record<string, Saved>;
  /** The history's lines for those boards, and the seat that they had in each club. */
  endings?: Finished[];
  party?: [club: string, member: number][];
  /** The club no longer takes its key. */
  isLost?: boolean;
}

/** A seat as it travels: in a link, or with the exported history. */
export interface Membership extends Pick<KeptClub, "id" | "name" | "theme"> {
  member: Pick<Seat, "id" | "name" | "key">;
}

function clubSlot(id: string) {
  const isSound = ({ key, queue, queued }: Seat) => key && [queue, queued].every(Array.isArray);
  return slot<KeptClub>(CLUBS + id, (club) => club.id === id && club.seats.every(isSound));
}

export function keptClub(id: string): KeptClub | undefined {
  return clubSlot(id).read();
}

export function keptClubs(): KeptClub[] {
  return slotNames(CLUBS).flatMap((name) => keptClub(name.slice(CLUBS.length)) ?? []);
}

/** Reads it afresh, since another tab may have changed it. False if the browser would not keep it. */
export function changeClub(id: string, change: (club: KeptClub) => void): boolean {
  const club = keptClub(id);
  if (!club) return false;
  change(club);
  return makingRoom(() => clubSlot(id).write(club));
}

export function changeSeat(id: string, { key }: Seat, change: (seat: Seat) => void): void {
  changeClub(id, ({ seats }) => seats.filter((seat) => seat.key === key).forEach(change));
}

/** False if the browser would not keep it. */
export function keepClub(news: Omit<KeptClub, "seats">): boolean {
  const club = { seats: [], ...keptClub(news.id), ...news, isGone: undefined };
  askToPersist();
  return makingRoom(() => clubSlot(news.id).write(club));
}

export function forgetClub(id: string): void {
  clubSlot(id).remove();
}

export function presentSeat(club: KeptClub | undefined): Seat | undefined {
  return club?.seats.find(({ id, isLost }) => id === club.present && !isLost);
}

/** Adds a seat, or gives one its new key. It is the present one unless another member is. */
export function adoptSeat({ id, name, theme, member }: Membership): boolean {
  keepClub({ id, name, theme });
  return changeClub(id, (club) => {
    const known = club.seats.find((seat) => seat.id === member.id);
    const seat = { since: today(), queue: [], queued: [], ...known, ...member, isLost: undefined };
    club.seats = [...club.seats.filter((other) => other !== known), seat];
    if (!presentSeat(club)) club.present = member.id;
  });
}

/** Only the present member's, since the other seats of a shared computer are other people's. */
export function memberships(): Membership[] {
  return keptClubs().flatMap((club) => {
    const { id, name, theme, isGone } = club;
    const seat = !isGone && presentSeat(club);
    return seat ? { id, name, theme, member: { id: seat.id, name: seat.name, key: seat.key } } : [];
  });
}

export function areMemberships(list: Membership[]): boolean {
  const isText = (value: unknown) => typeof value === "string";
  const isSound = (it: Partial<Membership> | null) =>
    /^[\da-f]{32}$/.test(`${it?.id}`) &&
    /^[\da-f]{64}$/.test(`${it?.member?.key}`) &&
    Number.isInteger(it?.member?.id) &&
    [it?.name, it?.theme ?? "", it?.member?.name].every(isText);
  return Array.isArray(list) && list.every(isSound);
}
