// Handing in by itself. The games know nothing of it: what they finish is found among the boards.
import type { Failure } from "../api/client.ts";
import { DAYS_TO_RESTORE } from "../api/limits.ts";
import type { Task } from "../api/types.ts";
import { addDays, today } from "../i18n/dates.ts";
import { follows, isFrom } from "../store/arrivals.ts";
import {
  changeClub,
  changeSeat,
  type KeptClub,
  keptClub,
  keptClubs,
  liveSeat,
  type Refusal,
  type Seat,
  TASK_BOARDS,
} from "../store/clubs.ts";
import { players } from "../store/players.ts";
import { keyOf } from "../store/puzzle.ts";
import { gameSlot } from "../store/saved-games.ts";
import { asPlayer, slotNames } from "../store/storage.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import { clubApi } from "./api.ts";
import { taskPuzzle } from "./links.ts";

/** After any other failure the result waits, and is sent again. */
const FINAL = ["not_for_club", "already_counted", "game_not_over", "bad_token", "bad_request"];

/** Those with a seat, unless they have been gone for too long to be restored. */
function openClubs(): KeptClub[] {
  const oldest = addDays(today(), -DAYS_TO_RESTORE);
  return keptClubs().filter((club) => liveSeat(club) && (club.goneOn ?? oldest) >= oldest);
}

/** Puts what the player has finished into their queue. */
function collect(club: KeptClub): void {
  const seat = club.seat as Seat;
  const finished = slotNames("game:").flatMap((name) => {
    const isTask = name.startsWith(TASK_BOARDS);
    const board = isTask || /^game:\d/.test(name) ? gameSlot(name).read() : undefined;
    if (board?.state !== "done" || board.view.interrupted) return [];
    const counts = isTask ? !seat.foreign?.includes(name) : follows(club, board.view);
    return counts && isFrom(seat.since, board) ? { name, board } : [];
  });
  const fresh = finished.filter(({ name }) => !seat.queued.includes(name));
  if (fresh.length === 0) return;
  changeSeat(club.id, seat, (stored) => {
    for (const { name, board } of fresh)
      stored.queue.push({ board: name, token: board.view.token, at: board.at });
    stored.queued = finished.map(({ name }) => name);
  });
}

/** Drops any try at these tasks that was begun before the seat was taken, so the member starts afresh. */
export function clearForeignTries(id: string, tasks: Task[]): void {
  const names = tasks.flatMap(({ start, tries }) =>
    start ? `game:${keyOf(taskPuzzle(start, tries))}` : [],
  );
  const seat = liveSeat(keptClub(id));
  const found = seat?.foreign?.filter((name) => names.includes(name)) ?? [];
  if (!seat || found.length === 0) return;
  for (const name of found) gameSlot(name).remove();
  changeSeat(id, seat, (stored) => {
    stored.foreign = stored.foreign?.filter((name) => !found.includes(name));
  });
}

let sending = Promise.resolve(false);

/** Collects and sends every player's results, after any sending that is under way. True if a club answered. */
export function handIn(): Promise<boolean> {
  upgradeClubs();
  const everyones = <T>(act: (club: KeptClub, player: number) => T) =>
    players().flatMap(({ id }) => asPlayer(id, () => openClubs().map((club) => act(club, id))));
  everyones(collect);
  sending = sending.then(async () => (await Promise.all(everyones(drain))).includes(true));
  return sending;
}

export function isAnyWaiting(): boolean {
  const isWaiting = () => openClubs().some(({ seat, goneOn }) => !goneOn && seat?.queue[0]);
  return players().some(({ id }) => asPlayer(id, isWaiting));
}

/** Another tab may send the same result, which counts once all the same. */
async function drain({ id, seat }: KeptClub, player: number): Promise<boolean> {
  const change = (edit: (stored: Seat, club: KeptClub) => void) =>
    asPlayer(player, () =>
      changeClub(id, (club) => club.seat && club.seat.key === seat?.key && edit(club.seat, club)),
    );
  let hasNews = false;
  const api = clubApi(id, seat?.key);
  for (const { board, token, at, learned } of seat?.queue ?? []) {
    let refusal: Refusal | undefined;
    try {
      const receipt = learned
        ? api.handInLearned(learned.task, { id: token, missed: learned.missed, at })
        : api.handIn(token, at);
      if (!(await receipt).counted) refusal = "not_first";
    } catch (failure) {
      const { code = "" } = failure as Failure;
      if (code === "unknown_club")
        change((_, club) => Object.assign(club, { goneOn: club.goneOn ?? today() }));
      if (code === "wrong_key") change((stored) => Object.assign(stored, { isLost: true }));
      if (!FINAL.includes(code)) return hasNews || code === "wrong_key";
      refusal = code as Refusal;
    }
    hasNews = true;
    change((stored, club) => {
      stored.queue = stored.queue.filter((waiting) => waiting.token !== token);
      if (refusal) stored.refused = { ...stored.refused, [board]: refusal };
      club.goneOn = undefined;
    });
  }
  return hasNews;
}
