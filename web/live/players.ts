// The list of everyone in the room, from which the host can remove a player.
import { openDialog } from "../lib/dialog.ts";
import { button, fill, h, set } from "../lib/dom.ts";
import type { HostView } from "./api.ts";
import type { Host } from "./host.ts";
import { standingLine } from "./parts.ts";

/** It is a sheet of its own, since a list can shift under the pointer. */
export function askToRemove(host: Host, name: string): void {
  const remove = () => {
    host.tell({ type: "remove", name });
    body.closest("dialog")?.close();
  };
  const body = openDialog(
    "Remove this player?",
    h(
      "p",
      {},
      h("b", {}, h("bdi", {}, name)),
      " loses their seat and points. Lock the room to keep them out.",
    ),
    button("Remove", remove, "button primary"),
  );
}

export function playersDialog(host: Host) {
  const list = h("ol", { class: "standings" });
  let standings: HostView["standings"] = [];

  function draw(): void {
    const lines = standings.map(({ points: _, ...standing }) => {
      const remove = () => {
        list.closest("dialog")?.close();
        askToRemove(host, standing.name);
      };
      const line = standingLine(standing);
      line.append(
        set(button("Remove", remove, "link"), { "aria-label": `Remove ${standing.name}` }),
      );
      return line;
    });
    fill(list, ...lines, lines.length === 0 && h("li", {}, "Nobody has joined yet."));
  }

  return {
    open(): void {
      draw();
      openDialog("Players", list);
    },
    update(view: HostView): void {
      standings = view.standings;
      if (list.isConnected) draw();
    },
  };
}
