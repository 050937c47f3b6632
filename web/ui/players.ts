// Asking who is at the browser, and switching between those who share it.
import * as t from "#text/ui.ts";
import { GAMES } from "../games/registry.ts";
import { listOf } from "../i18n/format.ts";
import {
  type Claim,
  gamesAtStake,
  holdsKeys,
  isUnused,
  newPlayer,
  recognise,
} from "../store/arrivals.ts";
import { choosePlayer, erasePlayer, type Player, players, thisPlayer } from "../store/players.ts";
import { seats } from "../store/rooms.ts";
import { asPlayer, pagePlayer } from "../store/storage.ts";
import { sendUnsynced } from "../store/sync-link.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import { askTwice } from "./ask-twice.ts";
import { closeDialog, openDialog } from "./dialog.ts";
import { button, fill, h } from "./dom.ts";

export function labelOf({ id, name }: Player): string {
  return name ?? asPlayer(id, () => seats.all()[0]?.name) ?? t.guestId(id);
}

/** The page loads again if that is someone else. */
export function switchTo(player: number): void {
  choosePlayer(player);
  if (player !== pagePlayer()) location.reload();
}

/** The player whom these seats or this history belong to, or undefined if nobody will say. */
export async function whoIsThis(claims: Claim[]): Promise<number | "new" | undefined> {
  const known = recognise(claims);
  if ("player" in known) return known.player;
  const own = thisPlayer();
  const games = [...new Set(gamesAtStake(claims).map(({ view }) => GAMES[view.game].title))];
  return new Promise((resolve) => {
    const choice = (label: string, player: number | "new") =>
      button(label, () => {
        resolve(player);
        closeDialog(body);
      });
    const list = listOf(games);
    const body = openDialog(
      t.whoIsThis,
      h(
        "p",
        {},
        own.name
          ? t.hasBeenPlayingInThisBrowser(own.name)
          : games[0]
            ? t.someoneHasPlayedInThisBrowser(list)
            : holdsKeys(claims)
              ? t.thisBrowserManages
              : t.someoneHasBeenPlaying,
      ),
      ...known.choices.map(({ id, name }) => choice(name ? t.imName(name) : t.thatWasMe, id)),
      choice(t.imNewHere, "new"),
    );
    body.closest("dialog")?.addEventListener("close", () => resolve(undefined));
  });
}

/** What the player has not yet synced is sent first, and is erased unsent only if they insist. */
function forgetting(): HTMLElement[] {
  const status = h("div", { class: "stack", role: "status" });
  const erase = () => {
    choosePlayer(newPlayer());
    erasePlayer(pagePlayer());
    location.reload();
  };
  const forget = async () => {
    fill(status, t.oneMoment);
    if (await sendUnsynced()) erase();
    else fill(status, h("p", { class: "warning" }, t.notAllIsSynced), button(t.eraseAnyway, erase));
  };
  return [
    h("p", {}, t.thisErasesYourGames),
    askTwice(t.eraseMyThingsFrom, t.reallyEraseThem, forget),
    status,
  ];
}

export function openForgetMe(): void {
  openDialog(t.forgetMe, ...forgetting());
}

export function openPlayers(): void {
  upgradeClubs();
  const own = thisPlayer();
  const others = players().filter((player) => player.id !== own.id && !isUnused(player));
  const isNew = isUnused(own);
  const body = openDialog(
    t.switchPlayer,
    h("p", {}, isNew ? t.whoIsPlaying : t.youArePlayingAs(labelOf(own))),
    others[0] &&
      h(
        "div",
        { class: "fields" },
        ...others.map((player) => button(h("bdi", {}, labelOf(player)), () => switchTo(player.id))),
      ),
    button(
      t.someoneNew,
      () => (isNew ? closeDialog(body) : switchTo(newPlayer())),
      "button primary",
    ),
    !isNew &&
      h("details", {}, h("summary", {}, t.forgetMe), h("div", { class: "stack" }, ...forgetting())),
  );
}
