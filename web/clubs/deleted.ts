// What can be done about a club that the site says is gone.
import { DAYS_TO_RESTORE } from "../api/limits.ts";
import { askTwice } from "../lib/ask-twice.ts";
import { button, type Child, h } from "../lib/dom.ts";
import { forgetClub, keptClub } from "../store/clubs.ts";
import { actor } from "./acting.ts";
import { clubApi } from "./api.ts";

export function deletedActions(id: string, refresh: (news: string) => Promise<void>): Child[] {
  const key = location.hash.slice(1) || keptClub(id)?.ownerKey;
  const { status, does } = actor();
  const forget = () => {
    forgetClub(id);
    location.assign("/clubs");
  };
  const restore = does(() =>
    clubApi(id, key)
      .restore()
      .then(() => refresh("The club is restored.")),
  );
  const erase = does(() => clubApi(id, key).erase().then(forget));
  return [
    key &&
      h(
        "p",
        {},
        `If you deleted it in the last ${DAYS_TO_RESTORE} days, you can still restore it.`,
      ),
    h(
      "div",
      { class: "fields" },
      key && button("Restore the club", restore, "button primary"),
      key && askTwice("Erase it now", "Really erase it for good?", erase),
      keptClub(id) && button("Remove it from this browser", forget),
    ),
    status,
  ];
}
