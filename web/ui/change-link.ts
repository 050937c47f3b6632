import * as t from "#text/ui.ts";
import type { KeyChange } from "../store/key-change.ts";
import { isSyncing } from "../store/sync-link.ts";
import { actor } from "./acting.ts";
import { askTwice } from "./ask-twice.ts";
import { type Child, h, set } from "./dom.ts";

interface LinkActions {
  /** Undefined for the host's own words, whose key is fixed. */
  change: KeyChange | undefined;
  changed?(): unknown;
  /** The label and question of the button that takes the key off this browser. */
  stopping: [label: string, question: string];
  stop(): void;
}

/** The buttons under a management link, for one that is in the wrong hands or on the wrong computer. */
export function linkButtons({ change, changed, stopping, stop }: LinkActions): Child[] {
  if (!change) return [askTwice(...stopping, stop)];
  const { status, does } = actor();
  const doubt = h("p", { class: "warning", hidden: !change.isInDoubt() }, t.theLinkMayHaveChanged);
  const changeLink = does(async () => {
    await change.make().finally(() => set(doubt, { hidden: !change.isInDoubt() }));
    await changed?.();
  });
  return [
    askTwice(t.changeTheLink, t.reallyStopTheOldLink, changeLink),
    isSyncing() && h("p", { class: "quiet" }, t.changeYourSyncCodeFirst),
    status,
    doubt,
    // Until a change is settled, this browser may hold the only key that works.
    askTwice(...stopping, () => (change.isInDoubt() ? changeLink() : stop())),
  ];
}
