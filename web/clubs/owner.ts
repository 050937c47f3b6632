// What a club's owner can do to it and to its members.
import { DAYS_TO_RESTORE, LONGEST_CLUB_NAME, LONGEST_NICKNAME } from "../api/limits.ts";
import type { FormerMember, Member } from "../api/types.ts";
import { showQrCode } from "../decks/qr.ts";
import { askTwice } from "../lib/ask-twice.ts";
import { formatDate } from "../lib/dates.ts";
import { closeDialog, openDialog } from "../lib/dialog.ts";
import { button, fill, h } from "../lib/dom.ts";
import { field, readOnly, statusLine } from "../lib/forms.ts";
import { copy } from "../lib/share.ts";
import { changeClub } from "../store/clubs.ts";
import { actor, card, form, textBox } from "./acting.ts";
import { keyLink } from "./links.ts";
import { nameOf } from "./table.ts";
import type { Visit } from "./visit.ts";

export type Owner = NonNullable<Visit["owner"]>;

export function ownerCard(here: Visit, owner: Owner): HTMLElement {
  const { id, club, refresh } = here;
  const { status, does } = actor();
  const [link, copied] = [keyLink(id, owner.key), statusLine()];
  const toggleJoining = does(async () => {
    await owner.api.change({ closed: !club.closed });
    await refresh(club.closed ? "Joining is open." : "Joining is closed.");
  });
  const remove = does(async () => {
    await owner.api.delete();
    await refresh();
  });
  const signOut = () => {
    changeClub(id, (kept) => Object.assign(kept, { ownerKey: undefined }));
    refresh("This browser no longer manages the club.");
  };
  const members = [...(owner.club.members ?? [])].sort((a, b) => a.name.localeCompare(b.name));
  return card(
    "Manage",
    h(
      "div",
      { class: "fields" },
      button(club.closed ? "Open joining" : "Close joining", toggleJoining),
      button("Rename club", () => renameClub(here, owner)),
    ),
    members[0] &&
      h(
        "details",
        {},
        h("summary", {}, "Members"),
        h(
          "div",
          { class: "fields" },
          ...members.map((member) =>
            button(nameOf(member.name), () => openMember(here, owner, member)),
          ),
        ),
      ),
    owner.club.former?.[0] &&
      h(
        "details",
        {},
        h("summary", {}, "Former members"),
        h("div", { class: "stack" }, ...owner.club.former.map((it) => formerLine(here, owner, it))),
      ),
    h(
      "details",
      { open: !members[0] },
      h("summary", {}, "Management link"),
      h(
        "div",
        { class: "stack" },
        readOnly(
          "Keep this private and safe. It is the only way to manage the club from another browser, or if this one forgets it.",
          link,
        ),
        button("Copy management link", () => copy(link, copied)),
        copied,
        askTwice("Stop managing on this browser", "Have you kept the link?", signOut),
      ),
    ),
    askTwice("Delete the club", "Really delete it?", remove),
    status,
    h(
      "p",
      { class: "quiet" },
      `You can restore a deleted club for ${DAYS_TO_RESTORE} days. One that nobody uses for 13 months is erased.`,
    ),
  );
}

function formerLine({ refresh }: Visit, { api }: Owner, former: FormerMember): HTMLElement {
  const { status, does } = actor();
  const restore = does(() =>
    api
      .restoreMember(former.id)
      .then(() =>
        refresh("Restored, with their results. If they left by themselves, give them a link back."),
      ),
  );
  const erase = does(() => api.eraseMember(former.id).then(() => refresh("Erased.")));
  const until = formatDate(former.kept_until, { month: "long", day: "numeric" });
  return h(
    "div",
    { class: "stack" },
    h(
      "p",
      {},
      h("b", {}, nameOf(former.name)),
      " ",
      h("span", { class: "quiet" }, `Kept until ${until}`),
    ),
    h(
      "div",
      { class: "fields" },
      button("Restore", restore),
      askTwice("Erase now", "Really erase?", erase),
    ),
    status,
  );
}

function renameClub({ club, refresh }: Visit, { api }: Owner): void {
  const name = textBox(LONGEST_CLUB_NAME, club.name);
  const rename = () =>
    api
      .change({ name: name.value })
      .then(() => refresh())
      .then(closeDialog);
  openDialog("Rename club", form("Rename", rename, field("Its name", name)));
}

function openMember({ id, refresh }: Visit, { api, club }: Owner, member: Member): void {
  const { status, does } = actor();
  const name = textBox(LONGEST_NICKNAME, member.name);
  const finish = (news: string) => refresh(news).then(closeDialog);
  const rename = () => api.rename(member.id, name.value).then(() => finish("Renamed."));
  const remove = does(() =>
    api
      .remove(member.id)
      .then(() =>
        finish(
          club.tasks[0]
            ? `Removed. You can restore them under Former members for ${DAYS_TO_RESTORE} days.`
            : "Removed, with their results.",
        ),
      ),
  );
  const renew = does(async () => {
    const link = keyLink(id, (await api.renewKey(member.id)).key);
    const copied = statusLine();
    const showCode = () => {
      closeDialog();
      showQrCode(member.name, link);
    };
    fill(
      wayBack,
      readOnly("Give this to them alone. It opens their place on any device.", link),
      h(
        "div",
        { class: "fields" },
        button("Copy link", () => copy(link, copied)),
        button("QR code", showCode),
      ),
      copied,
    );
  });
  const wayBack = h(
    "div",
    { class: "stack" },
    h(
      "p",
      { class: "quiet" },
      "A link back keeps their results, and signs out the devices that they had.",
    ),
    askTwice("Make a link back", "Sign out their devices?", renew),
  );
  openDialog(
    member.name,
    form("Rename", rename, field("Nickname", name)),
    h("h3", {}, "Lost their device?"),
    wayBack,
    askTwice(
      "Remove from the club",
      club.tasks[0] ? "Really remove?" : "Really erase their results?",
      remove,
    ),
    status,
  );
}
