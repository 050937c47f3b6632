// On a wide screen, Today and More stand beside the game.
import "./sidebar.css";
import * as t from "#text/today.ts";
import { SITE_NAME } from "../api/site.ts";
import { today } from "../i18n/dates.ts";
import type { Here } from "../shell/here.ts";
import { fill, h } from "../ui/dom.ts";
import { moreMenu } from "./more.ts";
import { fetchFeatured, headingOfDay, todayView } from "./today.ts";

let sidebar: HTMLElement | undefined;
let latest: Here;
let [drawn, askedOn] = ["", ""];

export function draw(here: Here): void {
  latest = here;
  const isNamed = !!headingOfDay(here);
  if (!isNamed && here.puzzle.date !== today() && askedOn !== today()) {
    askedOn = today();
    fetchFeatured().then(() => draw(latest));
  }
  sidebar ??= makeSidebar(here);
  const fresh = h("div", {}, ...todayView(here));
  // Drawing the same again would take the focus, or a click, from under the player.
  if (fresh.innerHTML === drawn) return;
  drawn = fresh.innerHTML;
  fill(sidebar, ...fresh.children);
}

/** Returns the place for Today. */
function makeSidebar(here: Here): HTMLElement {
  const logo = document.querySelector(".tabs svg")?.cloneNode(true);
  const place = h("section", { class: "card stack", "aria-label": t.today });
  const brand = h("h2", { class: "brand" }, logo, SITE_NAME);
  document.body.append(h("aside", { class: "sidebar" }, brand, place, moreMenu(here)));
  return place;
}
