import "./icon.css";
import type { GameId } from "../api/types.ts";
import { DETAILS } from "../games/details.ts";
import { h, set } from "./dom.ts";

/** One path on a grid of 24. */
export function icon(d: string): Element {
  const shape = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const picture = set(shape("svg"), { viewBox: "0 0 24 24", "aria-hidden": "true" });
  picture.append(set(shape("path"), { d }));
  return picture;
}

/** On a tile of the game's own color. */
export function gameIcon(game: GameId): HTMLElement {
  const tile = h("span", { class: "game-icon" }, icon(DETAILS[game].icon));
  tile.style.background = DETAILS[game].color;
  return tile;
}
