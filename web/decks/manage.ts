// The page at /decks: bring a deck, and manage those that this browser has the keys to.
import "../ui/page.css";
import "./manage.css";
import * as t from "#text/decks.ts";
import { theLinkIsChanged, toKeepYourKeys } from "#text/ui.ts";
import type { Failure } from "../api/client.ts";
import { type KeyChange, keyChange } from "../store/key-change.ts";
import { describeDeck } from "../store/known-decks.ts";
import {
  everyDeck,
  forgetDeck,
  keepDeck,
  myDecks,
  noteDeck,
  type OwnedDeck,
} from "../store/my-decks.ts";
import { creatingNotice } from "../ui/creating.ts";
import { byId, fill, h } from "../ui/dom.ts";
import { errorLine } from "../ui/forms.ts";
import { syncNote } from "../ui/sync-note.ts";
import { pageOfCards } from "./api.ts";
import { type DeckActions, deckCard } from "./deck-card.ts";
import { unpinnedLine } from "./editor/pins.ts";
import { readManagementLink } from "./links.ts";
import { workbench } from "./workbench.ts";

const NEWS = {
  new: t.savedGiveYourPlayers,
  replace: t.theCardsAreReplaced,
};

const news = byId("news");
const bench = workbench((deck, action, unpinned) => {
  if (action === "edit") {
    noteDeck(deck.id, { name: deck.name });
    showDecks();
  } else {
    adopt(deck, NEWS[action], action === "new");
    news.append(...unpinned.map(unpinnedLine));
  }
});
const actions: DeckActions = { work: bench.work, forget, disown, changeOf };
/** Each deck's card, so that redrawing the list doesn't close or unfocus those that stay. */
let cards = new Map<string, HTMLElement>();

function showDecks(): void {
  cards = new Map(
    myDecks().map((deck) => {
      const look = JSON.stringify([deck.id, deck.key, deck.name]);
      return [look, cards.get(look) ?? deckCard(deck, actions)];
    }),
  );
  const [place, wanted] = [byId("decks"), [...cards.values()]];
  const none = h("p", { class: "quiet" }, t.theDecksThatYou);
  if (wanted.length === 0) fill(place, none);
  else if (
    wanted.length !== place.children.length ||
    wanted.some((it, n) => it !== place.children[n])
  )
    fill(place, ...wanted);
}

/** Learns what other browsers have renamed or deleted. Without a connection, the list stands. */
async function refreshDecks(): Promise<void> {
  for (const { id, name, isGone } of everyDeck()) {
    try {
      noteDeck(id, { name: (await describeDeck(id)).name, isGone: undefined });
    } catch (error) {
      if ((error as Failure).code !== "unknown_theme") return;
      if (!isGone && noteDeck(id, { isGone: true })) fill(news, t.wasDeletedElsewhere(name));
    }
    showDecks();
  }
}

function adopt(deck: OwnedDeck, message: string, showsLink = false): void {
  const kept = keepDeck(deck);
  showDecks();
  const card = byId("decks").querySelector("article");
  if (showsLink || !kept) card?.querySelector("details")?.setAttribute("open", "");
  const warning = t.thisBrowserWontRemember;
  const note = kept ? syncNote(toKeepYourKeys) : h("p", { class: "warning" }, warning);
  fill(news, h("p", {}, message), note);
  card?.focus({ preventScroll: true });
  byId("mine").scrollIntoView();
}

function changeOf(deck: OwnedDeck): KeyChange {
  return keyChange("decks", deck, (key) => adopt({ ...deck, key }, theLinkIsChanged, true));
}

function forget({ id }: OwnedDeck, message: string): void {
  forgetDeck(id);
  showDecks();
  fill(news, message);
  bench.leave(id).then(() => byId("mine").scrollIntoView());
  byId("mine").focus();
}

async function disown(deck: OwnedDeck): Promise<void> {
  await bench.disown(deck.id);
  forget(deck, t.thisBrowserNoLonger);
}

async function followManagementLink(): Promise<void> {
  if (!location.hash) return;
  try {
    const link = readManagementLink(location.hash);
    if (!link) throw new Error(t.thisManagementLinkIsIncomplete);
    const deck = { ...link, name: (await describeDeck(link.id)).name };
    // Try the key before keeping it, so that a mistyped one can't take the place of the right one.
    await pageOfCards(deck, 0);
    // Off the address bar, in case this screen is shown to a class.
    history.replaceState(null, "", location.pathname);
    adopt(deck, t.youCanNowManage);
  } catch (error) {
    fill(news, errorLine(error));
  }
}

document.querySelector(".columns")?.before(creatingNotice());
showDecks();
for (const deck of myDecks()) changeOf(deck).resume();
refreshDecks();
followManagementLink();
addEventListener("hashchange", followManagementLink);
addEventListener("storage", showDecks);
addEventListener("visibilitychange", () => document.hidden || refreshDecks());
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  bench.takeFile(file);
});
