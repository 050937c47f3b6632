// When a page syncs. A sitting is a read as it begins, a write after its first game, and one as it ends.
import * as t from "#text/sync.ts";
import { notify } from "../shell/notices.ts";
import { keptClubs } from "../store/clubs.ts";
import { everyDeck } from "../store/my-decks.ts";
import { applySettings } from "../store/settings.ts";
import { pagePlayer, watchWrites } from "../store/storage.ts";
import { whenAskedToSend } from "../store/sync-link.ts";
import { Exchange, type Parcel } from "./exchange.ts";
import { KEEPALIVE_BYTES } from "./remote.ts";

/** The pause after a change: before it is packed, and before it is sent although the player stays. */
const SETTLING_MS = 250;
const IDLE_MS = 120_000;
/** For a copy that is too large to be sent as its page closes. */
const LARGE_IDLE_MS = 30_000;
/** A finished game is sent at once, unless another was sent within this time. */
const SITTING_MS = 30 * 60_000;
/** Nobody does anything on another device in less. */
const GLANCE_MS = 10_000;
const ARRIVAL_MS = 1000;
/** In session storage, while one of the site's pages leads to the next. */
const MOVING_ON = "daydeck:1:moving-on";

const SYNCED = /^(player:\d+:)?(history:|game:|study|clubs:|decks|settings|run:|live-missed:)/;

export function keepInStep(): void {
  const exchange = new Exchange(pagePlayer(), (isOvertaken) => {
    // What has just been taken in is no news to send.
    [hasEnding, keys] = [false, keysHeld()];
    applySettings();
    dispatchEvent(new StorageEvent("storage"));
    if (isOvertaken && document.getElementById("notice")) notify(t.continuedFromOtherDevice);
  });
  let work = Promise.resolve();
  /** A closing page can wait for nothing, so what it has to add is kept ready. */
  let parcel: Parcel | undefined;
  let [hasEnding, isMovingOn, heardAt] = [false, false, Number.NEGATIVE_INFINITY];
  let keys = keysHeld();
  let timers: ReturnType<typeof setTimeout>[] = [];

  /** A failure waits for the next occasion. The page at /sync shows it. */
  function inTurn(step: () => Promise<void>): void {
    work = work.then(step).catch(() => {});
  }

  function sync(listens: boolean): void {
    inTurn(async () => {
      await exchange.sync(listens);
      parcel = undefined;
      if (listens) heardAt = performance.now();
    });
  }

  function changed(): void {
    for (const timer of timers) clearTimeout(timer);
    const isLarge = (exchange.link?.bytes ?? 0) > KEEPALIVE_BYTES;
    timers = [
      setTimeout(() => settled(isLarge), SETTLING_MS),
      setTimeout(() => sync(false), isLarge ? LARGE_IDLE_MS : IDLE_MS),
    ];
  }

  function settled(isLarge: boolean): void {
    const isFirst = hasEnding && Math.abs(Date.now() - (exchange.link?.sentAt ?? 0)) > SITTING_MS;
    hasEnding = false;
    const hadKeys = keys;
    keys = keysHeld();
    if (isFirst || keys !== hadKeys) sync(false);
    else if (!isLarge)
      inTurn(async () => {
        parcel = await exchange.pack();
      });
  }

  watchWrites((name) => {
    if (!SYNCED.test(name)) return;
    hasEnding ||= name.includes("history:");
    changed();
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const isOwnPage = link?.origin === location.origin && !link.target && !link.download;
    if (!isOwnPage || event.defaultPrevented || event.ctrlKey || event.metaKey) return;
    isMovingOn = true;
    setTimeout(() => {
      isMovingOn = false;
    }, GLANCE_MS);
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden ? !isMovingOn : performance.now() - heardAt > GLANCE_MS)
      sync(!document.hidden);
  });
  addEventListener("pagehide", () => {
    if (isMovingOn) markMovingOn(true);
    else if (parcel) exchange.postOnClosing(parcel);
    [parcel, isMovingOn] = [undefined, false];
  });
  addEventListener("online", () => sync(true));
  addEventListener("storage", ({ key }) => {
    // Until this tab knows what another sent as it closed, its own last write would be refused.
    if (key?.endsWith("sync:link") && exchange.link?.isBehind)
      setTimeout(() => sync(true), ARRIVAL_MS);
  });
  whenAskedToSend(() => work.then(() => exchange.sync(false)));

  const isSameSitting = Math.abs(Date.now() - (exchange.link?.syncedAt ?? 0)) < SITTING_MS;
  if (markMovingOn(false) && isSameSitting) changed();
  else sync(true);
}

/** A key can't be made again, so one that comes or goes is sent at once. */
function keysHeld(): string {
  const clubs = keptClubs().map(({ ownerKey, seat }) => [ownerKey, seat?.key]);
  return `${[
    clubs,
    everyDeck()
      .map(({ key }) => key)
      .sort(),
  ]}`;
}

/** Gives what it was. */
function markMovingOn(is: boolean): boolean {
  try {
    const was = sessionStorage.getItem(MOVING_ON) === "true";
    sessionStorage.setItem(MOVING_ON, `${is}`);
    return was;
  } catch {
    return false;
  }
}
