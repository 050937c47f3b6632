// One deck in the host's lists.
import type { Failure } from "../api/client.ts";
import type { HostedDeck } from "../api/types.ts";
import { askTwice } from "../lib/ask-twice.ts";
import { formatDate } from "../lib/dates.ts";
import { openDialog } from "../lib/dialog.ts";
import { button, type Child, fill, h } from "../lib/dom.ts";
import { errorLine, load, statusLine } from "../lib/forms.ts";
import { HOME_THEME } from "../lib/site.ts";
import type { HostApi } from "./api.ts";

interface Extras {
  changed(message: string): Promise<void>;
  details?: Child;
  action?: Child;
}

export function deckEntry(api: HostApi, deck: HostedDeck, extras: Extras): HTMLElement {
  const { id, name, bytes, first_day, last_played } = deck;
  const status = statusLine();
  const remove = () =>
    attempt(status, async () => {
      await api.removeDeck(id).catch((error: Failure) => {
        // Its owner or another tab was first.
        if (error.code !== "unknown_theme") throw error;
      });
      await extras.changed(`Removed ${name}.`);
    });
  const facts = [
    id === HOME_THEME && "Your home deck",
    sizeOf(bytes),
    last_played ? `played ${dayOf(last_played)}` : `made ${dayOf(first_day)}, no play yet`,
  ];
  return h(
    "article",
    { class: "entry" },
    h(
      "div",
      {},
      h("h3", {}, h("a", { href: `/deck?id=${id}`, dir: "auto" }, name)),
      h("p", { class: "quiet" }, facts.filter(Boolean).join(" · ")),
    ),
    extras.details,
    h(
      "div",
      { class: "actions" },
      button("Cards", () => load(openDialog(name), () => cardsFrom(api, id, 0))),
      extras.action,
      askTwice("Remove", "Remove for good?", remove),
    ),
    status,
  );
}

async function cardsFrom(api: HostApi, id: string, page: number): Promise<Child[]> {
  const { cards, pages } = await api.cards(id, page);
  const sides = cards.flatMap(({ front, back }) => [
    h("dt", { dir: "auto" }, front),
    h("dd", { dir: "auto" }, back),
  ]);
  const rest = h("div", { class: "stack" });
  const more = button("More cards", () => load(rest, () => cardsFrom(api, id, page + 1)));
  return [h("dl", { class: "cards", tabindex: 0 }, ...sides), page + 1 < pages && fill(rest, more)];
}

export async function attempt(status: HTMLElement, action: () => Promise<void>): Promise<void> {
  fill(status, "One moment…");
  try {
    await action();
    fill(status);
  } catch (error) {
    fill(status, errorLine(error));
  }
}

/** In the decimal units that `DECK_STORAGE_MB` counts in. */
export function sizeOf(bytes: number): string {
  const [amount, unit] = bytes < 999_500 ? [Math.round(bytes / 1e3), "kB"] : [bytes / 1e6, "MB"];
  return `${amount.toLocaleString("en", { maximumFractionDigits: 1 })} ${unit}`;
}

export function dayOf(date: string): string {
  return formatDate(date, { dateStyle: "medium" }).replaceAll(" ", "\u00a0");
}
