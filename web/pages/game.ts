// A game's page: the shell, and all that is fetched beside it by those who need it.
import type { GameId } from "../api/types.ts";
import type { Here } from "../shell/here.ts";
import type { Panels } from "../shell/panels.ts";
import type { Game } from "../shell/screen.ts";
import { runShell } from "../shell/shell.ts";
import { months } from "../store/history.ts";
import { isShared, thisPlayer } from "../store/players.ts";
import type { Saved } from "../store/saved-games.ts";
import { slotNames } from "../store/storage.ts";
import { openPage } from "./page.ts";

const PANELS: Panels = {
  today: () => import("../today/today.ts"),
  more: () => import("../today/more.ts"),
  themes: () => import("../today/themes.ts"),
  stats: () => import("../today/stats.ts"),
  archive: () => import("../today/archive.ts"),
  create: () => import("../today/create.ts"),
  help: () => import("../today/help.ts"),
  reminder: () => import("../today/reminder.ts"),
  settings: () => import("../today/settings.ts"),
  language: () => import("../today/language.ts"),
  players: () => import("../today/players.ts"),
};

export function runGame<S extends Saved>(id: GameId, game: Game<S>): void {
  /** Imports can settle out of order, and an extra must not be left drawing an earlier state. */
  let latest: Here;

  /** The game plays as well without them, so a failure to load is passed over. */
  function drawExtras(here: Here): void {
    latest = here;
    const extras = [
      months()[0] && import("../today/streak-chip.ts"),
      (isShared() || (here.puzzle.task && thisPlayer().name)) && import("../today/players.ts"),
      (slotNames("club")[0] || here.puzzle.task) && import("../clubs/club-companion.ts"),
    ];
    for (const extra of extras)
      if (extra)
        extra.then(
          (loaded) => loaded.draw(latest),
          () => {},
        );
  }

  const shell = runShell(id, game.screen, {
    panels: { ...PANELS, ...game.panels },
    drawExtras,
    fetchResultCard: () =>
      import("../today/after-game.ts").then(
        ({ resultCard }) => resultCard,
        () => undefined,
      ),
  });
  openPage({ showing: shell.opened, landed: shell.catchUp });
  if (!months()[0] && matchMedia("(display-mode: standalone)").matches)
    import("../sync/welcome.ts").then(({ offerToLink }) => offerToLink()).catch(() => {});
}
