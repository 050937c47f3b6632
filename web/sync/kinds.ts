// The small things that follow a player. Each kind lists what this browser has, and can make it so.
import {
  changeClub,
  type KeptClub,
  keepClub,
  keptClub,
  keptClubs,
  type Seat,
} from "../store/clubs.ts";
import { formerHomes, rememberHome } from "../store/home-decks.ts";
import { type Entry as Deck, deckList, everyDeck } from "../store/my-decks.ts";
import { NEW_KEYS } from "../store/new-keys.ts";
import { isKeyed } from "../store/parts.ts";
import { namePlayer } from "../store/players.ts";
import { isDeck } from "../store/puzzle.ts";
import { type Settings, settings } from "../store/settings.ts";
import { slot, slotNames } from "../store/storage.ts";

export interface Kind<Value> {
  list(): [name: string, value: Value][];
  /** It sees whatever a copy has, and may throw on it. What fails stays in the copy, unused. */
  isSound(value: Value, name: string): unknown;
  /** Makes these, oldest first, all that there are. False if storage had no room. */
  show(all: [name: string, value: Value][]): boolean;
  /** Whether something stored can't be read, so that what is missing was not deleted. */
  isDamaged?(): boolean;
}

type Club = Pick<KeptClub, "id" | "name" | "theme">;
type OwnedClub = Club & { key: string };
/** `sent` names the boards that have been handed in, which another device need not send again. */
type SharedSeat = Club & {
  seat: Pick<Seat, "id" | "name" | "key" | "since" | "foreign" | "refused" | "isLost">;
  sent: string[];
};

const isText = (value: unknown) => typeof value === "string";
const hasDamagedClub = () => slotNames("clubs:").length > keptClubs().length;

const setting: Kind<unknown> = {
  list: () => Object.entries(settings()),
  isSound: () => true,
  show: (all) => slot<Settings>("settings", Boolean).write(Object.fromEntries(all)),
};

const deck: Kind<Deck> = {
  list: () =>
    everyDeck()
      .map(({ id, key, name, isGone }): [string, Deck] => [id, { id, key, name, isGone: !!isGone }])
      .reverse(),
  isSound: (value, name) => value.id === name && isKeyed(value),
  show(all) {
    const places = everyDeck().map(({ id }) => id);
    const decks = all.map(([, { id, key, name, isGone }]) => ({ id, key, name, isGone }));
    return deckList.write(
      decks.reverse().sort((a, b) => places.indexOf(a.id) - places.indexOf(b.id)),
    );
  },
  isDamaged: () => slotNames("decks").length > 0 && !deckList.read(),
};

const owner: Kind<OwnedClub> = {
  list: () =>
    keptClubs().flatMap(({ id, name, theme, ownerKey: key }) =>
      key ? [[id, { id, name, theme, key }]] : [],
    ),
  isSound: (value, name) => value.id === name && isKeyed(value),
  show: (all) =>
    all.every(([id, { name, theme, key }]) => keepClub({ id, name, theme, ownerKey: key })) &&
    keptClubs().every(
      ({ id, ownerKey }) =>
        !ownerKey ||
        all.some(([kept]) => kept === id) ||
        changeClub(id, (club) => Object.assign(club, { ownerKey: undefined })),
    ),
  isDamaged: hasDamagedClub,
};

/** A seat is named by its key, so that leaving one can't take away another that was joined since. */
const seat: Kind<SharedSeat> = {
  list: () =>
    keptClubs().flatMap(({ id, name, theme, seat: own }): [string, SharedSeat][] => {
      if (!own) return [];
      const { queue, queued, ...seat } = own;
      const sent = queued.filter((board) => !queue.some((it) => it.board === board)).sort();
      return [[`${id}/${seat.key.slice(0, 8)}`, { id, name, theme, seat, sent }]];
    }),
  isSound: ({ seat, sent, ...club }) =>
    isKeyed({ ...club, key: seat.key }) &&
    Number.isInteger(seat.id) &&
    [seat.name, seat.since, ...sent, ...(seat.foreign ?? [])].every(isText),
  show(all) {
    // A browser has one seat in a club: the latest that works.
    const byUse = all.map(([, it]) => it).sort((a, b) => +!a.seat.isLost - +!b.seat.isLost);
    const seats = new Map(byUse.map((it) => [it.id, it]));
    return (
      [...seats.values()].every(takeSeat) &&
      keptClubs().every(
        ({ id, seat }) =>
          !seat ||
          seats.has(id) ||
          changeClub(id, (club) => Object.assign(club, { seat: undefined })),
      )
    );
  },
  isDamaged: hasDamagedClub,
};

function takeSeat({ id, name, theme, seat, sent }: SharedSeat): boolean {
  const known = keptClub(id)?.seat;
  const { queue = [], queued = [] } = known?.id === seat.id ? known : {};
  namePlayer(seat.name);
  return keepClub({
    id,
    name,
    theme,
    seat: { ...seat, queue, queued: [...new Set([...queued, ...sent])] },
  });
}

/** Their dailies count towards the streak. */
const home: Kind<boolean> = {
  list: () => formerHomes().map((id) => [id, true]),
  isSound: (_, name) => isDeck(name),
  show: (all) => all.every(([id]) => rememberHome(id)),
};

/** Slots that travel as they are. Whoever reads one checks it. */
function slots(start: string): Kind<unknown> {
  const stored = (name: string) => slot<unknown>(start + name, Boolean);
  const names = () => slotNames(start).map((name) => name.slice(start.length));
  return {
    list: () =>
      names().flatMap((name) => (stored(name).read() ? [[name, stored(name).read()]] : [])),
    isSound: Boolean,
    show(all) {
      for (const name of names()) if (!all.some(([kept]) => kept === name)) stored(name).remove();
      return all.every(([name, value]) => stored(name).write(value));
    },
  };
}

export const KINDS = {
  setting,
  deck,
  owner,
  seat,
  home,
  key: slots(NEW_KEYS),
  run: slots("run:"),
  habit: slots("study-habit:"),
  missed: slots("live-missed:"),
} as Record<string, Kind<unknown>>;
