// What can be done about a club that the site says is gone.

import * as t from "#text/clubs.ts";
import { DAYS_TO_RESTORE } from "../api/limits.ts";
import { local } from "../api/paths.ts";
import { forgetClub, keptClub } from "../store/clubs.ts";
import { actor } from "../ui/acting.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { clubApi } from "./api.ts";

export function deletedActions(id: string, refresh: (news: string) => Promise<void>): Child[] {
  const key = location.hash.slice(1) || keptClub(id)?.ownerKey;
  const { status, does } = actor();
  const forget = () => {
    forgetClub(id);
    location.assign(local("/clubs"));
  };
  const restore = does(() =>
    clubApi(id, key)
      .restore()
      .then(() => refresh(t.theClubIsRestored)),
  );
  const erase = does(() => clubApi(id, key).erase().then(forget));
  return [
    key && h("p", {}, t.ifYouDeletedItInTheLast(DAYS_TO_RESTORE)),
    h(
      "div",
      { class: "fields" },
      key && button(t.restoreTheClub, restore, "button primary"),
      key && askTwice(t.eraseItNow, t.reallyEraseItForGood, erase),
      keptClub(id) && button(t.removeItFromThisBrowser, forget),
    ),
    status,
  ];
}
