// What a club's owner can do to it and to its members.
import * as t from "#text/clubs.ts";
import { theLinkIsChanged } from "#text/ui.ts";
import { DAYS_TO_RESTORE, LONGEST_CLUB_NAME, LONGEST_NICKNAME } from "../api/limits.ts";
import type { FormerMember, Member } from "../api/types.ts";
import { formatDate } from "../i18n/dates.ts";
import { changeClub } from "../store/clubs.ts";
import { actor, card, form, textBox } from "../ui/acting.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { linkButtons } from "../ui/change-link.ts";
import { inFours } from "../ui/codes.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, fill, h } from "../ui/dom.ts";
import { type Choices, field, menu, readOnly, statusLine } from "../ui/forms.ts";
import { showQrCode } from "../ui/qr.ts";
import { copy } from "../ui/share.ts";
import type { ClubContext } from "./context.ts";
import { isNewKey, ownerKeyChange } from "./keys.ts";
import { keyLink } from "./links.ts";
import { nameOf } from "./table.ts";

export type Owner = NonNullable<ClubContext["owner"]>;

export function ownerCard(here: ClubContext, owner: Owner): HTMLElement {
  const { id, club, refresh } = here;
  const { status, does } = actor();
  const [link, copied] = [keyLink(id, owner.key), statusLine()];
  const toggleJoining = does(async () => {
    await owner.api.change({ closed: !club.closed });
    await refresh(club.closed ? t.joiningIsOpen : t.joiningIsClosed);
  });
  const remove = does(async () => {
    await owner.api.delete();
    await refresh();
  });
  const signOut = () => {
    changeClub(id, (kept) => Object.assign(kept, { ownerKey: undefined }));
    refresh(t.thisBrowserNoLonger);
  };
  const members = [...(owner.club.members ?? [])].sort((a, b) => a.name.localeCompare(b.name));
  return card(
    t.manage,
    h(
      "div",
      { class: "fields" },
      button(club.closed ? t.openJoining : t.closeJoining, toggleJoining),
      button(t.renameClub, () => renameClub(here, owner)),
    ),
    members[0] &&
      h(
        "details",
        {},
        h("summary", {}, t.members),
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
        h("summary", {}, t.formerMembers),
        h("div", { class: "stack" }, ...owner.club.former.map((it) => formerLine(here, owner, it))),
      ),
    h(
      "details",
      { open: !members[0] || isNewKey(owner.key) },
      h("summary", {}, t.managementLink),
      h(
        "div",
        { class: "stack" },
        readOnly(t.keepThisPrivateAndSafe, link),
        button(t.copyManagementLink, () => copy(link, copied)),
        copied,
        isNewKey(owner.key) && h("p", { class: "warning", role: "status" }, theLinkIsChanged),
        ...linkButtons({
          change: ownerKeyChange(id),
          changed: () => refresh(),
          stopping: [t.stopManagingOnThisBrowser, t.haveYouKeptTheLink],
          stop: signOut,
        }),
      ),
    ),
    askTwice(t.deleteTheClub, t.reallyDeleteIt, remove),
    status,
    h("p", { class: "quiet" }, t.youCanRestoreADeleted(DAYS_TO_RESTORE)),
  );
}

function formerLine({ refresh }: ClubContext, { api }: Owner, former: FormerMember): HTMLElement {
  const { status, does } = actor();
  const restore = does(() =>
    api.restoreMember(former.id).then(() => refresh(t.restoredWithTheirResults)),
  );
  const erase = does(() => api.eraseMember(former.id).then(() => refresh(t.erased)));
  const until = formatDate(former.kept_until, { month: "long", day: "numeric" });
  return h(
    "div",
    { class: "stack" },
    h(
      "p",
      {},
      h("b", {}, nameOf(former.name)),
      " ",
      h("span", { class: "quiet" }, t.keptUntil(until)),
    ),
    h(
      "div",
      { class: "fields" },
      button(t.restore, restore),
      askTwice(t.eraseNow, t.reallyErase, erase),
    ),
    status,
  );
}

function renameClub({ club, refresh }: ClubContext, { api }: Owner): void {
  const name = textBox(LONGEST_CLUB_NAME, club.name);
  const rename = () =>
    api
      .change({ name: name.value })
      .then(() => refresh())
      .then(() => closeDialog(name));
  openDialog(t.renameClub, form(t.rename, rename, field(t.clubName, name)));
}

function openMember({ id, refresh }: ClubContext, { api, club }: Owner, member: Member): void {
  const { status, does } = actor();
  const name = textBox(LONGEST_NICKNAME, member.name);
  const finish = (news: string) => refresh(news).then(() => closeDialog(name));
  const rename = () => api.rename(member.id, name.value).then(() => finish(t.renamed));
  const remove = does(() =>
    api
      .remove(member.id)
      .then(() =>
        finish(club.tasks[0] ? t.removedYouCanRestore(DAYS_TO_RESTORE) : t.removedWithTheirResults),
      ),
  );
  const codeText = (code = "") => t.personalCodeIs(h("b", { translate: "no" }, inFours(code)));
  const codeLine = h("p", {}, ...codeText(member.code));
  const renew = does(async () => {
    const { key, code } = await api.renewKey(member.id);
    const link = keyLink(id, key);
    fill(codeLine, ...codeText(code), " ", t.theirCodeIsNew);
    refresh();
    const copied = statusLine();
    const showCode = () => {
      closeDialog(name);
      showQrCode(member.name, link);
    };
    fill(
      wayBack,
      readOnly(t.giveThisToThem, link),
      h(
        "div",
        { class: "fields" },
        button(t.copyLink, () => copy(link, copied)),
        button(t.qrCode, showCode),
      ),
      copied,
    );
  });
  const others: Choices<string> = (club.members ?? [])
    .filter((it) => it.id !== member.id)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((it) => [`${it.id}`, it.name]);
  // No name is offered unasked, since a merge can't be undone.
  if (others[0]) others.unshift(["", t.chooseAName]);
  let other = "";
  const merge = does(async () => {
    if (!other) throw new Error(t.chooseTheirOtherName);
    await api.merge(member.id, Number(other));
    await finish(t.merged);
  });
  const wayBack = h(
    "div",
    { class: "stack" },
    h("p", { class: "quiet" }, t.aLinkBackKeeps),
    askTwice(t.makeALinkBack, t.signOutTheirDevices, renew),
  );
  openDialog(
    member.name,
    form(t.rename, rename, field(t.nickname, name)),
    codeLine,
    club.tasks[0] &&
      h("a", { class: "button", href: `/markbook?id=${id}&pupil=${member.id}` }, t.seeTheirRecord),
    h("h3", {}, t.lostTheirDevice),
    wayBack,
    others[0] &&
      h(
        "details",
        {},
        h("summary", {}, t.joinedTwice),
        h(
          "div",
          { class: "stack" },
          menu(t.theirOtherName, others, other, (picked) => {
            other = picked;
          }),
          h("p", { class: "quiet" }, t.mergingKeeps(member.name)),
          askTwice(t.mergeThem, t.reallyMerge, merge),
        ),
      ),
    askTwice(
      t.removeFromTheClub,
      club.tasks[0] ? t.reallyRemove : t.reallyEraseTheirResults,
      remove,
    ),
    status,
  );
}
