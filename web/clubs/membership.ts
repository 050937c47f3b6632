// Joining a club, inviting others, switching player and leaving.
import * as t from "#text/clubs.ts";
import { DAYS_TO_RESTORE, LONGEST_NICKNAME } from "../api/limits.ts";
import { newPlayer } from "../store/arrivals.ts";
import { changeClub, keptClub, liveSeat } from "../store/clubs.ts";
import { players } from "../store/players.ts";
import { asPlayer, slot } from "../store/storage.ts";
import { actor, card, form, textBox } from "../ui/acting.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { field, readOnly, statusLine } from "../ui/forms.ts";
import { switchTo, whoIsThis } from "../ui/players.ts";
import { showQrCode } from "../ui/qr.ts";
import { copy } from "../ui/share.ts";
import { clubApi } from "./api.ts";
import { type ClubContext, takeSeat } from "./context.ts";
import { clubLink, keyLink } from "./links.ts";
import { handIn } from "./queue.ts";
import { refusalLines } from "./refusals.ts";
import { nameOf } from "./table.ts";

const LOST_SEAT = t.theClubNoLonger;
const PITCH = t.playTheDailyPuzzles;

/** A join whose reply was lost may have worked, so trying that name again sends the same key. */
function keyFor(id: string, name: string): { key: string; done(): void } {
  const tried = slot<{ name: string; key: string }>(`joining:${id}`, ({ key }) => key.at(0));
  const random = crypto.getRandomValues(new Uint8Array(32));
  const fresh = Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const last = tried.read();
  const key = last?.name === name ? last.key : fresh;
  tried.write({ name, key });
  return { key, done: tried.remove };
}

function forgetSeat(id: string): void {
  changeClub(id, (club) => Object.assign(club, { seat: undefined }));
}

export function joinCard({ id, club, owner, refresh }: ClubContext): HTMLElement {
  const kept = keptClub(id);
  const name = textBox(LONGEST_NICKNAME);

  async function join(): Promise<void> {
    const isPlayingAlong = !!owner && !club.tasks[0];
    const player = await whoIsThis([
      { id, theme: club.theme, member: { name: name.value }, isPlayingAlong },
    ]);
    if (!player) return;
    const { key, done } = keyFor(id, name.value.trim().toLowerCase());
    const member = await clubApi(id).join(name.value, key);
    const isKept = takeSeat({ id, name: club.name, theme: club.theme, member }, player);
    done();
    await refresh(isKept ? t.youAreInEach : t.thisBrowserWontRememberYou(keyLink(id, key)));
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
  const seen = club.private ? t.onlyTheOwnerSees : t.itsMembersSeeYourName;
  return card(
    back[0] ? t.whoIsPlaying : owner ? t.playAlong : t.joinTheClub,
    lost && h("p", { class: "warning" }, LOST_SEAT, " ", button(t.forgetIt, dropLost, "link")),
    !kept && !club.closed && h("p", {}, PITCH),
    back[0] && h("div", { class: "fields" }, ...back),
    club.closed
      ? h("p", {}, t.thisClubIsNot)
      : form(t.join, join, field(back[0] ? t.orJoinWithANew : t.yourNickname, name)),
    !club.closed && h("p", { class: "quiet" }, t.noAccountIsNeeded, " ", seen),
  );
}

export function inviteCard({ id, club }: ClubContext): Child {
  if (club.closed) return undefined;
  const [link, status] = [clubLink(id), statusLine()];
  return card(
    t.invite,
    readOnly(t.anyoneWithThisLink, link),
    h(
      "div",
      { class: "fields" },
      button(t.copyLink, () => copy(link, status)),
      button(t.qrCode, () => showQrCode(club.name, link)),
    ),
    status,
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
