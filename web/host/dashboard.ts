// What the host sees: storage, reports, every deck, and a way to remove something by its link.

import * as t from "#text/host.ts";
import { WORDS_DECK } from "../api/limits.ts";
import { local } from "../api/paths.ts";
import { HOME_THEME, SITE_NAME } from "../api/site.ts";
import type { HostOverview, ReportedDeck } from "../api/types.ts";
import { say } from "../i18n/say.ts";
import { keepDeck } from "../store/my-decks.ts";
import { actor } from "../ui/acting.ts";
import { audienceChart } from "../ui/audience.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { type Choices, errorLine, load, segments } from "../ui/forms.ts";
import type { HostApi, Order } from "./api.ts";
import { dayOf, deckEntry, sizeOf } from "./entries.ts";
import { removeByLink } from "./remove-by-link.ts";

const ORDERS: Choices<Order> = [
  ["size", t.largest],
  ["played", t.lastPlayed],
  ["idle", t.idlest],
];
const NEWS_MS = 6000;

export function dashboard(api: HostApi, first: HostOverview): Child[] {
  const [storage, reports, decks, audience] = [stack(), stack(), stack(), stack()];
  const news = h("div", { class: "status news", role: "status" });
  let [order, page]: [Order, number] = ["size", 0];

  function draw(overview: HostOverview): void {
    const none = h("p", { class: "quiet" }, t.noneEachDecksPage);
    fill(storage, ...storageOf(overview));
    fill(reports, ...overview.reported.map(reportedEntry), !overview.reported.length && none);
  }

  /** Each list gets a place of its own, so that a slow reply can't replace a newer one. */
  function showDecks(): Promise<void> {
    const place = stack();
    fill(decks, place);
    return load(place, listOfDecks);
  }

  async function listOfDecks(): Promise<Child[]> {
    const { decks: found, more } = await api.decks(order, page);
    if (found.length === 0 && page > 0) {
      page--;
      return listOfDecks();
    }
    const turn = (by: number) => () => {
      page += by;
      showDecks();
      list.focus();
    };
    return [
      ...found.map((deck) => deckEntry(api, deck, { changed })),
      found.length === 0 && h("p", { class: "quiet" }, t.nobodyHasSavedADeck),
      (more || page > 0) &&
        h(
          "div",
          { class: "actions" },
          page > 0 && button(t.previous, turn(-1)),
          h("span", { class: "quiet" }, t.pageNumber(page + 1)),
          more && button(t.next, turn(1)),
        ),
    ];
  }

  /** The old list stays until the new one is here, so that the page keeps its place. */
  async function changed(message: string): Promise<void> {
    const said = h("p", {}, message);
    fill(news, said);
    const shown = decks.firstChild;
    try {
      const [overview, listed] = await Promise.all([api.overview(), listOfDecks()]);
      draw(overview);
      if (decks.firstChild === shown) fill(decks, stack(...listed));
      if (document.activeElement === document.body) list.focus({ preventScroll: true });
      setTimeout(() => said.remove(), NEWS_MS);
    } catch (error) {
      news.append(errorLine(error));
    }
  }

  function reportedEntry({ deck, reports }: ReportedDeck): HTMLElement {
    const reasons = reports.map(({ reason, date }) =>
      h("li", {}, h("bdi", {}, reason), h("span", { class: "quiet" }, ` · ${dayOf(date)}`)),
    );
    const dismiss = async () => {
      await api.dismissReports(deck.id);
      await changed(t.dismissedTheReportsOf(deck.name));
    };
    const details = h("ul", { class: "reasons" }, ...reasons);
    return deckEntry(api, deck, { changed, details, action: [t.dismiss, dismiss] });
  }

  const sorter = segments(t.order, ORDERS, order, (chosen) => {
    [order, page] = [chosen, 0];
    showDecks();
  });
  const list = section(t.decks, sorter, decks);
  draw(first);
  load(audience, async () => audienceChart(await api.audience()));
  showDecks();
  return [
    h(
      "div",
      { class: "dashboard" },
      stack(
        HOME_THEME === WORDS_DECK &&
          section(t.yourWords, h("p", {}, t.yourWordsComeFrom), ...calendarButton(api)),
        section(t.whoPlayed, audience),
        section(t.storage, storage),
        section(t.reports, reports),
        section(t.removeByLink, removeByLink(api, changed)),
      ),
      list,
    ),
    news,
  ];
}

/** The deck becomes one of this browser's own, so that its editor and calendar open. */
function calendarButton(api: HostApi): HTMLElement[] {
  const { status, does } = actor();
  const open = does(async () => {
    const { id, key } = await api.words();
    keepDeck({ id, key, name: SITE_NAME });
    location.assign(local(`/calendar?id=${id}`));
  });
  return [button(t.calendar, open, "button primary"), status];
}

function storageOf({ used, room, decks, fault, fault_message }: HostOverview): Child[] {
  const amount = t.usedOfRoom(sizeOf(used), sizeOf(room));
  return [
    h("p", {}, ...t.inDecks(h("b", { class: "amount" }, amount), decks)),
    h("progress", { value: Math.min(used, room), max: room || 1, "aria-label": t.storageUsed }),
    h("p", { class: "quiet" }, t.whenItIsFull),
    fault_message && h("p", { class: "warning" }, say(fault_message, fault)),
  ];
}

function section(title: string, ...content: Child[]): HTMLElement {
  const attributes = { class: "card stack", "aria-label": title, tabindex: -1 };
  return h("section", attributes, h("h2", {}, title), ...content);
}

function stack(...content: Child[]): HTMLElement {
  return h("div", { class: "stack" }, ...content);
}
