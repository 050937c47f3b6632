// The page at /deck: where the players' link leads.
import "../styles/page.css";
import "./lobby.css";
import type { Failure } from "../api/client.ts";
import type { Deck, GameId } from "../api/types.ts";
import { button, byId, type Child, fill, h } from "../lib/dom.ts";
import { load, savedOnly } from "../lib/forms.ts";
import { GAME_IDS, GAMES } from "../lib/games.ts";
import { count } from "../lib/numbers.ts";
import { linkTo, nextFreePlay } from "../lib/puzzle.ts";
import { SITE_NAME } from "../lib/site.ts";
import { openPage } from "../shell/page.ts";
import { describeDeck, knownDeck } from "../store/known-decks.ts";
import { myDecks } from "../store/my-decks.ts";
import { progressToday, savedBoards } from "../store/saved-games.ts";
import { openReport } from "./report.ts";

const DAILY = {
  new: "Play the daily",
  started: "Continue",
  done: "✓ See result",
  lost: "See result",
};
/** With this many cards a game has variety, however many more it can't use. */
const ENOUGH = 30;

/** How many cards a game can use. A deck that was stored by an older page doesn't say. */
function usable({ playable, size }: Deck, game: GameId): Child {
  const some = playable?.[game];
  if (!some) return undefined;
  const cards = count(size, "card");
  const words = some === size ? `all ${cards}` : `${some.toLocaleString("en")} of the ${cards}`;
  const isFew = some < size / 2 && some < ENOUGH;
  return isFew
    ? h("p", { class: "warning" }, `Only ${words} can be used here, so expect repeats.`)
    : h("p", { class: "quiet" }, size === 1 ? "Uses the only card." : `Uses ${words}.`);
}

/** An owner can print even where the cards are hidden from everyone else. It takes a connection. */
function studyCard({ id, study }: Deck, canPrint: boolean): Child {
  if (!study && !(canPrint && myDecks().some((owned) => owned.id === id))) return undefined;
  const [title, pitch] = study
    ? ["Study", "Learn the cards, with the weak ones coming back first."]
    : ["Print", "Study is off, so only you can see and print the cards."];
  return h(
    "section",
    { class: "stack card", "aria-label": title },
    h("div", {}, h("h2", {}, title), h("p", { class: "quiet" }, pitch)),
    h(
      "div",
      { class: "fields" },
      study && h("a", { class: "button primary", href: `/study?id=${id}` }, "Study"),
      canPrint && h("a", { class: "button", href: `/print?id=${id}` }, "Print"),
    ),
  );
}

function liveCard({ id, unplayable }: Deck): Child {
  if (unplayable.quiz) return undefined;
  const pitch = "The quiz on a big screen, with everyone answering on their phones.";
  return h(
    "section",
    { class: "stack card", "aria-label": "Live round" },
    h("div", {}, h("h2", {}, "Live round"), h("p", { class: "quiet" }, pitch)),
    h(
      "div",
      { class: "fields" },
      h("a", { class: "button", href: `/live?theme=${id}` }, "Host a round"),
      h("a", { class: "button", href: "/join" }, "Join one"),
    ),
  );
}

function gameCard(theme: string, game: GameId, deck: Deck | undefined): HTMLElement {
  const why = deck?.unplayable[game];
  const puzzle = { game, theme };
  const state = progressToday(game, theme);
  return h(
    "section",
    { class: why ? "stack unplayable" : "stack card", "aria-label": GAMES[game].title },
    h(
      "div",
      {},
      h("h2", {}, GAMES[game].title),
      h("p", { class: "quiet" }, why ?? GAMES[game].pitch),
      deck && !why && usable(deck, game),
    ),
    !why &&
      h(
        "div",
        { class: "fields" },
        h("a", { class: "button primary", href: linkTo(puzzle) }, DAILY[state]),
        h("a", { class: "button", href: nextFreePlay(puzzle) }, "Free play"),
      ),
  );
}

/** Without a connection, the deck is shown as this browser last saw it, so that its boards open. */
async function lobby(id: string): Promise<Child[]> {
  let failure: Failure | undefined;
  const deck = await describeDeck(id).catch((why: Failure) => {
    if (why.code) throw why;
    failure = why;
    return knownDeck(id).read();
  });
  const look = deck ?? savedBoards().find(({ view }) => view.theme === id)?.view.look;
  if (!look) throw failure;
  document.title = `${look.name} · ${SITE_NAME}`;
  document.documentElement.style.setProperty("--hue", `${look.hue}`);
  fill(byId("name"), look.name);
  return [
    deck &&
      h("p", { class: "quiet size" }, `${count(deck.size, "card")}, with a new daily every day`),
    failure && savedOnly(failure),
    deck?.study && studyCard(deck, !failure),
    ...GAME_IDS.map((game) => gameCard(id, game, deck)),
    deck && !failure && liveCard(deck),
    deck && !deck.study && studyCard(deck, !failure),
    !failure && button("Report this deck", () => openReport(id), "link quiet report"),
  ];
}

openPage();
load(byId("lobby"), () => lobby(new URLSearchParams(location.search).get("id") || "none"));
