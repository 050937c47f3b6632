// Which of the browser's players someone is, when they join a club, open a link back or import a history.

import type { View } from "../api/types.ts";
import { today } from "../i18n/dates.ts";
import {
  type KeptClub,
  keptClub,
  keptClubs,
  liveSeat,
  type Membership,
  TASK_BOARDS,
} from "./clubs.ts";
import { featuredOn } from "./featured.ts";
import { isInOwnLanguage, languageOf } from "./language.ts";
import { myDecks } from "./my-decks.ts";
import { addPlayer, hasTraces, isShared, type Player, players, thisPlayer } from "./players.ts";
import { type Saved, savedBoards, stateOf } from "./saved-games.ts";
import { asPlayer, slotNames } from "./storage.ts";
import { upgradeClubs } from "./upgrade-clubs.ts";

/** A seat that someone comes with, or is about to ask for. */
export type Claim = Pick<Membership, "id" | "theme"> & {
  member: { id?: number; name: string };
  /** Set where an owner joins their own club, and it has no homework to keep from its members. */
  isPlayingAlong?: boolean;
};

/** Either it is plain who they are, or they must say whether they are one of the `choices`. */
export type Recognition = { player: number | "new" } | { choices: Player[] };

/** Whether a daily may be the club's. Where the featured theme is not known, the club decides. */
export function follows(
  club: Pick<KeptClub, "theme">,
  { date, theme, featured }: Partial<Pick<View, "date" | "theme" | "featured">>,
): boolean {
  if (club.theme && !club.theme.endsWith("-")) return !!date && club.theme === theme;
  const language = languageOf(club.theme) ?? "en";
  const known = isInOwnLanguage(theme) ? featuredOn(date) : undefined;
  return (
    !!date &&
    (languageOf(theme) ?? language) === language &&
    (featured || (known ?? theme) === theme)
  );
}

/** Whether a game was finished, or is dated, on or after `since`. */
export function isFrom(since: string, { at, view }: Saved): boolean {
  return today(at) >= since || (view.date ?? "") >= since;
}

/** The player's dailies that would be handed in if these seats became theirs. */
export function gamesAtStake(claims: Claim[]): Saved[] {
  const counts = (board: Saved) =>
    stateOf(board) === "started" || (board.state === "done" && isFrom(today(), board));
  return savedBoards().filter((it) => counts(it) && claims.some((club) => follows(club, it.view)));
}

/** Whether the player manages anything that a newcomer must not be handed. */
export function holdsKeys(claims: Claim[]): boolean {
  const isHarmless = (id: string) => claims.some((it) => it.id === id && it.isPlayingAlong);
  return !!myDecks()[0] || keptClubs().some(({ id, ownerKey }) => ownerKey && !isHarmless(id));
}

export function recognise(claims: Claim[]): Recognition {
  upgradeClubs();
  const hasSeat = ({ id }: Player, test: (claim: Claim, club?: KeptClub) => unknown) =>
    asPlayer(id, () => claims.some((claim) => test(claim, keptClub(claim.id))));
  const holder = players().find((player) =>
    hasSeat(player, ({ member }, club) => club?.seat && club.seat.id === member.id),
  );
  if (holder) return { player: holder.id };

  const own = thisPlayer();
  const free = players().filter((player) => !hasSeat(player, (_, club) => liveSeat(club)));
  const namesakes = free.filter(({ name }) => claims.some((it) => isSame(name, it.member.name)));
  const isFree = free.some(({ id }) => id === own.id);
  if (namesakes.some(({ id }) => id === own.id)) return { player: own.id };
  const isSurelyOwn =
    isShared() && claims[0]
      ? isUnused(own)
      : !gamesAtStake(claims)[0] && !slotNames(TASK_BOARDS)[0] && !holdsKeys(claims);
  if (isFree && !own.name && !namesakes[0] && isSurelyOwn) return { player: own.id };
  const choices = [...namesakes, ...(isFree && !isUnused(own) ? [own] : [])];
  return choices[0] ? { choices } : { player: "new" };
}

/** Someone who has done nothing here. */
export function newPlayer(): number {
  return players().find(isUnused)?.id ?? addPlayer();
}

export function isUnused(player: Player): boolean {
  const hasBegun = () => savedBoards().some((board) => stateOf(board) !== "new");
  return !hasTraces(player) && !asPlayer(player.id, hasBegun);
}

function isSame(name: string | undefined, other: string): boolean {
  return name?.localeCompare(other.trim(), undefined, { sensitivity: "accent" }) === 0;
}
