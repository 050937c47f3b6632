// A player's history, study and keys as a file or a code, for moving to another browser.
import * as t from "#text/store.ts";
import { SITE_NAME } from "../api/site.ts";
import { finishedGames, idOf } from "./finished.ts";
import { clubs, decks, gamesIn, months, newsIn, ownedClubs, type Part, study } from "./parts.ts";
import { allOrNone, slot } from "./storage.ts";
import { through } from "./streams.ts";
import { upgradeClubs } from "./upgrade-clubs.ts";

const FORMAT = "daydeck-history";
/** Version 2 added a time and a revision to a line, 3 `study` and `clubs`, and 4 the owners' keys. */
const VERSION = 4;
/** A code is this, then the file gzipped and in base64. Gzip's checksum catches a damaged paste. */
const CODE_PREFIX = "DAYDECK:";
const SYNC_CODE = /^(\S+\/sync#)?\w{4}([ -]?\w{4}){4}$/;
const PARTS = { months, study, clubs, owned_clubs: ownedClubs, decks };

type Parts = { [Name in keyof typeof PARTS]?: ReturnType<(typeof PARTS)[Name]["read"]> };
export type HistoryFile = Parts & { format: string; version: number; games: number };

/** Parts of an imported file that this page doesn't know. They go out again with the rest. */
const otherParts = slot<object>("parts", (parts) => parts.constructor === Object);
const eachPart = () => Object.entries(PARTS) as [keyof Parts, Part<unknown>][];

export function holdsKeys(): boolean {
  upgradeClubs();
  return [clubs, ownedClubs, decks].some((part) => part.read().length > 0);
}

export function exportFile(): string {
  upgradeClubs();
  const parts = Object.fromEntries(eachPart().map(([name, part]) => [name, part.read()]));
  const head = { format: FORMAT, version: VERSION, games: finishedGames().size };
  return JSON.stringify({ ...head, ...otherParts.read(), ...parts }, null, 1);
}

export async function exportCode(): Promise<string> {
  const packed = await through(new CompressionStream("gzip"), exportFile()).arrayBuffer();
  return (
    CODE_PREFIX +
    btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""))
  );
}

/** Reads a file or a code, or throws the reason that it can't be imported. */
export async function readHistory(text: string): Promise<HistoryFile> {
  const file = await unpack(text.trim());
  if (file?.format !== FORMAT) throw new Error(t.thatIsNotAHistory(SITE_NAME));
  if (!(file.version <= VERSION)) throw new Error(t.thatHistoryIsFrom(SITE_NAME));
  for (const [name, part] of eachPart())
    if (!isSound(part, file[name])) throw new Error(part.damage);
  if (gamesIn(file.months ?? {}).length !== file.games) throw new Error(t.thatHistoryIsDamagedSome);
  return file;
}

/** Merges it into the player's own, all or none. Counts the games that were new, or ended otherwise. */
export function mergeHistory(file: HistoryFile): { added: number; corrected: number } {
  const known = finishedGames();
  const outcomes = newsIn(file.months ?? {}).map((it) => [
    known.get(idOf(it))?.outcome,
    it.outcome,
  ]);
  const isOther = ([name]: [string, unknown]) =>
    !(name in PARTS || ["format", "version", "games"].includes(name));
  const others = Object.entries(file).filter(isOther);
  const isKept = allOrNone(
    () =>
      eachPart().every(([name, part]) => !file[name] || part.merge(file[name])) &&
      (!others[0] || otherParts.write({ ...otherParts.read(), ...Object.fromEntries(others) })),
  );
  if (!isKept) throw new Error(t.thisBrowsersStorageIsFull);
  return {
    added: outcomes.filter(([old]) => !old).length,
    corrected: outcomes.filter(([old, outcome]) => old && old !== outcome).length,
  };
}

function isSound(part: Part<unknown>, value: unknown): boolean {
  try {
    return value === undefined || part.isSound(value);
  } catch {
    return false;
  }
}

async function unpack(text: string): Promise<HistoryFile | null> {
  if (SYNC_CODE.test(text)) throw new Error(t.thatIsASyncCode);
  try {
    if (!text.startsWith(CODE_PREFIX)) return JSON.parse(text);
    const bytes = Uint8Array.from(atob(text.slice(CODE_PREFIX.length)), (byte) =>
      byte.charCodeAt(0),
    );
    return await through(new DecompressionStream("gzip"), bytes).json();
  } catch {
    throw new Error(t.thatIsNotAWhole(SITE_NAME));
  }
}
