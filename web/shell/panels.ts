// Everything beyond the game itself is a panel, fetched when it is first opened.
import type { Here } from "./here.ts";
import { notify } from "./notices.ts";

const PANELS: Record<string, () => Promise<{ open(here: Here): void }>> = {
  today: () => import("../panels/today.ts"),
  more: () => import("../panels/more.ts"),
  length: () => import("../panels/length.ts"),
  themes: () => import("../panels/themes.ts"),
  stats: () => import("../panels/stats.ts"),
  archive: () => import("../panels/archive.ts"),
  create: () => import("../panels/create.ts"),
  help: () => import("../panels/help.ts"),
  settings: () => import("../panels/settings.ts"),
  players: () => import("../panels/players.ts"),
  review: () => import("../panels/review.ts"),
};

/** Makes every `data-panel` button open its panel. */
export function openPanelsOnClick(game: HTMLElement, here: () => Here): void {
  addEventListener("click", async ({ target, detail }) => {
    const name = (target as Element).closest<HTMLElement>("[data-panel]")?.dataset.panel;
    try {
      const panel = await PANELS[name ?? ""]?.();
      if (!panel) return;
      // A panel that is opened from another takes its place.
      (target as Element).closest("dialog")?.close();
      if (document.querySelector("dialog[open]")) return;
      // Closing gives the focus back. Unless the keyboard put it on the button, it is the game's.
      if (detail) game.focus({ preventScroll: true });
      panel.open(here());
    } catch {
      notify("That could not be loaded. Check your connection and reload: your game is saved.");
    }
  });
}
