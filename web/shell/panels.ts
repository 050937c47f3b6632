// Everything beyond the game itself is a panel, fetched when it is first opened.
import * as t from "#text/shell.ts";
import type { Here } from "./here.ts";
import { notify } from "./notices.ts";

export type Panels = Record<string, () => Promise<{ open(here: Here): void }>>;

/** Makes every `data-panel` button open its panel. */
export function openPanelsOnClick(panels: Panels, game: HTMLElement, here: () => Here): void {
  addEventListener("click", async ({ target, detail }) => {
    const name = (target as Element).closest<HTMLElement>("[data-panel]")?.dataset.panel;
    try {
      const panel = await panels[name ?? ""]?.();
      if (!panel) return;
      // A panel that is opened from another takes its place.
      (target as Element).closest("dialog")?.close();
      if (document.querySelector("dialog[open]")) return;
      // Closing gives the focus back. Unless the keyboard put it on the button, it is the game's.
      if (detail) game.focus({ preventScroll: true });
      panel.open(here());
    } catch {
      notify(t.thatCouldNotBeLoaded);
    }
  });
}
