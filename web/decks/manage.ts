// The page at /decks: bring a deck, and manage those that this browser has the keys to.
import "../styles/page.css";
import "./manage.css";
import type { Deck } from "../api/types.ts";
import { button, byId, fill, h } from "../lib/dom.ts";
import { errorLine } from "../lib/forms.ts";
import { describeDeck } from "../store/known-decks.ts";
import { forgetDeck, keepDeck, myDecks, type OwnedDeck } from "../store/my-decks.ts";
import { applySettings } from "../store/settings.ts";
import { deckAsCsv } from "./api.ts";
import { deckCard } from "./deck-card.ts";
import { type Importer, importer } from "./importer.ts";
import { readManagementLink } from "./links.ts";

const news = byId("news");
let current: Importer;

function showImporter(replacing?: OwnedDeck): HTMLElement {
  const saved = ({ id, key = replacing?.key ?? "", name }: Deck) => {
    showImporter();
    adopt(
      { id, key, name },
      replacing
        ? "The cards are replaced. The link is the same."
        : "Saved. Give your players the link below, and keep the management link safe: a browser can forget it.",
      !replacing,
    );
  };
  current = importer(saved, replacing);
  const heading = h(
    "h2",
    { tabindex: -1 },
    replacing ? `New cards for ${replacing.name}` : "New deck",
  );
  fill(
    byId("importer"),
    heading,
    current.element,
    replacing && button("Keep the old cards", () => showImporter().focus(), "link"),
  );
  return heading;
}

function showDecks(): void {
  const cards = myDecks().map((deck) =>
    deckCard(deck, { replace: () => showImporter(deck).focus(), forget }),
  );
  const none = h("p", { class: "quiet" }, "The decks that you save will appear here.");
  fill(byId("decks"), ...(cards.length ? cards : [none]));
}

function adopt(deck: OwnedDeck, message: string, isNew = false): void {
  const kept = keepDeck(deck);
  showDecks();
  const card = byId("decks").querySelector("article");
  if (isNew || !kept) card?.querySelector("details")?.setAttribute("open", "");
  const warning =
    "This browser won’t remember the deck. Copy its management link before you leave.";
  fill(news, h("p", {}, message), !kept && h("p", { class: "warning" }, warning));
  card?.focus();
}

function forget({ id }: OwnedDeck, message: string): void {
  forgetDeck(id);
  showDecks();
  fill(news, message);
  byId("mine").focus();
}

async function followManagementLink(): Promise<void> {
  if (!location.hash) return;
  try {
    const link = readManagementLink(location.hash);
    if (!link)
      throw new Error("This management link is incomplete. Check that all of it was copied.");
    const deck = { ...link, name: (await describeDeck(link.id)).name };
    // Try the key before keeping it, so that a mistyped one can't take the place of the right one.
    await deckAsCsv(deck);
    // Off the address bar, in case this screen is shown to a class.
    history.replaceState(null, "", location.pathname);
    adopt(deck, "You can now manage this deck here.");
  } catch (error) {
    fill(news, errorLine(error));
  }
}

applySettings();
showImporter();
showDecks();
followManagementLink();
addEventListener("hashchange", followManagementLink);
addEventListener("storage", showDecks);
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  current.take(file);
});
