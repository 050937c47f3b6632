// What an exported history holds. Each part exports and merges one store.
import * as t from "#text/store.ts";
import { isDate } from "../i18n/dates.ts";
import {
  adoptSeat,
  type KeptClub,
  keepClub,
  keptClub,
  keptClubs,
  liveSeat,
  type Membership,
} from "./clubs.ts";
import { finishedGames, idOf, readingOf } from "./finished.ts";
import { type Finished, isEarlier, monthSlot, toLine } from "./history.ts";
import { everyDeck, keepDeck, myDecks, type OwnedDeck } from "./my-decks.ts";
import { isDeck } from "./puzzle.ts";
import { makingRoom } from "./saved-games.ts";
import type { Slot } from "./storage.ts";
import { allProgress, areLines, merged, progressSlot } from "./study.ts";

export interface Part<T> {
  /** What to say if it can't be read. */
  damage: string;
  read(): T;
  /** It sees whatever the file has, and may throw on it. */
  isSound(value: T): boolean;
  /** False if storage had no room. */
  merge(value: T): boolean;
}

type Lines = Record<string, string[]>;
type OwnedClub = Pick<KeptClub, "id" | "name" | "theme"> & { key: string };

/** Any game's, even one that this page doesn't know. */
const LINE =
  /^\d\d [a-z]+ [a-z\d]* \S* (lost|-?\d{1,6})( [a-z\d]{0,12}( [a-z\d]{0,8}( \d{1,9}( \S+)*)?)?)?$/;

export const months: Part<Lines> = {
  damage: t.thatHistoryIsDamaged,
  read: () => byMonth([...finishedGames().values()]),
  isSound: (all) =>
    Object.values(all).every((lines) => lines.every((line) => LINE.test(line))) &&
    [...new Set(gamesIn(all).map(({ day }) => day))].every(isDate),
  merge: (all) =>
    Object.entries(byMonth(newsIn(all))).every(([month, lines]) =>
      // Of two endings with the same time, the one that stands first is read.
      update(monthSlot(month), (old) => [...lines, ...old]),
    ),
};

export const study: Part<Lines> = {
  damage: t.thatHistoryIsDamagedItsStudy,
  read: allProgress,
  isSound: (all) => Object.entries(all).every(([deck, lines]) => isDeck(deck) && areLines(lines)),
  merge: (all) =>
    Object.entries(all).every(([deck, lines]) =>
      update(progressSlot(deck), (old) => merged([...old, ...lines])),
    ),
};

export const clubs: Part<Membership[]> = {
  damage: t.thatHistoryIsDamagedItsClubs,
  read: () =>
    keptClubs().flatMap((club) => {
      const [{ id, name, theme }, seat] = [club, liveSeat(club)];
      return seat
        ? { id, name, theme, member: { id: seat.id, name: seat.name, key: seat.key } }
        : [];
    }),
  isSound: (all) =>
    all.every(
      ({ member, ...club }) =>
        isKeyed({ ...club, key: member.key }) && Number.isInteger(member.id) && isText(member.name),
    ),
  // A seat that works is not given up for the file's, whose key may since have been replaced.
  merge: (all) => all.every((it) => !!liveSeat(keptClub(it.id)) || adoptSeat(it)),
};

export const ownedClubs: Part<OwnedClub[]> = {
  damage: t.thatHistoryIsDamagedItsKeys,
  read: () =>
    keptClubs().flatMap(({ id, name, theme, ownerKey: key }) =>
      key ? { id, name, theme, key } : [],
    ),
  isSound: (all) => all.every(isKeyed),
  merge: (all) =>
    all.every(({ id, name, theme, key }) => keepClub({ id, name, theme, ownerKey: key })),
};

export const decks: Part<OwnedDeck[]> = {
  damage: t.thatHistoryIsDamagedItsKeys,
  read: () => myDecks().map(({ id, key, name }) => ({ id, key, name })),
  isSound: (all) => all.every(isKeyed),
  merge: (all) =>
    [...all]
      .reverse()
      .every((deck) => everyDeck().some(({ id }) => id === deck.id) || keepDeck(deck)),
};

export function gamesIn(all: Lines): Finished[] {
  return Object.entries(all).flatMap(([month, lines]) =>
    lines.map((line) => readingOf(month, line).game),
  );
}

/** The games that are not in the history, or that ended before the ending that it has. */
export function newsIn(all: Lines): Finished[] {
  const [known, news] = [finishedGames(), new Map<string, Finished>()];
  for (const game of gamesIn(all)) {
    const rival = news.get(idOf(game)) ?? known.get(idOf(game));
    if (!rival || outranks(game, rival)) news.set(idOf(game), game);
  }
  return [...news.values()];
}

/** The first ending. Where times can't tell, any rule will do that two devices both follow. */
export function outranks(game: Finished, rival: Finished): boolean {
  return isEarlier(game, rival) || (!isEarlier(rival, game) && toLine(game) < toLine(rival));
}

function byMonth(games: Finished[]): Lines {
  const all: Lines = {};
  for (const game of games) {
    const month = game.day.slice(0, 7);
    all[month] ??= [];
    all[month].push(toLine(game));
  }
  return all;
}

function update(stored: Slot<string[]>, change: (lines: string[]) => string[]): boolean {
  const lines = change(stored.read() ?? []);
  return makingRoom(() => stored.write(lines));
}

export function isKeyed({ id, key, name, theme }: OwnedDeck & { theme?: string | null }): boolean {
  return /^[\da-f]{32}$/.test(id) && /^[\da-f]{64}$/.test(key) && [name, theme ?? ""].every(isText);
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}
