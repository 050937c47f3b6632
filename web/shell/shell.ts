// The frame that every game runs in: it follows the address bar, and passes on the browser's events.
import "./shell.css";
import "./landscape.css";
import { IS_EMBEDDABLE } from "../api/site.ts";
import type { GameId } from "../api/types.ts";
import { today } from "../i18n/dates.ts";
import { keyOf, type Puzzle } from "../store/puzzle.ts";
import type { Saved } from "../store/saved-games.ts";
import { byId } from "../ui/dom.ts";
import { keepForOffline } from "../ui/offline.ts";
import { wakeSound } from "../ui/sound.ts";
import { followLinksInPlace, puzzleInAddress } from "./address.ts";
import { listenForKeys } from "./keys.ts";
import { openPanelsOnClick } from "./panels.ts";
import type { MakeScreen, Surroundings } from "./screen.ts";
import { visit } from "./visit.ts";

const CLOCK_MS = 5000;

export function runShell<S extends Saved>(
  game: GameId,
  makeScreen: MakeScreen<S>,
  around: Surroundings,
): { opened: Puzzle; catchUp(): void } {
  const stage = byId("stage");
  byId("top").className = "whole";
  let current = visit(puzzleInAddress(game), makeScreen, around, reopen);
  let lastSeen = today();

  function reopen(): void {
    current.close(catchUp);
    current = visit(puzzleInAddress(game), makeScreen, around, reopen);
    if (!stage.contains(document.activeElement)) stage.focus({ preventScroll: true });
  }

  /** Follows the address bar, unless it names the puzzle that is already showing. */
  function navigate(): void {
    document.querySelector("dialog")?.close();
    if (current.isShowing() && keyOf(puzzleInAddress(game)) === keyOf(current.play.puzzle))
      catchUp();
    else reopen();
  }

  function catchUp(): void {
    lastSeen = today();
    current.play.catchUp();
  }

  function reconnect(): void {
    if (!current.play.failure?.code) current.play.retry();
  }

  /** Only a tab in view takes over the moves that another has left. */
  function resume(): void {
    catchUp();
    if (!document.hidden) reconnect();
  }

  followLinksInPlace();
  openPanelsOnClick(around.panels, stage, () => {
    const { puzzle, cover, saved } = current.play;
    return { puzzle, cover, view: saved?.view };
  });
  listenForKeys(stage, (key) => current.press(key));
  addEventListener("popstate", navigate);
  addEventListener("online", reconnect);
  addEventListener("storage", catchUp);
  addEventListener("pageshow", catchUp);
  // A panel may have changed the settings or the history.
  addEventListener("close", catchUp, true);
  addEventListener("visibilitychange", resume, true);
  for (const gesture of ["click", "keydown", "touchend"]) addEventListener(gesture, wakeSound);
  setInterval(() => lastSeen !== today() && catchUp(), CLOCK_MS);
  keepForOffline();
  if (IS_EMBEDDABLE && self !== top)
    import("./framed.ts").then((framed) => framed.openOtherPagesOutside()).catch(() => {});
  return { opened: current.play.puzzle, catchUp };
}
