// The card that a finished game ends on: its answer, sharing, the ways on, and everyone's results.
import "../ui/result.css";
import { calendar } from "#text/markup.ts";
import * as t from "#text/today.ts";
import type { Failure } from "../api/client.ts";
import { RULES } from "../api/games.ts";
import { HOME_LINK, RESULT_LINE } from "../api/site.ts";
import { GAMES } from "../games/registry.ts";
import { minutesToMidnight, today } from "../i18n/dates.ts";
import { ownDay } from "../shell/dailies.ts";
import type { GameOver } from "../shell/screen.ts";
import { readAhead } from "../store/finished.ts";
import { describeDeck } from "../store/known-decks.ts";
import { isDeck, nextFreePlay } from "../store/puzzle.ts";
import { shareText } from "../store/share-text.ts";
import { slotNames } from "../store/storage.ts";
import { dayStreak } from "../store/streak.ts";
import { button, byId, fill, h, set, times } from "../ui/dom.ts";
import { share } from "../ui/share.ts";
import { playEnding } from "../ui/tunes.ts";
import { dayCover, dayOf, dayText } from "./day.ts";
import { showEveryone } from "./everyone.ts";
import { weekView } from "./week.ts";

const COUNTDOWN_MS = 5000;

const CONFETTI = 18;
const STREAK_WORTH_KEEPING = 3;

export function resultCard(over: GameOver): HTMLElement {
  const { happy, banner, reveal, more } = over.ending;
  const { game, points } = over.saved.view;
  const [onward, everyone] = [h("div", { class: "onward" }), h("div")];
  const isScored = points !== undefined && !isReplay(over);
  const standing = h(
    "p",
    { class: "quiet how" },
    isScored && t.pointsToday(points, RULES[game].points),
  );
  if (over.speaker) playEnding(over.speaker, happy);
  if (over.justEnded) showSyncNote(onward);
  showWaysOn(onward, over, () => showEveryone(isScored ? standing : h("p"), everyone, over));
  return h(
    "section",
    { class: `result card${happy ? " happy" : ""}`, tabindex: -1, "aria-labelledby": "banner" },
    happy && over.justEnded && confetti(),
    h("h2", { id: "banner" }, banner),
    isScored && standing,
    reveal.some(Boolean) && h("div", { class: "revealed" }, ...reveal),
    over.isResultLost && h("p", { class: "unkept" }, t.thisBrowsersStorageIsFull),
    onward,
    RESULT_LINE &&
      h(
        "p",
        { dir: "auto" },
        HOME_LINK ? h("a", { href: HOME_LINK, target: "_top" }, RESULT_LINE) : RESULT_LINE,
      ),
    h("club-tables", { hidden: true, puzzle: JSON.stringify(over.puzzle) }),
    more,
    everyone,
  );
}

/** A first game has nothing to keep yet, so its page doesn't fetch the note. */
async function showSyncNote(above: HTMLElement): Promise<void> {
  const { current } = dayStreak((await readAhead()).values());
  if (current < STREAK_WORTH_KEEPING && !slotNames("sync:")[0]) return;
  import("./sync-offer.ts").then(({ offerSync }) => offerSync(above)).catch(() => {});
}

function confetti(): HTMLElement {
  const piece = (place: number) => {
    const bit = h("i");
    bit.style.setProperty("--aside", `${place / (CONFETTI - 1) - 0.5}`);
    bit.style.setProperty("--lift", `${Math.random()}`);
    return bit;
  };
  return h("span", { class: "confetti", "aria-hidden": "true" }, ...times(CONFETTI, piece));
}

async function showWaysOn(place: HTMLElement, over: GameOver, compare: () => void): Promise<void> {
  const { puzzle, saved, ending, restart, nextDaily } = over;
  const { view } = saved;
  const date = puzzle.preview ? undefined : puzzle.date;
  const afresh = button(t.startAfresh, restart, "button primary");
  if (view.interrupted) {
    fill(place, h("div", { class: "actions" }, afresh));
    return;
  }
  const status = h("div", { class: "status", role: "status" });
  const next = h("p", { class: "quiet", id: "countdown" });
  // The date's last game ends in the day as a whole.
  const day =
    date && !nextDaily && !over.isOutdated() ? dayOf(date, ownDay(puzzle.game, view)) : undefined;
  const onward = day
    ? button(t.shareMyDay, () => share(dayText(day), status), "button primary")
    : nextDaily &&
      h(
        "a",
        { class: "button primary", href: nextDaily.link },
        t.nextGame(GAMES[nextDaily.game].title),
      );
  const again = h(
    "a",
    { class: !onward && "button primary", href: nextFreePlay(puzzle) },
    ending.again,
  );
  fill(
    place,
    day && dayCover(day),
    day && weekView(day.theme),
    h(
      "div",
      { class: "actions" },
      // Nobody else can open a date that is played early.
      puzzle.preview && puzzle.date
        ? h("a", { class: "button", href: `/calendar?id=${puzzle.theme}` }, calendar)
        : button(t.share, () => share(shareText(view, puzzle), status)),
      onward ?? again,
    ),
    status,
    h(
      "div",
      { class: "links" },
      ending.link,
      onward && again,
      day && h("button", { class: "link", "data-panel": "reminder" }, t.dailyReminder),
    ),
    isReplay(over) && note(t.onlyYourFirstEnding),
    next,
  );
  const failure = isDeck(puzzle.theme) && (await describeDeck(puzzle.theme).catch((why) => why));
  if ((failure as Failure).code === "unknown_theme") {
    onward?.remove();
    again.replaceWith(
      h("a", { class: again.className, href: location.pathname }, t.playTodaysPuzzle),
    );
    fill(next, t.thisDeckHasBeen);
  } else if (over.isOutdated()) {
    again.replaceWith(set(afresh, { class: again.className || "link" }));
    fill(next, t.thisGameWasOnCards);
  } else {
    countDown(next, over.openedOn);
    if (date) compare();
  }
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
