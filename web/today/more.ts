// Everything that is not a game. A new part of the site takes a line here.
import "./more.css";
import * as t from "#text/today.ts";
import { RULES } from "../api/games.ts";
import { HOME_LINK, SITE_NAME } from "../api/site.ts";
import { GAME_IDS, GAMES } from "../games/registry.ts";
import type { Here } from "../shell/here.ts";
import { mayCreate } from "../store/host-key.ts";
import { myDecks } from "../store/my-decks.ts";
import { slotNames } from "../store/storage.ts";
import { openDialog } from "../ui/dialog.ts";
import { h } from "../ui/dom.ts";
import { icon } from "../ui/icon.ts";

/** `to` is a panel's name or a page's path, and `icon` is a stroke on a grid of 24. */
type Entry = [to: string, label: string, icon: string];

const ENTRIES: Entry[] = [
  [
    "today",
    t.yourDay,
    "M12 8a4 4 0 1 0 .1 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1",
  ],
  ["help", t.help, "M7.5 8.5a4.5 4.5 0 1 1 6.5 4c-1.5.7-2 1.5-2 3m0 4.5v.1"],
  ["stats", t.statistics, "M5 20v-7m7 7V4m7 16V9"],
  ["archive", t.archive, "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4"],
  ["create", t.challengeAFriend, "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4"],
  ["/decks", t.myWordLists, "M4 8h12v12H4zm4-4h12v12"],
  ["/clubs", t.clubs, "M9 4a3 3 0 1 0 .1 0M3 20c0-9 12-9 12 0m1-15c4 1 4 5 0 6m2 3c2 1 3 3 3 6"],
  ["/live", t.liveRound, "M3 5h18v11H3zm5 15h8m-5-12v5l4-2.5z"],
  ["/sync", t.useOnAnotherDevice, "M14 9h7v12h-7zM18 6V5H3v11h8m-4 4h4"],
  ["reminder", t.dailyReminder, "M5 17c2-2 0-12 7-12s5 10 7 12zm5 3h4"],
  ["language", t.language, "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3c-5 6-5 12 0 18 5-6 5-12 0-18"],
  ["settings", t.settings, "M4 8h16M4 16h16M9 5v6m6 2v6"],
];

export function open(here: Here): void {
  const home = HOME_LINK && h("a", { href: HOME_LINK, target: "_top" }, new URL(HOME_LINK).host);
  const links = h(
    "p",
    { class: "site-links quiet" },
    home,
    h("a", { href: "/privacy" }, t.privacy),
  );
  openDialog(SITE_NAME, moreMenu(here), links);
}

function moreMenu({ puzzle }: Here): HTMLElement {
  const { choice } = GAMES[puzzle.game];
  // What a visitor can't make is left out, unless they have some already.
  const isOffered: Record<string, unknown> = {
    create: GAME_IDS.some((id) => RULES[id].can.challenge),
    "/decks": mayCreate() || !!myDecks()[0],
    "/clubs": mayCreate() || !!slotNames("club")[0],
    "/live": mayCreate(),
  };
  const entries = ENTRIES.filter(([to]) => isOffered[to] ?? true);
  if (choice) entries.splice(4, 0, ["choice", choice.title, choice.icon]);
  return h("nav", { class: "more", "aria-label": t.more }, ...entries.map(control));
}

function control([to, label, stroke]: Entry): HTMLElement {
  const picture = icon(stroke);
  return to.startsWith("/")
    ? h("a", { href: to }, picture, label)
    : h("button", { type: "button", "data-panel": to }, picture, label);
}
