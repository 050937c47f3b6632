// The card that a finished game ends on: its answer, sharing, the ways on, and everyone's results.
import "../ui/result.css";
import * as t from "#text/today.ts";
import type { Failure } from "../api/client.ts";
import { GAMES } from "../games/registry.ts";
import { minutesToMidnight, today } from "../i18n/dates.ts";
import type { GameOver } from "../shell/screen.ts";
import { describeDeck } from "../store/known-decks.ts";
import { isDeck, nextFreePlay } from "../store/puzzle.ts";
import { shareText } from "../store/share-text.ts";
import { button, byId, fill, h } from "../ui/dom.ts";
import { share } from "../ui/share.ts";
import { playEnding } from "../ui/tunes.ts";
import { showEveryone } from "./everyone.ts";

const COUNTDOWN_MS = 5000;

export function resultCard(over: GameOver): HTMLElement {
  const { happy, banner, reveal, more } = over.ending;
  const [onward, everyone] = [h("div", { class: "onward" }), h("div")];
  const warning = t.thisBrowsersStorageIsFull;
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
  const afresh = button(t.startAfresh, restart, "button primary");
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
    button(t.share, () => share(shareText([view], puzzle, view), status), "button primary"),
    again,
  );
  const onward = wayThroughDay(over);
  fill(place, actions, status, onward, isReplay(over) && note(t.onlyYourFirstEnding), next);

  const failure = isDeck(puzzle.theme) && (await describeDeck(puzzle.theme).catch((why) => why));
  if ((failure as Failure).code === "unknown_theme") {
    onward?.remove();
    again.replaceWith(h("a", { class: "button", href: location.pathname }, t.playTodaysPuzzle));
    fill(next, t.thisDeckHasBeen);
  } else if (over.isOutdated()) {
    afresh.className = "button";
    again.replaceWith(afresh);
    fill(next, t.thisGameWasOnCards);
  } else {
    countDown(next, over.openedOn);
    if (puzzle.date) showEveryone(everyone, saved);
  }
}

/** To the date's next daily, or after today's last, to the day's results. */
function wayThroughDay({ puzzle, nextDaily: next }: GameOver): HTMLElement | undefined {
  const style = { class: "button next" };
  if (next) return h("a", { ...style, href: next.link }, t.nextGame(GAMES[next.game].title));
  if (puzzle.date !== today()) return undefined;
  return h("button", { ...style, "data-panel": "today" }, t.seeYourDay);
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
    fill(place, h("a", { href }, t.playTodaysPuzzle));
    return;
  }
  const minutes = minutesToMidnight();
  fill(place, t.nextDailyInH(Math.floor(minutes / 60), minutes % 60));
  setTimeout(() => place.isConnected && countDown(place, openedOn), COUNTDOWN_MS);
}
