// On a shared computer, says who is playing, and lets the next player take over.
import "./players.css";
import { byId, fill, h } from "../lib/dom.ts";
import { labelOf } from "../lib/players.ts";
import { thisPlayer } from "../store/players.ts";

export { openPlayers as open } from "../lib/players.ts";

const badge = h("button", { type: "button", class: "link player", "data-panel": "players" });

export function draw(): void {
  const label = `${labelOf(thisPlayer())} · Not you?`;
  if (badge.textContent !== label) byId("title").append(fill(badge, label));
}
