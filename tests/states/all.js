// Every state of every screen, by name. draw.js says what one is, and a new one joins its area's file.
import clubs from "./clubs.js";
import decks from "./decks.js";
import frame from "./frame.js";
import games from "./games.js";
import live from "./live.js";
import manual from "./manual.js";
import site from "./site.js";
import { does, see } from "./steps.js";
import study from "./study.js";
import sync from "./sync.js";

export const AREAS = { games, frame, decks, study, clubs, live, sync, site, manual };
export const STATES = Object.assign({}, ...Object.values(AREAS));

/** A name may also be a panel's over a state, as in "stats over word game, won". */
export function stateNamed(name) {
  const [, panel, under] = /^(\w+) over (.+)/.exec(name) ?? [];
  if (!STATES[under]) return STATES[name];
  const { steps = [], shows } = STATES[under];
  const drawn = [shows].flat().map(see);
  return { ...STATES[under], steps: [...steps, ...drawn, does("panel", panel)], shows: "dialog" };
}
