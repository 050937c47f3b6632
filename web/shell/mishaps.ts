// What there is to say about a puzzle when something is unusual. Most visits never load this.
import "../ui/result.css";
import * as t from "#text/shell.ts";
import type { Failure } from "../api/client.ts";
import { local } from "../api/paths.ts";
import { HOME_THEME } from "../api/site.ts";
import { DETAILS } from "../games/details.ts";
import { GAME_IDS, GAMES, LOST } from "../games/registry.ts";
import { addDays, formatDate, today } from "../i18n/dates.ts";
import { gamesOf } from "../store/day.ts";
import { featuredOn, forgetFeatured } from "../store/featured.ts";
import { endRun } from "../store/free-play.ts";
import { endingOf, type Finished } from "../store/history.ts";
import { isGuestDeck, rememberIfHome } from "../store/home-decks.ts";
import { describeDeck } from "../store/known-decks.ts";
import { isDeck, linkTo, nextFreePlay, type Puzzle } from "../store/puzzle.ts";
import { isOutdated, type Saved, savedBoards, stateOf } from "../store/saved-games.ts";
import { dayStreak } from "../store/streak.ts";
import { button, type Child, h } from "../ui/dom.ts";

import type { Standing } from "./notices.ts";
import type { Play } from "./play.ts";

const PRIMARY = "button primary";

export interface Remedies {
  redraw(): void;
  /** Forgets the board and deals the puzzle again. */
  restart(): void;
}

export interface Mishaps {
  /** What stands in for the game, if anything must. */
  card(): HTMLElement | undefined;
  /** The most pressing thing to say above the board, if there is any. */
  warning(): Standing | undefined;
}

export function watch<S extends Saved>(play: Play<S>, { redraw, restart }: Remedies): Mishaps {
  const { puzzle } = play;
  const afresh = button(t.startAfresh, restart, PRIMARY);
  let [isDeckGone, isReplay] = [false, false];
  let finished: HTMLElement | undefined;
  let unplayable: HTMLElement | undefined;

  /** Most moves never read the deck, so only asking shows that it was replaced or deleted. */
  async function checkDeck(id: string): Promise<void> {
    rememberIfHome(id);
    const failure = await describeDeck(id).then(
      () => undefined,
      (failure: Failure) => failure,
    );
    const { saved } = play;
    const isIdle = !play.hasMoved && !play.pending.length && saved?.state !== "started";
    isDeckGone = failure?.code === "unknown_theme";
    if (!failure && isIdle && saved && isOutdated(saved.view)) restart();
    else redraw();
  }

  function replay(): void {
    isReplay = true;
    redraw();
  }

  if (isDeck(puzzle.theme)) checkDeck(puzzle.theme);
  return {
    card() {
      const { saved, failure } = play;
      if (failure?.code && (!saved || failure.code === "unknown_theme")) {
        if (!unplayable && failure.code === "not_playable") leaveForHomeDecksGame(puzzle);
        if (!unplayable && failure.code === "unknown_theme") leaveIfWasFeatured(puzzle);
        unplayable ??= unplayableCard(puzzle, failure);
      }
      const ending = !isReplay && stateOf(saved) === "new" && endingOf(puzzle);
      finished = ending ? (finished ?? finishedCard(puzzle, ending, replay)) : undefined;
      return unplayable ?? finished;
    },
    warning() {
      const { saved, failure } = play;
      if (failure?.code?.endsWith("_token")) return [t.yourBoardIsKept(failure.message), afresh];
      if (failure) return undefined;
      if (isDeckGone) return [t.thisDeckHasBeen];
      if (saved && isOutdated(saved.view)) return [t.thisGameIsOnCards, afresh];
      if (endingOf(puzzle)) return [t.youFinishedThisPuzzle];
      return stateOf(saved) === "new" ? yesterdaysGame(puzzle) : undefined;
    },
  };
}

/** A home deck may not suit the game at the site's bare address, which then leads to one that it does. */
async function leaveForHomeDecksGame({ game }: Puzzle): Promise<void> {
  if (!isDeck(HOME_THEME) || new URLSearchParams(location.search).has("theme")) return;
  const deck = await describeDeck(HOME_THEME).catch(() => undefined);
  const [first] = gamesOf({ theme: HOME_THEME }).filter((other) => other !== game);
  if (first && deck?.unplayable[game]) location.replace(local(GAMES[first].path + location.search));
}

/** Once a home deck is removed, the site's bare address must stop leading to it. */
function leaveIfWasFeatured({ theme }: Puzzle): void {
  if (!theme || theme !== featuredOn(today())) return;
  forgetFeatured();
  location.reload();
}

function yesterdaysGame({ game, theme, date }: Puzzle): Standing | undefined {
  if (date !== today()) return undefined;
  const yesterday = addDays(date, -1);
  // The featured theme has changed overnight, so any built-in one may be the game that was open.
  const wasHere = (other: string) =>
    other === theme || (theme === featuredOn(date) && !isDeck(other));
  for (const board of savedBoards(`${yesterday}/${game}/`)) {
    const puzzle = { game, theme: board.view.theme ?? "", date: yesterday };
    if (stateOf(board) === "started" && wasHere(puzzle.theme) && !endingOf(puzzle))
      return [t.yesterdaysGameIsUnfinished, way(linkTo(puzzle), t.finishIt, PRIMARY)];
  }
  const { atStake, current } = dayStreak();
  if (!atStake || isGuestDeck(theme)) return undefined;
  return [
    t.keepYourStreak(current),
    way(linkTo({ game: GAME_IDS[0], date: yesterday }), t.playYesterdays, PRIMARY),
  ];
}

/** Stands in for a puzzle that the Worker will not deal or go on with. */
function unplayableCard(puzzle: Puzzle, { code, reason, message }: Failure): HTMLElement {
  const { theme, seed } = puzzle;
  const isGone = code === "unknown_theme";
  // A run of an edition that the site no longer has would be refused for ever.
  if (code === "bad_request") endRun(puzzle);
  return card(
    isGone && isDeck(theme) ? t.thisDeckIsGone : t.thisPuzzleCantBePlayed,
    message,
    reason === "no_daily" && way(nextFreePlay({ game: puzzle.game }), t.freePlayInstead, PRIMARY),
    seed && code === "deck_changed" && way(nextFreePlay(puzzle), t.playTheNewCards),
    isDeck(theme) && !isGone && way(`/deck?id=${theme}`, t.backToTheDeck),
    way(reason === "no_daily" ? "/" : location.pathname, t.playTodaysPuzzle),
  );
}

/** Stands in for a daily that the history has and this browser has no board for. */
function finishedCard(puzzle: Puzzle, ending: Finished, replay: () => void): HTMLElement {
  const { day, outcome } = ending;
  const how = outcome === LOST ? t.lost : DETAILS[puzzle.game].result(ending);
  return card(
    t.youHaveFinishedThisOne,
    `${formatDate(day, { dateStyle: "medium" })} · ${how}`,
    way(nextFreePlay(puzzle), t.playAnother, PRIMARY),
    button(t.playAgainForFun, replay),
  );
}

function card(title: string, text: string, ...ways: Child[]): HTMLElement {
  const attributes = { class: "result card", role: "alert" };
  return h("section", attributes, h("h2", {}, title), h("p", {}, text), ...ways);
}

function way(href: string, label: string, kind = "button"): HTMLElement {
  return h("a", { class: kind, href }, label);
}
