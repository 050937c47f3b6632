// The one line that other screens give to sync: an offer, made once, or word that it has stopped.
import * as t from "#text/ui.ts";
import { formatMoment } from "../i18n/dates.ts";
import { slot } from "../store/storage.ts";
import { syncLink } from "../store/sync-link.ts";
import { type Child, h } from "./dom.ts";

/** A sync that fails for a day or two is a poor connection, and no news. */
const STALE_MS = 3 * 86_400_000;

const offered = slot<boolean>("offered", Boolean);

/** `offer` is given if the player has something worth keeping, and words it around a link. */
export function syncNote(offer?: (link: Node) => Child[]): Child {
  const link = syncLink.read();
  const isStale = link?.isGone || Date.now() - (link?.syncedAt ?? 0) > STALE_MS;
  if (link) return isStale && syncStatus(t.notSyncedSince);
  if (!offer || offered.read()) return undefined;
  offered.write(true);
  return h("p", { class: "quiet" }, ...offer(h("a", { href: "/sync" }, t.getACode)));
}

/** Undefined for a player who doesn't sync. */
export function syncStatus(say = t.lastSynced): HTMLElement | undefined {
  const link = syncLink.read();
  if (!link) return undefined;
  const { isGone, syncedAt } = link;
  const text = isGone ? t.syncHasStopped : syncedAt ? say(formatMoment(syncedAt)) : t.notSyncedYet;
  return h("p", { class: "quiet" }, h("a", { href: "/sync" }, text));
}
