// Bringing people in: by the club's link, its class code, or a class list.
import * as t from "#text/clubs.ts";
import { actor, card, form } from "../ui/acting.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { inFours } from "../ui/codes.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { field, readOnly, statusLine } from "../ui/forms.ts";
import { showQrCode } from "../ui/qr.ts";
import { copy } from "../ui/share.ts";
import type { ClubContext } from "./context.ts";
import { clubLink } from "./links.ts";
import type { Owner } from "./owner.ts";

export function inviteCard(here: ClubContext): Child {
  const { id, club, owner } = here;
  if (club.closed && !owner) return undefined;
  const [link, status] = [clubLink(id), statusLine()];
  return card(
    t.invite,
    readOnly(club.closed ? t.joiningIsClosedButCodes : t.anyoneWithThisLink, link),
    h(
      "div",
      { class: "fields" },
      button(t.copyLink, () => copy(link, status)),
      button(t.qrCode, () => showQrCode(club.name, link)),
    ),
    status,
    ...(owner ? forAClass(here, owner) : []),
  );
}

function forAClass(here: ClubContext, owner: Owner): Child[] {
  const { status, does } = actor();
  const { code, members = [] } = owner.club;
  const renew = does(() => owner.api.renewCode().then(() => here.refresh()));
  const waiting = members.filter(({ unclaimed }) => unclaimed).length;
  return [
    h("h3", {}, t.forAClass),
    code &&
      h(
        "div",
        { class: "class-code" },
        h("p", { class: "quiet" }, t.goToAndType(`${location.host}/join`)),
        h("p", { class: "code", translate: "no" }, inFours(code)),
      ),
    waiting > 0 && h("p", { class: "quiet" }, t.yetToJoin(waiting)),
    h(
      "div",
      { class: "fields" },
      code ? askTwice(t.changeTheCode, t.reallyChangeIt, renew) : button(t.getAClassCode, renew),
      button(t.addAClassList, () => askForNames(here, owner)),
      members[0] && h("a", { class: "button", href: `/slips?id=${here.id}` }, t.printSlips),
    ),
    status,
  ];
}

function askForNames({ refresh }: ClubContext, { api, club }: Owner): void {
  const names = h("textarea", { rows: 8, required: true, dir: "auto" });
  async function add(): Promise<void> {
    const { size } = await api.addNames(namesIn(names.value));
    await refresh(t.namesAdded(size - club.size));
    closeDialog(names);
  }
  openDialog(
    t.addAClassList,
    form(
      t.addTheNames,
      add,
      field(t.oneNameALine, names),
      h("p", { class: "quiet" }, t.anyoneWithTheCodeSees),
    ),
  );
}

/** One a line, or all on one line with commas between. A list's numbers and bullets are no part of them. */
function namesIn(text: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim());
  const names = lines[1] ? lines : text.split(/[,;]/);
  return names.map((name) => name.replace(/^\s*(\d+[.)\t]|[-•*])\s*/, "").trim()).filter(Boolean);
}
