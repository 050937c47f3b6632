// The page at /deck: where the players' link leads.
import { colorBand } from "../ui/band.ts";
import "../ui/page.css";
import "./overview.css";
import * as t from "#text/decks.ts";
import type { Failure } from "../api/client.ts";
import { SITE_NAME } from "../api/site.ts";
import type { Deck, GameId } from "../api/types.ts";
import { GAME_IDS, GAMES, QUESTION_GAME } from "../games/registry.ts";
import { say } from "../i18n/say.ts";
import { describeDeck, knownDeck } from "../store/known-decks.ts";
import { myDecks } from "../store/my-decks.ts";
import { linkTo, nextFreePlay } from "../store/puzzle.ts";
import { progressToday, savedBoards } from "../store/saved-games.ts";
import { button, byId, type Child, fill, h } from "../ui/dom.ts";
import { load, savedOnly } from "../ui/forms.ts";
import { gameIcon } from "../ui/icon.ts";
import { openReport } from "./report.ts";

const DAILY = {
  new: t.playTheDaily,
  started: t.continueLabel,
  done: t.seeResult,
  lost: t.seeResultNote,
};
/** With this many cards a game has variety, however many more it can't use. */
const ENOUGH = 30;

/** How many cards a game can use. A deck that was stored by an older page doesn't say. */
function usable({ playable, size }: Deck, game: GameId): Child {
  const some = playable?.[game];
  if (!some) return undefined;
  if (some < size / 2 && some < ENOUGH)
    return h("p", { class: "warning" }, t.onlyOfTheCards(some, size));
  return h(
    "p",
    { class: "quiet" },
    some === size ? t.usesAllCards(size) : t.usesOfTheCards(some, size),
  );
}

/** An owner can print even where the cards are hidden from everyone else. It takes a connection. */
function studyCard({ id, study }: Deck, canPrint: boolean): Child {
  if (!study && !(canPrint && myDecks().some((owned) => owned.id === id))) return undefined;
  const [title, pitch] = study ? [t.study, t.learnTheCardsWithTheWeak] : [t.print, t.studyIsOffSo];
  return h(
    "section",
    { class: "stack card", "aria-label": title },
    h("div", {}, h("h2", {}, title), h("p", { class: "quiet" }, pitch)),
    h(
      "div",
      { class: "fields" },
      study && h("a", { class: "button primary", href: `/study?id=${id}` }, t.study),
      canPrint && h("a", { class: "button", href: `/print?id=${id}` }, t.print),
    ),
  );
}

function liveCard({ id, unplayable }: Deck): Child {
  if (unplayable[QUESTION_GAME]) return undefined;
  const pitch = t.theQuizOnABig;
  return h(
    "section",
    { class: "stack card", "aria-label": t.liveRound },
    h("div", {}, h("h2", {}, t.liveRound), h("p", { class: "quiet" }, pitch)),
    h(
      "div",
      { class: "fields" },
      h("a", { class: "button", href: `/live?theme=${id}` }, t.hostARound),
      h("a", { class: "button", href: "/join" }, t.joinOne),
    ),
  );
}

function gameCard(theme: string, game: GameId, deck: Deck | undefined): HTMLElement {
  const why = deck && say(deck.unplayable_messages?.[game] ?? deck.unplayable[game] ?? "");
  const puzzle = { game, theme };
  const state = progressToday(game, theme);
  return h(
    "section",
    { class: why ? "stack unplayable" : "stack card", "aria-label": GAMES[game].title },
    h(
      "div",
      {},
      h("h2", {}, gameIcon(game), GAMES[game].title),
      h("p", { class: "quiet" }, why ?? GAMES[game].pitch),
      deck && !why && usable(deck, game),
    ),
    !why &&
      h(
        "div",
        { class: "fields" },
        h("a", { class: "button", href: linkTo(puzzle) }, DAILY[state]),
        h("a", { class: "button", href: nextFreePlay(puzzle) }, t.freePlay),
      ),
  );
}

/** Without a connection, the deck is shown as this browser last saw it, so that its boards open. */
async function overview(id: string): Promise<Child[]> {
  let failure: Failure | undefined;
  const deck = await describeDeck(id).catch((why: Failure) => {
    if (why.code) throw why;
    failure = why;
    return knownDeck(id).read();
  });
  const look = deck ?? savedBoards().find(({ view }) => view.theme === id)?.view.look;
  if (!look) throw failure;
  document.title = `${look.name} · ${SITE_NAME}`;
  colorBand(look.hue);
  fill(byId("name"), look.name);
  return [
    deck && h("p", { class: "quiet size" }, t.cardsWithANew(deck.size)),
    failure && savedOnly(failure),
    deck?.study && studyCard(deck, !failure),
    ...GAME_IDS.map((game) => gameCard(id, game, deck)),
    deck && !failure && liveCard(deck),
    deck && !deck.study && studyCard(deck, !failure),
    !failure && button(t.reportThisDeck, () => openReport(id), "link quiet report"),
  ];
}

load(byId("content"), () => overview(new URLSearchParams(location.search).get("id") || "none"));
