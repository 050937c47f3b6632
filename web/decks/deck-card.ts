// One deck under "My decks", with all that its owner can do.
import type { Failure } from "../api/client.ts";
import { askTwice } from "../lib/ask-twice.ts";
import { button, fill, h } from "../lib/dom.ts";
import { download, errorLine, readOnly, statusLine } from "../lib/forms.ts";
import { copy } from "../lib/share.ts";
import type { OwnedDeck } from "../store/my-decks.ts";
import { contentsOf, deleteDeck } from "./api.ts";
import { managementLink, playersLink } from "./links.ts";
import { showQrCode } from "./qr.ts";
import { toCsv } from "./reader/reader.ts";

export interface DeckActions {
  work(deck: OwnedDeck, action: "edit" | "replace"): Promise<void>;
  /** The deck is gone, or this browser is to forget it. */
  forget(deck: OwnedDeck, message: string): void;
  /** The deck stays, and this browser keeps its key nowhere. */
  disown(deck: OwnedDeck): void;
}

export function deckCard(deck: OwnedDeck, actions: DeckActions): HTMLElement {
  const link = playersLink(deck.id);
  const [status, keyStatus] = [statusLine(), statusLine()];

  async function attempt(action: () => Promise<unknown>): Promise<void> {
    fill(status, "One moment…");
    try {
      await action();
      fill(status);
    } catch (error) {
      const isDead = ["unknown_theme", "wrong_key"].includes((error as Failure).code ?? "");
      const drop = () => actions.forget(deck, "Removed from this browser.");
      fill(status, errorLine(error), isDead && button("Remove it from this list", drop, "link"));
    }
  }

  const save = () =>
    attempt(async () => {
      const { cards } = await contentsOf(deck);
      download(`${deck.name}.csv`, await toCsv(cards));
    });
  const remove = () =>
    attempt(() => deleteDeck(deck).then(() => actions.forget(deck, `Deleted ${deck.name}.`)));
  return h(
    "article",
    { class: "card stack", tabindex: -1 },
    h("h3", { dir: "auto" }, deck.name),
    readOnly("Players’ link", link),
    h(
      "div",
      { class: "fields" },
      h("a", { class: "button primary", href: link }, "Play"),
      button("Copy link", () => copy(link, status)),
      button("QR code", () => showQrCode(deck.name, link)),
      button("Edit cards", () => attempt(() => actions.work(deck, "edit"))),
      button("Download CSV", save),
      button("Replace cards", () => attempt(() => actions.work(deck, "replace"))),
      askTwice("Delete", "Really delete?", remove),
    ),
    status,
    h(
      "details",
      {},
      h("summary", {}, "Management link"),
      h(
        "div",
        { class: "stack" },
        readOnly(
          "Keep this private and safe. It is the only way to change or delete the deck from another browser, or if this one forgets it.",
          managementLink(deck),
        ),
        button("Copy management link", () => copy(managementLink(deck), keyStatus)),
        keyStatus,
        askTwice("Stop managing on this browser", "Have you kept the link?", () =>
          actions.disown(deck),
        ),
      ),
    ),
  );
}
