// Joining a club, switching player and leaving.

import * as t from "#text/clubs.ts";
import type { Failure } from "../api/client.ts";
import { DAYS_TO_RESTORE, LONGEST_NICKNAME } from "../api/limits.ts";
import { newPlayer } from "../store/arrivals.ts";
import { changeClub, followedBy, keptClub, liveSeat } from "../store/clubs.ts";
import { players } from "../store/players.ts";
import { asPlayer } from "../store/storage.ts";
import { actor, card, form, textBox } from "../ui/acting.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { codeBox, inFours, tidyCode } from "../ui/codes.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, h } from "../ui/dom.ts";
import { field } from "../ui/forms.ts";
import { switchTo, whoIsThis } from "../ui/players.ts";
import { clubApi } from "./api.ts";
import { type ClubContext, enterByCode, takeSeat } from "./context.ts";
import { keyFor, unfinishedJoin } from "./keys.ts";
import { keyLink } from "./links.ts";
import { handIn } from "./queue.ts";
import { refusalLines } from "./refusals.ts";
import { nameOf } from "./table.ts";

const LOST_SEAT = t.theClubNoLonger;
const PITCH = t.playTheDailyPuzzles;

function forgetSeat(id: string): void {
  changeClub(id, (club) => Object.assign(club, { seat: undefined }));
}

export function joinCard({ id, club, owner, refresh }: ClubContext): HTMLElement {
  const kept = keptClub(id);
  const name = textBox(LONGEST_NICKNAME);

  const code = codeBox();
  const byCode = h(
    "details",
    { open: club.closed && !owner },
    h("summary", {}, t.joinedBefore),
    form(
      t.useMyCode,
      async () => refresh(await enterByCode(id, tidyCode(code.value))),
      field(t.yourPersonalCode, code),
      h("p", { class: "quiet" }, t.itIsOnYourSlip),
    ),
  );

  async function join(wanted: string): Promise<void> {
    const isPlayingAlong = !!owner && !club.tasks[0];
    const player = await whoIsThis([
      { id, theme: followedBy(club), member: { name: wanted }, isPlayingAlong },
    ]);
    if (!player) return;
    const { key, done } = keyFor(id, wanted.trim().toLowerCase(), wanted.trim());
    const member = await clubApi(id)
      .join(wanted, key)
      .catch((why: Failure) => {
        if (["name_taken", "bad_request", "joining_closed"].includes(why.code ?? "")) done();
        if (why.code !== "name_taken") throw why;
        byCode.open = true;
        throw new Error(t.nameIsTakenIfYours(wanted.trim()));
      });
    const isKept = takeSeat({ id, name: club.name, theme: followedBy(club), member }, player);
    done();
    await refresh(
      isKept
        ? club.unclaimed
          ? t.youAreInHomework
          : t.youAreInEach
        : t.thisBrowserWontRememberYou(keyLink(id, key)),
    );
  }

  const back = players().flatMap((player) => {
    const seat = asPlayer(player.id, () => liveSeat(keptClub(id)));
    return seat ? button(nameOf(seat.name), () => switchTo(player.id)) : [];
  });
  const lost = kept?.seat?.isLost;
  const dropLost = () => {
    forgetSeat(id);
    refresh(t.thisBrowserHasForgotten);
  };
  const confirm = (wanted: string) => {
    const pick = () => {
      closeDialog(body);
      return does(() => join(wanted))();
    };
    const body = openDialog(
      t.areYou(wanted),
      h("p", {}, t.pickOnlyYourOwn),
      button(t.yesThatIsMe, pick, "button primary"),
    );
  };
  const { status, does } = actor();
  const listed = owner
    ? []
    : [...new Set([...(club.unclaimed ?? []), ...unfinishedJoin(id)])].sort((a, b) =>
        a.localeCompare(b),
      );
  const byName = form(
    t.join,
    () => join(name.value),
    field(back[0] ? t.orJoinWithANew : t.yourNickname, name),
  );
  const seen = club.private ? t.onlyTheOwnerSees : t.itsMembersSeeYourName;
  return card(
    back[0] ? t.whoIsPlaying : owner ? t.playAlong : t.joinTheClub,
    lost && h("p", { class: "warning" }, LOST_SEAT, " ", button(t.forgetIt, dropLost, "link")),
    !kept && !club.closed && !listed[0] && h("p", {}, PITCH),
    back[0] && h("div", { class: "fields" }, ...back),
    listed[0] && h("h3", {}, t.pickYourName),
    listed[0] &&
      h("div", { class: "fields" }, ...listed.map((it) => button(nameOf(it), () => confirm(it)))),
    status,
    club.closed
      ? h("p", {}, t.thisClubIsNot)
      : club.unclaimed && !owner
        ? h("details", {}, h("summary", {}, t.myNameIsntHere), byName)
        : byName,
    !owner && byCode,
    !club.closed && h("p", { class: "quiet" }, t.noAccountIsNeeded, " ", seen),
  );
}

export function seatCard(
  { id, club, refresh }: ClubContext,
  { seat, api }: NonNullable<ClubContext["member"]>,
): HTMLElement {
  const { status, does } = actor();
  const kept = keptClub(id);
  const hasHomework = club.tasks.length > 0;
  const forget = does(async () => {
    await handIn();
    if (keptClub(id)?.seat?.queue[0]) throw new Error(t.aResultOfYours);
    forgetSeat(id);
    await refresh(t.thisBrowserHasForgottenYourPlace);
  });
  const leave = does(async () => {
    await api.leave(seat.id);
    forgetSeat(id);
    await refresh(hasHomework ? t.youHaveLeft : t.youHaveLeftAndYourResults);
  });
  return card(
    t.you,
    h("p", {}, ...t.playingAs(h("b", {}, nameOf(seat.name)))),
    !!kept?.seat?.queue[0] && h("p", { class: "warning" }, t.someOfYourResults),
    ...(kept ? refusalLines(kept) : []),
    button(t.switchPlayer, () => switchTo(newPlayer())),
    h("p", { class: "quiet" }, t.forASharedComputer),
    club.you?.code &&
      h(
        "details",
        {},
        h("summary", {}, t.myPersonalCode),
        h("p", { class: "code", translate: "no" }, inFours(club.you.code)),
        h("p", { class: "quiet" }, t.itLetsYouIn),
      ),
    h(
      "details",
      {},
      h("summary", {}, t.leave),
      h(
        "div",
        { class: "stack" },
        askTwice(t.forgetThisClubOnThisBrowser, t.reallyForget, forget),
        h(
          "p",
          { class: "quiet" },
          hasHomework ? t.ifYouLeaveYourName(DAYS_TO_RESTORE) : t.ifYouLeaveYourNameAndResults,
        ),
        askTwice(t.leaveTheClub, t.reallyLeave, leave),
      ),
    ),
    status,
  );
}
