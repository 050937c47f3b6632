// One deck under "My word lists", with all that its owner can do.
import * as t from "#text/decks.ts";
import type { Failure } from "../api/client.ts";
import { MOST_DOWNLOAD_BYTES, WORDS_DECK } from "../api/limits.ts";
import type { KeyChange } from "../store/key-change.ts";
import type { OwnedDeck } from "../store/my-decks.ts";
import { isSyncing } from "../store/sync-link.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { linkButtons } from "../ui/change-link.ts";
import { button, fill, h } from "../ui/dom.ts";
import { download, errorLine, readOnly, statusLine } from "../ui/forms.ts";
import { showQrCode } from "../ui/qr.ts";
import { copy } from "../ui/share.ts";
import { downloadTable } from "../ui/spreadsheet.ts";
import { contentsOf, deleteDeck } from "./api.ts";
import { managementLink, playersLink } from "./links.ts";
import { toCsv } from "./reader/reader.ts";

export interface DeckActions {
  work(deck: OwnedDeck, action: "edit" | "replace"): Promise<void>;
  /** The deck is gone, or this browser is to forget it. */
  forget(deck: OwnedDeck, message: string): void;
  /** The deck stays, and this browser keeps its key nowhere. */
  disown(deck: OwnedDeck): void;
  changeOf(deck: OwnedDeck): KeyChange;
}

export function deckCard(deck: OwnedDeck, actions: DeckActions): HTMLElement {
  const link = playersLink(deck.id);
  const [status, keyStatus] = [statusLine(), statusLine()];

  async function attempt(action: () => Promise<unknown>): Promise<void> {
    fill(status, t.oneMoment);
    try {
      await action();
      fill(status);
    } catch (error) {
      const isDead = ["unknown_theme", "wrong_key"].includes((error as Failure).code ?? "");
      const drop = () => actions.forget(deck, t.removedFromThisBrowser);
      fill(status, errorLine(error), isDead && button(t.removeItFromThisList, drop, "link"));
    }
  }

  const save = () =>
    attempt(async () => {
      const { cards } = await contentsOf(deck);
      const csv = await toCsv(cards);
      // UTF-16 can double a file, and it must be able to come back.
      if (2 * csv.size > MOST_DOWNLOAD_BYTES) download(`${deck.name}.csv`, csv);
      else await downloadTable(deck.name, csv);
    });
  const remove = () =>
    attempt(() => deleteDeck(deck).then(() => actions.forget(deck, t.deletedName(deck.name))));
  return h(
    "article",
    { class: "card stack", tabindex: -1 },
    h("h3", { dir: "auto" }, deck.name),
    readOnly(t.playersLink, link),
    h(
      "div",
      { class: "fields" },
      h("a", { class: "button primary", href: link }, t.play),
      button(t.copyLink, () => copy(link, status)),
      button(t.qrCode, () => showQrCode(deck.name, link)),
      button(t.editCards, () => attempt(() => actions.work(deck, "edit"))),
      h("a", { class: "button", href: `/calendar?id=${deck.id}` }, t.calendar),
      button(t.downloadCSV, save),
      button(t.replaceCards, () => attempt(() => actions.work(deck, "replace"))),
      askTwice(t.deleteLabel, t.reallyDelete, remove),
    ),
    status,
    h(
      "details",
      {},
      h("summary", {}, t.managementLink),
      h(
        "div",
        { class: "stack" },
        readOnly(t.keepThisPrivateAndSafe, managementLink(deck)),
        button(t.copyManagementLink, () => copy(managementLink(deck), keyStatus)),
        keyStatus,
        ...linkButtons({
          change: deck.id === WORDS_DECK ? undefined : actions.changeOf(deck),
          stopping: [
            isSyncing() ? t.stopManagingOnMyDevices : t.stopManagingOnThisBrowser,
            t.haveYouKeptTheLink,
          ],
          stop: () => actions.disown(deck),
        }),
      ),
    ),
  );
}
