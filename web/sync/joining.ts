// Taking up a code that was typed, or that came in a link.
import * as t from "#text/sync.ts";
import { isUnused, newPlayer } from "../store/arrivals.ts";
import { choosePlayer, players, thisPlayer } from "../store/players.ts";
import { asPlayer } from "../store/storage.ts";
import { isSyncing, syncLink } from "../store/sync-link.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, h } from "../ui/dom.ts";
import { secretsOf } from "./cipher.ts";
import { CODE_LENGTH, readCode } from "./code.ts";
import type { Copy } from "./copy.ts";
import { Exchange } from "./exchange.ts";
import { download, isGone } from "./remote.ts";

/**
 * Gives the player who now has the code, or undefined if nobody would say. A link is always asked about,
 * since a stranger's would have all that is played here sent to them.
 */
export async function joinWith(text: string, isTyped: boolean): Promise<number | undefined> {
  const code = readCode(text);
  if (!code) throw new Error(t.badCode(CODE_LENGTH));
  const found = await download(await secretsOf(code)).catch((failure) => {
    throw isGone(failure) ? new Error(t.noSuchCode) : failure;
  });
  if (!found) return undefined;
  const holder = players().find(({ id }) => asPlayer(id, syncLink.read)?.code === code);
  const isPlain = isTyped && isUnused(thisPlayer());
  const player = holder?.id ?? (isPlain ? thisPlayer().id : await askWhose(found.copy));
  if (!player) return undefined;
  const exchange = new Exchange(player);
  exchange.join(code, found.copy, found.marks);
  choosePlayer(player);
  // What this browser has to add goes at the next occasion, if not now.
  await exchange.sync(false).catch(() => {});
  return player;
}

function askWhose({ history }: Copy): Promise<number | undefined> {
  const own = thisPlayer();
  return new Promise((resolve) => {
    const choice = (label: string, player: () => number | undefined, kind?: string) =>
      button(
        label,
        () => {
          resolve(player());
          closeDialog(body);
        },
        kind,
      );
    const choices = isUnused(own)
      ? [choice(t.linkThisDevice, () => own.id, "button primary")]
      : [
          h("p", {}, isSyncing() ? t.hasOtherCode : t.hasOwnGames),
          choice(t.addThemToMyCode, () => own.id, "button primary"),
          choice(t.keepThemApart, newPlayer),
        ];
    const body = openDialog(
      t.linkThisDeviceQuestion,
      h("p", {}, t.daysOfGames(Object.values(history).flat().length)),
      h("p", { class: "warning" }, t.onlyYourOwn),
      ...choices,
      choice(t.cancel, () => undefined, "link"),
    );
    body.closest("dialog")?.addEventListener("close", () => resolve(undefined));
  });
}
