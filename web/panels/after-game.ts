// The card that a finished game ends on: its answer, sharing, the ways on, and everyone's results.
import "../shell/result.css";
import type { Failure } from "../api/client.ts";
import type { GameId } from "../api/types.ts";
import { minutesToMidnight, today } from "../lib/dates.ts";
import { button, byId, fill, h } from "../lib/dom.ts";
import { GAMES } from "../lib/games.ts";
import { isDeck, nextFreePlay, type Puzzle } from "../lib/puzzle.ts";
import { share } from "../lib/share.ts";
import type { Ending } from "../shell/screen.ts";
import type { Finished } from "../store/history.ts";
import { describeDeck } from "../store/known-decks.ts";
import type { Saved } from "../store/saved-games.ts";
import { showEveryone } from "./everyone.ts";
import { shareText } from "./share-text.ts";
import { playEnding } from "./tunes.ts";

const COUNTDOWN_MS = 5000;

/** What needs the boards or the history is handed in, which spares this file a copy of their code. */
export interface GameOver {
  puzzle: Puzzle;
  saved: Saved;
  ending: Ending;
  /** The player's date when the puzzle was opened. */
  openedOn: string;
  isResultLost: boolean;
  firstEnding: Finished | undefined;
  nextDaily: { game: GameId; link: string } | undefined;
  /** Whether the deck's cards have been replaced, as far as is known by now. */
  isOutdated(): boolean;
  /** Set if the game has only now ended. */
  speaker: AudioContext | false | undefined;
  /** Deals the puzzle again, from the cards that its deck has now. */
  restart(): void;
}

export function resultCard(over: GameOver): HTMLElement {
  const { happy, banner, reveal, more } = over.ending;
  const [onward, everyone] = [h("div", { class: "onward" }), h("div")];
  const warning = "This browser’s storage is full or blocked, so this result can’t be kept.";
  if (over.speaker) playEnding(over.speaker, happy);
  showWaysOn(onward, everyone, over);
  return h(
    "section",
    { class: `result card${happy ? " happy" : ""}`, tabindex: -1, "aria-labelledby": "banner" },
    h("h2", { id: "banner" }, banner),
    ...reveal,
    over.isResultLost && h("p", { class: "unkept" }, warning),
    onward,
    h("club-tables", { hidden: true, puzzle: JSON.stringify(over.puzzle) }),
    more,
    everyone,
  );
}

async function showWaysOn(
  place: HTMLElement,
  everyone: HTMLElement,
  over: GameOver,
): Promise<void> {
  const { puzzle, saved, ending, restart } = over;
  const { view } = saved;
  const afresh = button("Start afresh", restart, "button primary");
  if (view.interrupted) {
    fill(place, h("div", { class: "actions" }, afresh));
    return;
  }

  const status = h("div", { class: "status", role: "status" });
  const again = h("a", { class: "button", href: nextFreePlay(puzzle) }, ending.again);
  const next = h("p", { class: "quiet", id: "countdown" });
  const actions = h(
    "div",
    { class: "actions" },
    button("Share", () => share(shareText([view], puzzle, view), status), "button primary"),
    again,
  );
  const onward = wayThroughDay(over);
  fill(
    place,
    actions,
    status,
    onward,
    isReplay(over) && note("Only your first ending counts."),
    next,
  );

  const failure = isDeck(puzzle.theme) && (await describeDeck(puzzle.theme).catch((why) => why));
  if ((failure as Failure).code === "unknown_theme") {
    onward?.remove();
    again.replaceWith(h("a", { class: "button", href: location.pathname }, "Play today’s puzzle"));
    fill(next, "This deck has been deleted, so it has no more puzzles.");
  } else if (over.isOutdated()) {
    afresh.className = "button";
    again.replaceWith(afresh);
    fill(next, "This game was on cards that have since been replaced.");
  } else {
    countDown(next, over.openedOn);
    if (puzzle.date) showEveryone(everyone, saved);
  }
}

/** To the date's next daily, or after today's last, to the day's results. */
function wayThroughDay({ puzzle, nextDaily: next }: GameOver): HTMLElement | undefined {
  const style = { class: "button next" };
  if (next) return h("a", { ...style, href: next.link }, `Next: ${GAMES[next.game].title}`);
  if (puzzle.date !== today()) return undefined;
  return h("button", { ...style, "data-panel": "today" }, "See your day");
}

function note(text: string): HTMLElement {
  return h("p", { class: "quiet" }, text);
}

function isReplay({ saved, firstEnding: first, isOutdated }: GameOver): boolean {
  if (!first || isOutdated()) return false;
  return first.outcome !== saved.view.outcome || (first.at > 0 && saved.at - first.at >= 1000);
}

/** The time to the next daily, or a link to it once the date has changed. */
function countDown(place: HTMLElement, openedOn: string): void {
  if (openedOn !== today()) {
    const href = `${byId("daily").getAttribute("href")}`;
    fill(place, h("a", { href }, "Play today’s puzzle"));
    return;
  }
  const minutes = minutesToMidnight();
  fill(place, `Next daily in ${Math.floor(minutes / 60)} h ${minutes % 60} min`);
  setTimeout(() => place.isConnected && countDown(place, openedOn), COUNTDOWN_MS);
}
