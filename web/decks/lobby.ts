// The page at /deck: where the players' link leads.
import "../styles/page.css";
import "./lobby.css";
import type { Failure } from "../api/client.ts";
import type { GameId } from "../api/types.ts";
import { byId, type Child, fill, h } from "../lib/dom.ts";
import { load, savedOnly } from "../lib/forms.ts";
import { GAME_IDS, GAMES } from "../lib/games.ts";
import { count } from "../lib/numbers.ts";
import { linkTo, nextFreePlay } from "../lib/puzzle.ts";
import { describeDeck, knownDeck } from "../store/known-decks.ts";
import { progressToday, savedBoards } from "../store/saved-games.ts";
import { applySettings } from "../store/settings.ts";

const DAILY = {
  new: "Play the daily",
  started: "Continue",
  done: "✓ See result",
  lost: "See result",
};

function gameCard(theme: string, game: GameId, why: string | undefined): HTMLElement {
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
  document.title = `${look.name} · Daydeck`;
  document.documentElement.style.setProperty("--hue", `${look.hue}`);
  fill(byId("name"), look.name);
  return [
    deck &&
      h("p", { class: "quiet size" }, `${count(deck.size, "card")}, with a new daily every day`),
    failure && savedOnly(failure),
    ...GAME_IDS.map((game) => gameCard(id, game, deck?.unplayable[game])),
  ];
}

applySettings();
load(byId("lobby"), () => lobby(new URLSearchParams(location.search).get("id") || "none"));
