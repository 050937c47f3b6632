// What the host sees: storage, reports, every deck, and a way to remove something by its link.
import type { HostOverview, ReportedDeck } from "../api/types.ts";
import { button, type Child, fill, h } from "../lib/dom.ts";
import { type Choices, errorLine, load, segments } from "../lib/forms.ts";
import { count } from "../lib/numbers.ts";
import type { HostApi, Order } from "./api.ts";
import { dayOf, deckEntry, sizeOf } from "./entries.ts";
import { removeByLink } from "./remove-by-link.ts";

const ORDERS: Choices<Order> = [
  ["size", "Largest"],
  ["played", "Last played"],
  ["idle", "Idlest"],
];
const NEWS_MS = 6000;

export function desk(api: HostApi, first: HostOverview): Child[] {
  const [storage, reports, decks] = [stack(), stack(), stack()];
  const news = h("div", { class: "status news", role: "status" });
  let [order, page]: [Order, number] = ["size", 0];

  function draw(overview: HostOverview): void {
    const none = h("p", { class: "quiet" }, "None. Each deck’s page has a Report link.");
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
      found.length === 0 && h("p", { class: "quiet" }, "Nobody has saved a deck yet."),
      (more || page > 0) &&
        h(
          "div",
          { class: "actions" },
          page > 0 && button("Previous", turn(-1)),
          h("span", { class: "quiet" }, `Page ${page + 1}`),
          more && button("Next", turn(1)),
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
      await changed(`Dismissed the reports of ${deck.name}.`);
    };
    const details = h("ul", { class: "reasons" }, ...reasons);
    return deckEntry(api, deck, { changed, details, action: ["Dismiss", dismiss] });
  }

  const sorter = segments("Order", ORDERS, order, (chosen) => {
    [order, page] = [chosen, 0];
    showDecks();
  });
  const list = section("Decks", sorter, decks);
  draw(first);
  showDecks();
  return [
    h(
      "div",
      { class: "desk" },
      stack(
        section("Storage", storage),
        section("Reports", reports),
        section("Remove by link", removeByLink(api, changed)),
      ),
      list,
    ),
    news,
  ];
}

function storageOf({ used, room, decks, fault }: HostOverview): Child[] {
  const amount = `${sizeOf(used)} of ${sizeOf(room)}`;
  return [
    h("p", {}, h("b", { class: "amount" }, amount), ` in ${count(decks, "deck")}`),
    h("progress", { value: Math.min(used, room), max: room || 1, "aria-label": "Storage used" }),
    h("p", { class: "quiet" }, "When it is full, saves are refused. No deck expires by itself."),
    fault && h("p", { class: "warning" }, fault),
  ];
}

function section(title: string, ...content: Child[]): HTMLElement {
  const attributes = { class: "card stack", "aria-label": title, tabindex: -1 };
  return h("section", attributes, h("h2", {}, title), ...content);
}

function stack(...content: Child[]): HTMLElement {
  return h("div", { class: "stack" }, ...content);
}
