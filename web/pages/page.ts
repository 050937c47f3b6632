// What every page does as it opens.
import { thisPage } from "../api/paths.ts";
import type { Puzzle } from "../store/puzzle.ts";
import { applySettings } from "../store/settings.ts";
import { chosenPlayer, pagePlayer, slotNames } from "../store/storage.ts";

import { ignoreSecondTaps } from "../ui/taps.ts";

interface Opening {
  /** The puzzle that the page itself sends the moves of. */
  showing?: Puzzle;
  /** Called when a move on another puzzle has been played. */
  landed?(): void;
  /** Set on a page that goes on as it is when another tab switches player. */
  staysOnSwitch?: boolean;
}

export function openPage({ showing, landed, staysOnSwitch }: Opening = {}): void {
  applySettings();
  ignoreSecondTaps();
  const follow = () => staysOnSwitch || chosenPlayer() === pagePlayer() || location.reload();
  for (const type of ["storage", "pageshow"]) addEventListener(type, follow);
  if (slotNames("sync:")[0] && thisPage() !== "/sync")
    import("../sync/background.ts").then(({ keepInStep }) => keepInStep()).catch(() => {});
  if (!slotNames("unsent:")[0]) return;
  // If it can't be fetched, the moves wait for the next page.
  import("./background.ts").then(
    ({ catchUp }) => catchUp(showing, landed),
    () => {},
  );
}
