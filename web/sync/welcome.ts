// An app that is added to a home screen may start with none of what the browser had.
import * as t from "#text/sync.ts";
import { isUnused } from "../store/arrivals.ts";
import { thisPlayer } from "../store/players.ts";
import { sharedSlot } from "../store/storage.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, h } from "../ui/dom.ts";

const declined = sharedSlot<boolean>("welcomed", Boolean);

export function offerToLink(): void {
  if (declined.read() || !isUnused(thisPlayer())) return;
  const decline = () => {
    declined.write(true);
    closeDialog(body);
  };
  const body = openDialog(
    t.playedBefore,
    h("p", {}, t.appStartsEmpty),
    h("a", { class: "button primary", href: "/sync?enter" }, t.enterMyCode),
    button(t.startFresh, decline),
  );
}
