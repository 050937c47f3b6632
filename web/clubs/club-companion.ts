// Runs beside the games for a member of a club: hands in what they finish, and fills the
// <club-tables> of the result card and of Today.
import * as t from "#text/clubs.ts";
import type { Failure } from "../api/client.ts";
import type { ClubBoard } from "../api/types.ts";
import { today } from "../i18n/dates.ts";
import { say } from "../i18n/say.ts";
import type { Here } from "../shell/here.ts";
import { follows } from "../store/arrivals.ts";
import { type KeptClub, keptClubs, liveSeat, type Seat } from "../store/clubs.ts";
import { keyOf, type Puzzle } from "../store/puzzle.ts";
import { savedGame } from "../store/saved-games.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { share } from "../ui/share.ts";
import { clubApi } from "./api.ts";
import { clubLink } from "./links.ts";
import { clearForeignTries, handIn, isAnyWaiting } from "./queue.ts";
import { refusalLines } from "./refusals.ts";
import { dayTable, gameTable, nameOf, placeLine, tableText } from "./table.ts";
import { taskLine } from "./task-line.ts";

declare global {
  interface HTMLElementTagNameMap {
    "club-tables": HTMLElement;
  }
}

/** The club's own page has everyone. */
const MOST_ROWS = 6;
const FRESH_MS = 30_000;
const FIRST_RETRY_MS = 15_000;
const WAITING = t.yourResultIsWaiting;
const NOT_HOMEWORK = t.thisDoesntCountAs;
const SIGNED_OUT = t.thisBrowserIsSigned;

const boards = new Map<string, { at: number; board: Promise<ClubBoard> }>();
let lastEnding: string | undefined | null = null;
let [retryMs, retry] = [FIRST_RETRY_MS, 0];

/** Called at every move, so it acts only on the first call and when a game ends. */
export function draw({ view }: Here): void {
  const ending = view?.outcome && view.token;
  if (ending !== lastEnding && (ending || lastEnding === null)) sendAndShow();
  lastEnding = ending;
}

async function send(): Promise<boolean> {
  const hasSent = await handIn();
  if (hasSent) boards.clear();
  clearTimeout(retry);
  if (isAnyWaiting()) retry = window.setTimeout(sendLater, retryMs);
  else retryMs = FIRST_RETRY_MS;
  return hasSent;
}

function sendLater(): void {
  retryMs = Math.min(retryMs * 2, 60 * FIRST_RETRY_MS);
  sendAndShow();
}

async function sendAndShow(): Promise<void> {
  if (await send()) showAll();
}

function showAll(): void {
  document.querySelectorAll<HTMLElement>("club-tables").forEach(show);
}

/** The result card and Today share one request. */
function boardOf({ id }: KeptClub, { key }: Seat, date: string): Promise<ClubBoard> {
  const [name, now] = [id + key + date, performance.now()];
  const known = boards.get(name);
  if (known && now - known.at < FRESH_MS) return known.board;
  const board = clubApi(id, key).board(date);
  boards.set(name, { at: now, board });
  board.catch(() => boards.delete(name));
  return board;
}

function puzzleOf(place: HTMLElement): Puzzle | null {
  return JSON.parse(place.getAttribute("puzzle") ?? "null");
}

/** Whether the puzzle's result is in the queue, or with no puzzle, any result. */
function isQueued(club: KeptClub, puzzle: Puzzle | null): boolean {
  const { queue = [] } = liveSeat(club) ?? {};
  return queue.some(({ board }) => !puzzle || board === `game:${keyOf(puzzle)}`);
}

async function show(place: HTMLElement): Promise<void> {
  const puzzle = puzzleOf(place);
  const sections = await Promise.all(keptClubs().map((club) => section(club, puzzle)));
  if (puzzle && isStrayHomework(puzzle)) sections.push(h("p", { class: "warning" }, NOT_HOMEWORK));
  fill(place, ...sections).hidden = !sections.some(Boolean);
}

function isStrayHomework(puzzle: Puzzle): boolean {
  const isOwn = ({ seat }: KeptClub) => seat && !seat.foreign?.includes(`game:${keyOf(puzzle)}`);
  return !!puzzle.task && !puzzle.preview && !keptClubs().some(isOwn);
}

/** For a finished puzzle's card, or else for Today. */
async function section(club: KeptClub, puzzle: Puzzle | null): Promise<Child> {
  const isTask = puzzle?.task;
  if (club.goneOn || !club.seat || puzzle?.preview) return undefined;
  if (puzzle && !isTask && !follows(club, savedGame(puzzle).read()?.view ?? puzzle))
    return undefined;
  const seat = liveSeat(club);
  const refusals = refusalLines(club, puzzle ? `game:${keyOf(puzzle)}` : undefined).filter(Boolean);
  const isWaiting = isQueued(club, puzzle);
  const waiting = isWaiting && h("p", { class: "quiet" }, WAITING);
  const status = h("div", { class: "status", role: "status" });
  const frame = (name: string, action: Child, ...content: Child[]) => {
    const title = h("h3", {}, h("a", { href: clubLink(club.id) }, nameOf(name)));
    return h(
      "section",
      {},
      h("div", { class: "club-head" }, title, action),
      status,
      ...refusals,
      ...content,
      waiting,
    );
  };

  if (!seat) return frame(club.name, undefined, h("p", { class: "quiet" }, SIGNED_OUT));
  if (isTask) {
    const { tasks = [] } = isWaiting
      ? {}
      : await clubApi(club.id, seat.key)
          .describe()
          .catch(() => ({ tasks: [] }));
    const task = tasks.find(({ start }) => start?.seed === puzzle.seed);
    const receipt = task?.score_message
      ? h("p", {}, ...t.handedInFor(nameOf(seat.name), say(task.score_message, task.score)))
      : !!task?.tries && h("p", {}, t.thisTryDoesntCount);
    const next =
      task && receipt && (!task.score || task.counts === "best") && taskLine(club.id, task);
    return (waiting || receipt || refusals[0]) && frame(club.name, undefined, receipt, next);
  }
  try {
    const board = await boardOf(club, seat, puzzle?.date ?? today());
    if (!puzzle) clearForeignTries(club.id, board.tasks);
    const shareTable = button(t.shareTable, () => share(tableText(club.id, board), status), "link");
    const content = puzzle
      ? [placeLine(board, puzzle.game), ...gameTable(board, puzzle.game, MOST_ROWS)]
      : [...board.tasks.map((task) => taskLine(club.id, task)), ...dayTable(board, MOST_ROWS)];
    const isOwn = board.rows.some(({ you, game }) => you && game === puzzle?.game);
    return (
      (!puzzle || isOwn || isWaiting || refusals[0]) &&
      frame(board.name, board.rows[0] && shareTable, ...content)
    );
  } catch (failure) {
    const { code = "", message } = failure as Failure;
    if (["unknown_club", "wrong_key"].includes(code) && puzzle && !refusals[0]) return undefined;
    return frame(club.name, undefined, !waiting && h("p", { class: "quiet" }, message));
  }
}

customElements.define(
  "club-tables",
  class extends HTMLElement {
    connectedCallback(): void {
      send().then(() => show(this));
      // On a slow connection, a pupil would otherwise close the page before their work was in.
      if (keptClubs().some((club) => !club.goneOn && isQueued(club, puzzleOf(this))))
        fill(this, h("p", { class: "quiet" }, t.handingIn)).hidden = false;
    }
  },
);
addEventListener("online", sendAndShow);
addEventListener("visibilitychange", () => document.hidden || sendAndShow());
