// Everything that is not a game. A new part of the site takes a line here.
import "./more.css";
import { openDialog } from "../lib/dialog.ts";
import { h, set } from "../lib/dom.ts";
import { SITE_NAME } from "../lib/site.ts";
import type { Here } from "../shell/here.ts";

/** `to` is a panel's name or a page's path, and `icon` is a stroke on a grid of 24. */
type Entry = [to: string, label: string, icon: string];

const ENTRIES: Entry[] = [
  ["help", "Help", "M7.5 8.5a4.5 4.5 0 1 1 6.5 4c-1.5.7-2 1.5-2 3m0 4.5v.1"],
  ["stats", "Statistics", "M5 20v-7m7 7V4m7 16V9"],
  ["archive", "Archive", "M4 6h16v14H4zm0 5h16M8 3v4m8-4v4"],
  ["length", "Word length", "M3 12h18M7 8l-4 4 4 4m10-8 4 4-4 4"],
  ["create", "Make your own", "m4 20 1-5L16 4l4 4L9 19zm9-13 4 4"],
  ["/decks", "My decks", "M4 8h12v12H4zm4-4h12v12"],
  ["/clubs", "Clubs", "M9 4a3 3 0 1 0 .1 0M3 20c0-9 12-9 12 0m1-15c4 1 4 5 0 6m2 3c2 1 3 3 3 6"],
  ["/live", "Live round", "M3 5h18v11H3zm5 15h8m-5-12v5l4-2.5z"],
  ["settings", "Settings", "M4 8h16M4 16h16M9 5v6m6 2v6"],
];

export function open(here: Here): void {
  openDialog(SITE_NAME, moreMenu(here));
}

export function moreMenu({ puzzle }: Here): HTMLElement {
  const entries = ENTRIES.filter(([to]) => to !== "length" || puzzle.game === "word");
  return h("nav", { class: "more", "aria-label": "More" }, ...entries.map(control));
}

function control([to, label, icon]: Entry): HTMLElement {
  const shape = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const picture = set(shape("svg"), { viewBox: "0 0 24 24", "aria-hidden": "true" });
  picture.append(set(shape("path"), { d: icon }));
  return to.startsWith("/")
    ? h("a", { href: to }, picture, label)
    : h("button", { type: "button", "data-panel": to }, picture, label);
}
