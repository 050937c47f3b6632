// One deck in the host's lists.
import * as t from "#text/host.ts";
import { LOCALE } from "#text/language.ts";
import { HOME_THEME } from "../api/site.ts";
import type { HostedDeck } from "../api/types.ts";
import { formatDate } from "../i18n/dates.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, type Child, fill, h } from "../ui/dom.ts";
import { errorLine, load, statusLine } from "../ui/forms.ts";
import type { HostApi } from "./api.ts";

interface Extras {
  changed(message: string): Promise<void>;
  details?: Child;
  /** A further button, which shares the entry's status line. */
  action?: [label: string, act: () => Promise<void>];
}

export function deckEntry(api: HostApi, deck: HostedDeck, extras: Extras): HTMLElement {
  const { id, name, bytes, first_day, last_played } = deck;
  const { action } = extras;
  const status = statusLine();
  const remove = () =>
    attempt(status, async () => {
      await api.removeDeck(id);
      await extras.changed(t.removedName(name));
    });
  const facts = [
    id === HOME_THEME && t.yourHomeDeck,
    sizeOf(bytes),
    last_played ? t.playedLastPlayed(dayOf(last_played)) : t.madeNoPlayYet(dayOf(first_day)),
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
      button(t.cards, () => load(openDialog(name), () => cardsFrom(api, id, 0))),
      action && button(action[0], () => attempt(status, action[1])),
      askTwice(t.remove, id === HOME_THEME ? t.removeYourHomeDeck : t.removeForGood, remove),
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
  const more = button(t.moreCards, () => load(rest, () => cardsFrom(api, id, page + 1)));
  return [h("dl", { class: "sides", tabindex: 0 }, ...sides), page + 1 < pages && fill(rest, more)];
}

const waiting = new WeakSet<HTMLElement>();

/** Tells in `status` how it went. On a slow connection, further presses meanwhile do nothing. */
export async function attempt(status: HTMLElement, action: () => Promise<void>): Promise<void> {
  if (waiting.has(status)) return;
  waiting.add(status);
  fill(status, t.oneMoment);
  try {
    await action();
    fill(status);
  } catch (error) {
    fill(status, errorLine(error));
  }
  waiting.delete(status);
}

/** In the decimal units that `DECK_STORAGE_MB` counts in. */
export function sizeOf(bytes: number): string {
  const [amount, unit] =
    bytes < 999_500 ? [Math.round(bytes / 1e3), "kilobyte"] : [bytes / 1e6, "megabyte"];
  return amount.toLocaleString(LOCALE, { style: "unit", unit, maximumFractionDigits: 1 });
}

export function dayOf(date: string): string {
  return formatDate(date, { dateStyle: "medium" }).replaceAll(" ", "\u00a0");
}
