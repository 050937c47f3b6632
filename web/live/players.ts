// The list of everyone in the room, from which the host can remove a player.
import * as t from "#text/live.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import type { HostView } from "./api.ts";
import type { Host } from "./host.ts";
import { standingLine } from "./parts.ts";

/** It is a sheet of its own, since a list can shift under the pointer. */
export function askToRemove(host: Host, name: string): void {
  const remove = () => {
    host.tell({ type: "remove", name });
    closeDialog(body);
  };
  const body = openDialog(
    t.removeThisPlayer,
    h("p", {}, ...t.losesTheirSeatAndPoints(h("b", {}, h("bdi", {}, name)))),
    button(t.remove, remove, "button primary"),
  );
}

export function playersDialog(host: Host) {
  const list = h("ol", { class: "standings" });
  let standings: HostView["standings"] = [];

  function draw(): void {
    const lines = standings.map(({ points: _, ...standing }) => {
      const remove = () => {
        closeDialog(list);
        askToRemove(host, standing.name);
      };
      const line = standingLine(standing);
      line.append(
        set(button(t.remove, remove, "link"), { "aria-label": t.removeName(standing.name) }),
      );
      return line;
    });
    fill(list, ...lines, lines.length === 0 && h("li", {}, t.nobodyHasJoinedYet));
  }

  return {
    open(): void {
      draw();
      openDialog(t.players, list);
    },
    update(view: HostView): void {
      standings = view.standings;
      if (list.isConnected) draw();
    },
  };
}
