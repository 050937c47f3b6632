// What a club's page knows: the club, and what this browser is to it.

import * as t from "#text/clubs.ts";
import { type Failure, messageOf } from "../api/client.ts";
import { CLUB_CODE_LENGTH } from "../api/limits.ts";
import type { Club } from "../api/types.ts";
import { newPlayer } from "../store/arrivals.ts";
import {
  adoptSeat,
  changeClub,
  changeSeat,
  followedBy,
  keepClub,
  keptClub,
  type Membership,
  type Seat,
  seenClub,
} from "../store/clubs.ts";
import { asPlayer } from "../store/storage.ts";
import { switchTo, whoIsThis } from "../ui/players.ts";
import { type ClubApi, clubApi } from "./api.ts";
import { keyFor } from "./keys.ts";
import { clearForeignTries, handIn } from "./queue.ts";

export interface ClubContext {
  id: string;
  /** As its present member sees it, or else its owner or anyone. */
  club: Club;
  member?: { seat: Seat; api: ClubApi };
  owner?: { key: string; api: ClubApi; club: Club };
  /** Set if this is the club as the browser last saw it, to why it could not be reached. */
  failure?: Failure;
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
  let failure: Failure | undefined;
  const [bySeat, byOwner] = await Promise.all([seenBy(id, seat?.key), seenBy(id, key)]).catch(
    (why: Failure) => {
      const last = seenClub(id).read();
      const seen = [last?.bySeat?.you?.id === seat?.id && last?.bySeat, key && last?.byOwner];
      if (why.code || !seen.some(Boolean)) throw why;
      failure = why;
      return seen.map((club) => club || undefined);
    },
  );
  const club = bySeat ?? byOwner ?? (await clubApi(id).describe());

  if (!failure) {
    if (bySeat ?? byOwner) seenClub(id).write({ bySeat, byOwner });
    else seenClub(id).remove();
    changeClub(id, (stored) => Object.assign(stored, { name: club.name, goneOn: undefined }));
    const { id: member = seat?.id, name = seat?.name } = bySeat?.you ?? {};
    if (seat)
      changeSeat(id, seat, (it) => Object.assign(it, { id: member, name, isLost: !bySeat }));
  }
  clearForeignTries(id, bySeat?.tasks ?? []);
  return {
    id,
    club,
    member: seat && bySeat && { seat: { ...seat, ...bySeat.you }, api: clubApi(id, seat.key) },
    owner: key && byOwner ? { key, api: clubApi(id, key), club: byOwner } : undefined,
    failure,
    refresh,
  };
}

/** Takes the key in the address, once the club has vouched for it. Gives what to tell the visitor. */
export async function takeKeyInAddress(id: string): Promise<string | undefined> {
  const key = location.hash.slice(1);
  if (!key) return undefined;
  if (key.length === CLUB_CODE_LENGTH) {
    history.replaceState(null, "", location.pathname + location.search);
    return enterByCode(id, key).catch(messageOf);
  }
  const club = await seenBy(id, key);
  // Off the address bar, in case this screen is shown to a class.
  history.replaceState(null, "", location.pathname + location.search);
  if (!club) return t.thatLinksKeyDoesnt;
  const [{ name, you }, theme] = [club, followedBy(club)];
  if (!you) {
    return keepClub({ id, name, theme, ownerKey: key })
      ? t.youOwnThisClub
      : t.thisBrowserWontRemember;
  }
  return welcome({ id, name, theme, member: { ...you, key } });
}

/** Gives this device a key of its own to the place that has this personal code. */
export async function enterByCode(id: string, code: string): Promise<string> {
  const { key, done } = keyFor(id, code);
  const [club, member] = await Promise.all([
    clubApi(id).describe(),
    clubApi(id).joinByCode(code, key),
  ]);
  done();
  return welcome({ id, name: club.name, theme: followedBy(club), member });
}

async function welcome(membership: Membership): Promise<string> {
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
