// Joining a club, inviting others, switching player and leaving.
import { DAYS_TO_RESTORE, LONGEST_NICKNAME } from "../api/limits.ts";
import { showQrCode } from "../decks/qr.ts";
import { askTwice } from "../lib/ask-twice.ts";
import { button, type Child, h } from "../lib/dom.ts";
import { field, readOnly, statusLine } from "../lib/forms.ts";
import { switchTo, whoIsThis } from "../lib/players.ts";
import { copy } from "../lib/share.ts";
import { newPlayer } from "../store/arrivals.ts";
import { changeClub, keptClub, liveSeat } from "../store/clubs.ts";
import { players } from "../store/players.ts";
import { asPlayer, slot } from "../store/storage.ts";
import { actor, card, form, textBox } from "./acting.ts";
import { clubApi } from "./api.ts";
import { clubLink, keyLink } from "./links.ts";
import { handIn } from "./queue.ts";
import { refusalLines } from "./refusals.ts";
import { nameOf } from "./table.ts";
import { takeSeat, type Visit } from "./visit.ts";

const LOST_SEAT =
  "The club no longer knows the key that this browser had. Join again, or ask its owner for a link back to your place.";
const PITCH = "Play the daily puzzles as usual, and your results come here by themselves.";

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

export function joinCard({ id, club, owner, refresh }: Visit): HTMLElement {
  const kept = keptClub(id);
  const name = textBox(LONGEST_NICKNAME);

  async function join(): Promise<void> {
    const player = await whoIsThis([{ id, theme: club.theme, member: { name: name.value } }]);
    if (!player) return;
    const { key, done } = keyFor(id, name.value.trim().toLowerCase());
    const member = await clubApi(id).join(name.value, key);
    const isKept = takeSeat({ id, name: club.name, theme: club.theme, member }, player);
    done();
    await refresh(
      isKept
        ? "You are in. Each daily that you finish here is handed in by itself."
        : `This browser won’t remember you. Keep this link to your place: ${keyLink(id, key)}`,
    );
  }

  const back = players().flatMap((player) => {
    const seat = asPlayer(player.id, () => liveSeat(keptClub(id)));
    return seat ? button(nameOf(seat.name), () => switchTo(player.id)) : [];
  });
  const lost = kept?.seat?.isLost;
  const dropLost = () => {
    forgetSeat(id);
    refresh("This browser has forgotten your place.");
  };
  const seen = club.private
    ? "Only the owner sees your name and results."
    : "Its members see your name and results.";
  return card(
    back[0] ? "Who is playing?" : owner ? "Play along" : "Join the club",
    lost && h("p", { class: "warning" }, LOST_SEAT, " ", button("Forget it", dropLost, "link")),
    !kept && !club.closed && h("p", {}, PITCH),
    back[0] && h("div", { class: "fields" }, ...back),
    club.closed
      ? h("p", {}, "This club is not taking new members.")
      : form("Join", join, field(back[0] ? "Or join with a new nickname" : "Your nickname", name)),
    !club.closed && h("p", { class: "quiet" }, `No account is needed. ${seen}`),
  );
}

export function inviteCard({ id, club }: Visit): Child {
  if (club.closed) return undefined;
  const [link, status] = [clubLink(id), statusLine()];
  return card(
    "Invite",
    readOnly("Anyone with this link can join", link),
    h(
      "div",
      { class: "fields" },
      button("Copy link", () => copy(link, status)),
      button("QR code", () => showQrCode(club.name, link)),
    ),
    status,
  );
}

export function seatCard(
  { id, club, refresh }: Visit,
  { seat, api }: NonNullable<Visit["member"]>,
): HTMLElement {
  const { status, does } = actor();
  const kept = keptClub(id);
  const hasHomework = club.tasks.length > 0;
  const forget = does(async () => {
    await handIn();
    if (keptClub(id)?.seat?.queue[0])
      throw new Error(
        "A result of yours has yet to reach the club. Try again when you are online.",
      );
    forgetSeat(id);
    await refresh("This browser has forgotten your place. The owner can give you a link back.");
  });
  const leave = does(async () => {
    await api.leave(seat.id);
    forgetSeat(id);
    await refresh(hasHomework ? "You have left." : "You have left, and your results are erased.");
  });
  return card(
    "You",
    h("p", {}, "Playing as ", h("b", {}, nameOf(seat.name))),
    !!kept?.seat?.queue[0] &&
      h("p", { class: "warning" }, "Some of your results are waiting to be handed in."),
    ...(kept ? refusalLines(kept) : []),
    button("Switch player", () => switchTo(newPlayer())),
    h(
      "p",
      { class: "quiet" },
      "For a shared computer. It signs you out of every club here, and keeps your games until you pick your name again.",
    ),
    h(
      "details",
      {},
      h("summary", {}, "Leave"),
      h(
        "div",
        { class: "stack" },
        askTwice("Forget this club on this browser", "Really forget?", forget),
        h(
          "p",
          { class: "quiet" },
          hasHomework
            ? `If you leave, your name and results are kept for ${DAYS_TO_RESTORE} days, so that the owner can bring you back. Then they are erased.`
            : "If you leave, your name and results are erased.",
        ),
        askTwice("Leave the club", "Really leave?", leave),
      ),
    ),
    status,
  );
}
