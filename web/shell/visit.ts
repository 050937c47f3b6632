// One puzzle's time on the stage: keeps the page in step with its `Play`.
import * as t from "#text/shell.ts";
import { addDays, today } from "../i18n/dates.ts";
import { endingOf, endingsOn, isPlayedOut, months } from "../store/history.ts";
import { isDeck, type Puzzle } from "../store/puzzle.ts";
import {
  forgetOldBoards,
  isOutdated,
  type Move,
  type Saved,
  savedBoards,
  stateOf,
} from "../store/saved-games.ts";
import { applySettings } from "../store/settings.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { button, byId, fill } from "../ui/dom.ts";
import { speaker } from "../ui/sound.ts";
import { showInAddress } from "./address.ts";
import { nextDaily } from "./dailies.ts";
import { drawHeader } from "./header.ts";
import type { Mishaps } from "./mishaps.ts";
import { notify, type Standing, stand } from "./notices.ts";
import { Play } from "./play.ts";
import type { MakeScreen, Surroundings } from "./screen.ts";

export interface Visit<S extends Saved> {
  play: Play<S>;
  /** Whether the puzzle has arrived, and nothing stands in for it. */
  isShowing(): boolean;
  press(key: string): void;
  /** `landed` is called for each reply that arrives afterwards. */
  close(landed: () => void): void;
}

/** `reopen` must close this visit and begin another, on the puzzle in the address bar. */
export function visit<S extends Saved>(
  puzzle: Puzzle,
  makeScreen: MakeScreen<S>,
  { drawExtras, fetchResultCard }: Surroundings,
  reopen: () => void,
): Visit<S> {
  const stage = byId("stage");
  const play = new Play<S>(puzzle);
  const screen = makeScreen(play);
  const giveUp = askTwice(t.giveUp, t.reallyGiveUp, () => play.giveUp(screen.givingUp?.()));
  const openedOn = today();
  const yesterday = addDays(openedOn, -1);
  const isYesterdayOpen =
    savedBoards(`${yesterday}/${puzzle.game}`).some((board) => stateOf(board) === "started") ||
    (!!months()[0] && !endingsOn(yesterday).some(isPlayedOut));
  fill(byId("spoken"));
  let mishaps: Mishaps | undefined;
  let drawnToken: string | undefined;
  let [isOpen, isWatching] = [true, false];

  function redraw(move?: Move): void {
    if (!isOpen) return;
    const { saved } = play;
    // Asked for at the first move, so that it is there by the last.
    if (move) fetchResultCard();
    if (!isWatching && isUnusual()) watchForMishaps();
    applySettings();
    showInAddress(puzzle, saved?.view);
    drawHeader(puzzle, play.cover, openedOn, screen.mode?.());
    // With no puzzle to name, the title is still the way to the themes that do play.
    if (play.failure && (!play.cover || play.failure.code === "unknown_theme")) {
      fill(byId("emoji"), "🎲");
      fill(byId("name"), t.themes);
    }
    const isUnreached = play.failure && !play.failure.code && !play.cover && navigator.onLine;
    byId("about").className = isUnreached ? "shown" : "";
    const card = mishaps?.card();
    const isIdle = !!card || saved?.state === "done";
    giveUp.hidden = isIdle || !saved;
    stand(isIdle ? [] : (mishaps?.warning() ?? stalled()));
    if (!(card ?? screen.element).isConnected) {
      const hadFocus = stage.contains(document.activeElement);
      fill(stage, card ?? screen.element);
      if (hadFocus) stage.focus();
    }
    if (card) screen.close?.();
    else drawGame(saved, move);
    drawExtras({ puzzle, cover: play.cover, view: saved?.view });
  }

  function isUnusual(): unknown {
    const isFinishedElsewhere = play.saved?.state !== "done" && endingOf(puzzle);
    return play.failure?.code || isDeck(puzzle.theme) || isYesterdayOpen || isFinishedElsewhere;
  }

  async function watchForMishaps(): Promise<void> {
    isWatching = true;
    const loaded = await import("./mishaps.ts").catch(() => undefined);
    mishaps = loaded?.watch(play, { redraw, restart });
    redraw();
  }

  function stalled(): Standing | undefined {
    const { saved, failure, pending } = play;
    if (!failure) return undefined;
    if (saved && !pending.length) return [t.youHaveNotGiven(failure.message)];
    const retry = button(t.tryAgain, () => play.retry(), "button primary");
    return [`${failure.message} ${screen.whileStalled?.() || ""}`, retry];
  }

  function drawGame(saved: S | undefined, move: Move | undefined): void {
    if (saved && saved.view.token !== drawnToken) {
      drawnToken = saved.view.token;
      stage.className = "";
      screen.element.nextElementSibling?.remove();
      const animation = screen.draw(saved, move);
      if (saved.state === "done") setTimeout(() => showResult(saved, !!move), animation);
    }
    screen.drawUnsent();
  }

  async function showResult(saved: S, justEnded: boolean): Promise<void> {
    const resultCard = await fetchResultCard();
    if (!isOpen || saved.view.token !== drawnToken) return;
    const ending = screen.ending(saved);
    if (!resultCard) return stand([ending.banner, button(t.showMore, () => location.reload())]);
    const card = resultCard({
      puzzle,
      saved,
      ending,
      openedOn,
      isResultLost: play.isResultLost,
      firstEnding: endingOf(puzzle),
      nextDaily: nextDaily(puzzle, saved.view),
      isOutdated: () => isOutdated(saved.view),
      justEnded,
      speaker: justEnded && speaker(),
      restart,
    });
    stage.append(card);
    forgetOldBoards();
    stage.className = "over";
    if (!justEnded) return;
    notify();
    card.focus({ preventScroll: true });
    // The buttons if there is room, and the banner in any case.
    for (const part of [".actions", "h2"])
      card.querySelector(part)?.scrollIntoView({ block: "nearest" });
  }

  function refused({ move }: Move, reason: string): void {
    notify(reason);
    screen.refused?.(move);
  }

  function restart(): void {
    if (!isOpen) return;
    play.discard();
    showInAddress({ ...puzzle, revision: undefined });
    reopen();
  }

  giveUp.className = "link";
  fill(byId("quit"), giveUp);
  stage.className = "";
  play.open(screen, { changed: redraw, refused });
  return {
    play,
    isShowing: () => !!play.cover && screen.element.isConnected,
    press: (key) => screen.element.isConnected && screen.press(key),
    close(landed) {
      isOpen = false;
      play.close(landed);
      screen.close?.();
      giveUp.remove();
      notify();
      stand();
    },
  };
}
