import * as t from "#text/ui.ts";
import { isSyncing } from "../store/sync-link.ts";
import { actor } from "./acting.ts";
import { askTwice } from "./ask-twice.ts";
import { h } from "./dom.ts";

/** For a management link that is in the wrong hands. */
export function changeLinkButton(change: () => Promise<unknown>): HTMLElement {
  const { status, does } = actor();
  return h(
    "div",
    { class: "stack" },
    askTwice(t.changeTheLink, t.reallyStopTheOldLink, does(change)),
    isSyncing() && h("p", { class: "quiet" }, t.changeYourSyncCodeFirst),
    status,
  );
}
