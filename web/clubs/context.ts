// What a club's page knows: the club, and what this browser is to it.
import * as t from "#text/clubs.ts";
import type { Failure } from "../api/client.ts";
import type { Club } from "../api/types.ts";
import { newPlayer } from "../store/arrivals.ts";
import {
  adoptSeat,
  changeClub,
  changeSeat,
  keepClub,
  keptClub,
  type Membership,
  type Seat,
} from "../store/clubs.ts";
import { asPlayer } from "../store/storage.ts";
import { switchTo, whoIsThis } from "../ui/players.ts";
import { type ClubApi, clubApi } from "./api.ts";
import { clearForeignTries, handIn } from "./queue.ts";

export interface ClubContext {
  id: string;
  /** As its present member sees it, or else its owner or anyone. */
  club: Club;
  member?: { seat: Seat; api: ClubApi };
  owner?: { key: string; api: ClubApi; club: Club };
  /** Asks again, and draws the page again. */
  refresh(news?: string): Promise<void>;
}

/** Undefined if there is no key, or the club won't take it. */
async function seenBy(id: string, key: string | undefined): Promise<Club | undefined> {
  try {
    return key ? await clubApi(id, key).describe() : undefined;
  } catch (failure) {
    if ((failure as Failure).code === "wrong_key") return undefined;
    throw failure;
  }
}

export async function loadClub(id: string, refresh: ClubContext["refresh"]): Promise<ClubContext> {
  await handIn();
  const kept = keptClub(id);
  const [seat, key] = [kept?.seat, kept?.ownerKey];
  const [bySeat, byOwner] = await Promise.all([seenBy(id, seat?.key), seenBy(id, key)]);
  const club = bySeat ?? byOwner ?? (await clubApi(id).describe());

  changeClub(id, (stored) => Object.assign(stored, { name: club.name, goneOn: undefined }));
  if (seat)
    changeSeat(id, seat, (stored) => Object.assign(stored, bySeat?.you, { isLost: !bySeat }));
  clearForeignTries(id, bySeat?.tasks ?? []);
  return {
    id,
    club,
    member: seat && bySeat && { seat: { ...seat, ...bySeat.you }, api: clubApi(id, seat.key) },
    owner: key && byOwner ? { key, api: clubApi(id, key), club: byOwner } : undefined,
    refresh,
  };
}

/** Takes the key in the address, once the club has vouched for it. Gives what to tell the visitor. */
export async function takeKeyInAddress(id: string): Promise<string | undefined> {
  const key = location.hash.slice(1);
  if (!key) return undefined;
  const club = await seenBy(id, key);
  // Off the address bar, in case this screen is shown to a class.
  history.replaceState(null, "", location.pathname + location.search);
  if (!club) return t.thatLinksKeyDoesnt;
  const { name, theme, you } = club;
  if (!you) {
    return keepClub({ id, name, theme, ownerKey: key })
      ? t.youOwnThisClub
      : t.thisBrowserWontRemember;
  }
  const membership = { id, name, theme, member: { ...you, key } };
  const player = await whoIsThis([membership]);
  if (!player) return t.nothingWasChangedOpen;
  takeSeat(membership, player);
  return t.welcomeBack;
}

/** Gives the seat to that player, and the browser too. False if it would not keep the seat. */
export function takeSeat(membership: Membership, player: number | "new"): boolean {
  const id = player === "new" ? newPlayer() : player;
  const isKept = asPlayer(id, () => adoptSeat(membership));
  switchTo(id);
  return isKept;
}
