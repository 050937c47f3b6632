// Runs beside the games for a member of a club: hands in what they finish, and fills the
// <club-tables> of the result card and of Today.
import type { Failure } from "../api/client.ts";
import type { ClubBoard } from "../api/types.ts";
import { today } from "../lib/dates.ts";
import { button, type Child, fill, h } from "../lib/dom.ts";
import { keyOf, type Puzzle, taskOptions } from "../lib/puzzle.ts";
import { share } from "../lib/share.ts";
import type { Here } from "../shell/here.ts";
import { type KeptClub, keptClubs, presentSeat, type Seat } from "../store/clubs.ts";
import { clubApi } from "./api.ts";
import { clubLink } from "./links.ts";
import { follows, handIn, isAnyWaiting } from "./queue.ts";
import { dayTable, gameTable, nameOf, tableText, taskLine } from "./table.ts";

declare global {
  interface HTMLElementTagNameMap {
    "club-tables": HTMLElement;
  }
}

/** The club's own page has everyone. */
const MOST_ROWS = 6;
const FRESH_MS = 30_000;
const FIRST_RETRY_MS = 15_000;
const WAITING = "Your result is waiting here, and will be handed in by itself.";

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
  if (await send()) document.querySelectorAll<HTMLElement>("club-tables").forEach(show);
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

async function show(place: HTMLElement): Promise<void> {
  const puzzle: Puzzle | null = JSON.parse(place.getAttribute("puzzle") ?? "null");
  const sections = await Promise.all(keptClubs().map((club) => section(club, puzzle)));
  fill(place, ...sections).hidden = !sections.some(Boolean);
}

/** For a finished puzzle's card, or else for Today. */
async function section(club: KeptClub, puzzle: Puzzle | null): Promise<Child> {
  const seat = !club.isGone && presentSeat(club);
  if (!seat) return undefined;
  const isWaiting = seat.queue.some(({ board }) => !puzzle || board === `game:${keyOf(puzzle)}`);
  const waiting = isWaiting && h("p", { class: "quiet" }, WAITING);
  const status = h("div", { class: "status", role: "status" });
  const frame = (name: string, action: Child, ...content: Child[]) => {
    const title = h("h3", {}, h("a", { href: clubLink(club.id) }, nameOf(name)));
    return h(
      "section",
      {},
      h("div", { class: "club-head" }, title, action),
      status,
      ...content,
      waiting,
    );
  };

  if (puzzle && taskOptions(puzzle)) {
    const { tasks = [] } = isWaiting
      ? {}
      : await clubApi(club.id, seat.key)
          .describe()
          .catch(() => ({ tasks: [] }));
    const task = tasks.find(({ start }) => start.seed === puzzle.seed);
    const receipt =
      task?.score && h("p", {}, "Handed in for ", nameOf(seat.name), `: ${task.score}`);
    return (waiting || receipt) && frame(club.name, undefined, receipt);
  }
  if (puzzle && !follows(club, puzzle.date, puzzle.theme)) return undefined;
  try {
    const board = await boardOf(club, seat, puzzle?.date ?? today());
    const shareTable = button(
      "Share table",
      () => share(tableText(club.id, board), status),
      "link",
    );
    const content = puzzle
      ? gameTable(board, puzzle.game, MOST_ROWS)
      : [...board.tasks.map(taskLine), ...dayTable(board, MOST_ROWS)];
    const isOwn = board.rows.some(({ you, game }) => you && game === puzzle?.game);
    return (
      (!puzzle || isOwn || isWaiting) && frame(board.name, board.rows[0] && shareTable, ...content)
    );
  } catch (failure) {
    const { code = "", message } = failure as Failure;
    if (["unknown_club", "wrong_key"].includes(code) && puzzle) return undefined;
    return frame(club.name, undefined, !waiting && h("p", { class: "quiet" }, message));
  }
}

customElements.define(
  "club-tables",
  class extends HTMLElement {
    connectedCallback(): void {
      send().then(() => show(this));
    }
  },
);
addEventListener("online", sendAndShow);
addEventListener("visibilitychange", () => document.hidden || sendAndShow());
