// What only some visitors see beside the game, and so only they fetch.

import { taskOptions } from "../lib/puzzle.ts";
import { months } from "../store/history.ts";
import { isShared } from "../store/players.ts";
import { slotNames } from "../store/storage.ts";
import type { Here } from "./here.ts";

/** Where shell.css leaves room for the sidebar. */
export const wideScreen = matchMedia("(min-width: 62rem) and (min-height: 30.01rem)");

const isNewcomer = !months().length;
/** Imports can settle out of order, and an extra must not be left drawing an earlier state. */
let latest: Here;

/** The game plays as well without them, so a failure to load is passed over. */
export function drawExtras(here: Here): void {
  latest = here;
  const draw = (extra: Promise<{ draw(here: Here): void }>) =>
    extra.then(
      (loaded) => loaded.draw(latest),
      () => {},
    );
  if (wideScreen.matches) draw(import("../panels/sidebar.ts"));
  if (isShared()) draw(import("../panels/players.ts"));
  if (slotNames("club")[0] || taskOptions(here.puzzle)) draw(import("../clubs/club-companion.ts"));
  if (here.puzzle.game === "word" && isNewcomer) draw(import("../panels/welcome.ts"));
}
