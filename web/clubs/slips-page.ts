// The page at /slips: each pupil's personal code, to print and cut out.
import * as t from "#text/clubs.ts";
import type { Member } from "../api/types.ts";
import { inFours } from "../ui/codes.ts";
import { button, h } from "../ui/dom.ts";
import { qrCode } from "../ui/qr.ts";
import { keyLink } from "./links.ts";
import { openOwnersPage } from "./owners-page.ts";

openOwnersPage(async (id, club, api) => {
  if (!club.code) await api.renewCode();
  const {
    name: title,
    code: classCode = "",
    members = [],
  } = club.code ? club : await api.describe();
  const line = (label: string, text: string) => [
    h("dt", {}, label),
    h("dd", { translate: "no" }, text),
  ];
  const slip = ({ name, code = "" }: Member) =>
    h(
      "li",
      {},
      h(
        "div",
        {},
        h("h2", { dir: "auto" }, name),
        h("p", { dir: "auto" }, title),
        h(
          "dl",
          {},
          ...line(t.scanOrGoTo, `${location.host}/join`),
          ...line(t.classCode, inFours(classCode)),
          ...line(t.yourPersonalCode, inFours(code)),
        ),
      ),
      qrCode(keyLink(id, code)),
    );
  return [
    h(
      "div",
      { class: "controls" },
      h("p", { class: "quiet" }, t.giveEachTheirOwn),
      button(t.print, () => print(), "button primary"),
    ),
    h("ul", { class: "slips" }, ...members.sort((a, b) => a.name.localeCompare(b.name)).map(slip)),
  ];
});
