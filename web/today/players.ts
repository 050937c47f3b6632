// On a shared computer and on homework, says who is playing, and lets the next player take over.
import "./players.css";
import * as t from "#text/today.ts";
import { thisPlayer } from "../store/players.ts";
import { byId, fill, h } from "../ui/dom.ts";
import { labelOf } from "../ui/players.ts";

export { openPlayers as open } from "../ui/players.ts";

const badge = h("button", { type: "button", class: "link player", "data-panel": "players" });

export function draw(): void {
  const label = t.notYou(labelOf(thisPlayer()));
  if (badge.textContent !== label) byId("top").append(fill(badge, label));
  document.body.classList.add("shared");
}
