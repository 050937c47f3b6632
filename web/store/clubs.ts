// The clubs that the player owns or has a seat in.

import type { Club, Code } from "../api/types.ts";
import { today } from "../i18n/dates.ts";
import { asked } from "./language.ts";
import { forgetNewKeys, latestKey } from "./new-keys.ts";
import { namePlayer } from "./players.ts";
import { gameSlot, makingRoom, stateOf } from "./saved-games.ts";
import { askToPersist, slot, slotNames } from "./storage.ts";

const CLUBS = "clubs:";
/** The name of every board of homework begins so. */
export const TASK_BOARDS = "game:~task-";

export interface KeptClub {
  id: string;
  name: string;
  /** Null if it follows the featured dailies in English, and such as `es-` if it does in another language. */
  theme: string | null;
  ownerKey?: string;
  seat?: Seat;
  /** The date on which it was found to be deleted. The keys are kept, since it may be restored. */
  goneOn?: string;
}

export interface Seat {
  id: number;
  name: string;
  key: string;
  /** The date from which the player's games count here. */
  since: string;
  /** Finished games that the club has yet to get. For cards that were `learned`, the token is the try's id. */
  queue: {
    board: string;
    token: string;
    at: number;
    learned?: { task: number; missed: number[] };
  }[];
  /** The names of the boards that have been through the queue. */
  queued: string[];
  /** The boards of homework that were begun before this seat was taken, and so are not its own. */
  foreign?: string[];
  /** Why the club would not count a board, by its name. */
  refused?: Record<string, Refusal>;
  /** The club no longer takes its key. */
  isLost?: boolean;
}

/** `not_first` if another game of the member's counts for that puzzle. */
export type Refusal = Code | "not_first";

/** A seat as it travels: in a link, or with the exported history. */
export interface Membership extends Pick<KeptClub, "id" | "name" | "theme"> {
  member: Pick<Seat, "id" | "name" | "key">;
}

/** What a club follows, as the browser keeps it. */
export function followedBy({ theme, language }: Pick<Club, "theme" | "language">): string | null {
  return theme ?? (asked(language ?? "en") ? `${language}-` : null);
}

export function clubSlot(id: string) {
  const isSound = ({ key, queue, queued }: Seat) => key && [queue, queued].every(Array.isArray);
  return slot<KeptClub>(CLUBS + id, (club) => club.id === id && (!club.seat || isSound(club.seat)));
}

export function keptClub(id: string): KeptClub | undefined {
  const club = clubSlot(id).read();
  return club?.ownerKey ? { ...club, ownerKey: latestKey(id, club.ownerKey) } : club;
}

export function keptClubs(): KeptClub[] {
  return slotNames(CLUBS).flatMap((name) => keptClub(name.slice(CLUBS.length)) ?? []);
}

/** Reads it afresh, since another tab may have changed it. False if the browser would not keep it. */
export function changeClub(id: string, change: (club: KeptClub) => void): boolean {
  const club = keptClub(id);
  if (!club) return false;
  change(club);
  if (!club.ownerKey) forgetNewKeys(id);
  if (club.seat || club.ownerKey) return makingRoom(() => clubSlot(id).write(club));
  forgetClub(id);
  return true;
}

export function changeSeat(id: string, { key }: Seat, change: (seat: Seat) => void): void {
  changeClub(id, ({ seat }) => seat?.key === key && change(seat));
}

/** False if the browser would not keep it. */
export function keepClub(news: KeptClub): boolean {
  const club = { ...keptClub(news.id), ...news, goneOn: undefined };
  askToPersist();
  return makingRoom(() => clubSlot(news.id).write(club));
}

/** The club as each of the player's keys last showed it, for when there is no connection. */
export function seenClub(id: string) {
  return slot<{ bySeat?: Club; byOwner?: Club }>(
    `seen-club:${id}`,
    (it) => it.bySeat ?? it.byOwner,
  );
}

export function forgetClub(id: string): void {
  clubSlot(id).remove();
  seenClub(id).remove();
  forgetNewKeys(id);
}

export function liveSeat(club: KeptClub | undefined): Seat | undefined {
  return club?.seat?.isLost ? undefined : club?.seat;
}

/** Gives the player a seat, or their seat its new key. */
export function adoptSeat({ id, name, theme, member: given }: Membership): boolean {
  const member = { id: given.id, name: given.name, key: given.key };
  const known = keptClub(id)?.seat;
  const foreign = slotNames(TASK_BOARDS).filter((it) => stateOf(gameSlot(it).read()) !== "new");
  const seat = known?.id === member.id ? known : { since: today(), queue: [], queued: [], foreign };
  namePlayer(member.name);
  return keepClub({ id, name, theme, seat: { ...seat, ...member, isLost: undefined } });
}
