// The history as a file or a code, for moving to another browser.
import { isDate } from "../lib/dates.ts";
import { GAME_IDS } from "../lib/games.ts";
import { isDeck } from "../lib/puzzle.ts";
import { SITE_NAME } from "../lib/site.ts";
import { adoptSeat, areMemberships, type Membership, memberships } from "../store/clubs.ts";
import { type Finished, fromLine, isEarlier, monthSlot, toLine } from "../store/history.ts";
import { makingRoom } from "../store/saved-games.ts";
import type { Slot } from "../store/storage.ts";
import { allProgress, areLines, merged, progressSlot } from "../study/stored.ts";
import { finishedGames, idOf } from "./finished.ts";

const FORMAT = "daydeck-history";
/** Version 2 added a time and a revision to the end of a line, and 3 added `study` and `clubs`. */
const VERSIONS = [1, 2, 3];
/** A code is this, then the file gzipped and in base64. Gzip's checksum catches a damaged paste. */
const CODE_PREFIX = "DAYDECK:";
const LINE =
  /^\d\d [a-z]+ [a-z\d]* \S* (lost|-?\d{1,6})( (u?r?\d{1,5})?( [a-z\d]{0,8}( \d{1,9})?)?)?$/;

interface HistoryFile {
  format: string;
  version: number;
  games: number;
  months: Record<string, string[]>;
  /** Each deck's progress. */
  study?: Record<string, string[]>;
  clubs?: Membership[];
}

interface Imported {
  added: number;
  corrected: number;
  /** How many decks' progress the history held, if any. */
  studied?: number;
  /** How many clubs it was a member of, if any. */
  clubs?: number;
}

export function exportFile(): string {
  const games = [...finishedGames().values()];
  const months = Object.fromEntries(
    [...byMonth(games)].map(([month, some]) => [month, some.map(toLine)]),
  );
  const file: HistoryFile = { format: FORMAT, version: 2, games: games.length, months };
  const [study, clubs] = [allProgress(), memberships()];
  const more = {
    ...(Object.keys(study).length > 0 && { study }),
    ...(clubs.length > 0 && { clubs }),
  };
  // With nothing more to lose, it stays a file that an older page can read.
  const version = Object.keys(more).length > 0 ? 3 : 2;
  return JSON.stringify({ ...file, version, ...more }, null, 1);
}

export async function exportCode(): Promise<string> {
  const packed = await through(new CompressionStream("gzip"), exportFile()).arrayBuffer();
  return (
    CODE_PREFIX +
    btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""))
  );
}

/** Merges a file's or a code's games, progress and clubs into this browser's, all or none. */
export async function importHistory(text: string): Promise<Imported> {
  const file = await unpack(text.trim());
  const incoming = check(file);
  const progress = checkProgress(file?.study ?? {});
  const clubs = file?.clubs ?? [];
  if (!areMemberships(clubs)) throw refusal("That history is damaged: its clubs can’t be read.");
  const known = finishedGames();
  const news = new Map<string, Finished>();
  for (const game of incoming) {
    const rival = news.get(idOf(game)) ?? known.get(idOf(game));
    if (!rival || outranks(game, rival)) news.set(idOf(game), game);
  }

  const undo: (() => void)[] = [];
  function update(stored: Slot<string[]>, change: (lines: string[]) => string[]): void {
    const lines = stored.read();
    undo.push(() => (lines ? stored.write(lines) : stored.remove()));
    if (!makingRoom(() => stored.write(change(lines ?? [])))) {
      for (const step of undo) step();
      throw new Error("This browser’s storage is full or blocked, so nothing was imported.");
    }
  }
  for (const [month, games] of byMonth([...news.values()])) {
    // Of two endings with the same time, the one that stands first is read.
    update(monthSlot(month), (lines) => [...games.map(toLine), ...lines]);
  }
  for (const [deck, theirs] of progress)
    update(progressSlot(deck), (lines) => merged([...lines, ...theirs]));
  for (const membership of clubs) adoptSeat(membership);

  const rivals = [...news].map(([id, game]) => [known.get(id)?.outcome, game.outcome]);
  return {
    added: rivals.filter(([old]) => !old).length,
    corrected: rivals.filter(([old, outcome]) => old && old !== outcome).length,
    ...(progress.length > 0 && { studied: progress.length }),
    ...(clubs.length > 0 && { clubs: clubs.length }),
  };
}

/** The first ending. Where times can't tell, any rule will do that two devices both follow. */
function outranks(game: Finished, rival: Finished): boolean {
  return isEarlier(game, rival) || (!isEarlier(rival, game) && toLine(game) < toLine(rival));
}

async function unpack(text: string): Promise<Partial<HistoryFile> | null> {
  try {
    if (!text.startsWith(CODE_PREFIX)) return JSON.parse(text);
    const bytes = Uint8Array.from(atob(text.slice(CODE_PREFIX.length)), (byte) =>
      byte.charCodeAt(0),
    );
    return await through(new DecompressionStream("gzip"), bytes).json();
  } catch {
    throw refusal(`That is not a whole ${SITE_NAME} history: it may have been cut short.`);
  }
}

function check(file: Partial<HistoryFile> | null): Finished[] {
  if (file?.format !== FORMAT) throw refusal(`That is not a ${SITE_NAME} history.`);
  if (!VERSIONS.includes(file.version ?? 0))
    throw refusal(`That history is from a newer ${SITE_NAME}. Reload and try again.`);
  const games = Object.entries(file.months ?? {}).flatMap(([month, lines]) =>
    [lines].flat().map((line) => {
      const game = typeof line === "string" && LINE.test(line) && fromLine(month, line);
      if (game && isDate(game.day) && GAME_IDS.includes(game.game)) return game;
      throw refusal(`That history is damaged: a game in ${month} can’t be read.`);
    }),
  );
  if (games.length !== file.games)
    throw refusal("That history is damaged: some of its games are missing.");
  return games;
}

function checkProgress(study: Record<string, string[]>): [deck: string, lines: string[]][] {
  const decks = Object.entries(study);
  if (decks.every(([deck, lines]) => isDeck(deck) && areLines(lines))) return decks;
  throw refusal("That history is damaged: its study progress can’t be read.");
}

function refusal(reason: string): Error {
  return new Error(`${reason} Nothing was changed.`);
}

function byMonth(games: Finished[]): Map<string, Finished[]> {
  const months = new Map<string, Finished[]>();
  for (const game of games) {
    const month = game.day.slice(0, 7);
    if (!months.get(month)?.push(game)) months.set(month, [game]);
  }
  return months;
}

function through(stream: GenericTransformStream, data: BlobPart): Response {
  return new Response(new Blob([data]).stream().pipeThrough(stream));
}
