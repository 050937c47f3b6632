// Joining a club, inviting others, stepping out and leaving.
import { LONGEST_NICKNAME } from "../api/limits.ts";
import { showQrCode } from "../decks/qr.ts";
import { askTwice } from "../lib/ask-twice.ts";
import { button, type Child, h } from "../lib/dom.ts";
import { field, readOnly, statusLine } from "../lib/forms.ts";
import { copy } from "../lib/share.ts";
import { adoptSeat, keptClub, keptClubs, presentSeat } from "../store/clubs.ts";
import { slot } from "../store/storage.ts";
import { actor, card, form, textBox } from "./acting.ts";
import { clubApi } from "./api.ts";
import { clubLink, keyLink } from "./links.ts";
import { handIn } from "./queue.ts";
import { forgetSeat, stepIn, stepOut, vacate } from "./seats.ts";
import { nameOf } from "./table.ts";
import type { Visit } from "./visit.ts";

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

export function joinCard({ id, club, owner, refresh }: Visit): HTMLElement {
  const kept = keptClub(id);
  const known = kept?.seats.filter((seat) => !seat.isLost) ?? [];
  const name = textBox(LONGEST_NICKNAME);

  async function join(): Promise<void> {
    const { key, done } = keyFor(id, name.value.trim().toLowerCase());
    const member = await clubApi(id).join(name.value, key);
    const isKept = adoptSeat({ id, name: club.name, theme: club.theme, member });
    done();
    await refresh(
      isKept
        ? "You are in. Each daily that you finish here is handed in by itself."
        : `This browser won’t remember you. Keep this link to your place: ${keyLink(id, key)}`,
    );
  }

  const back = known.map((seat) =>
    button(nameOf(seat.name), () => {
      stepIn(id, seat.id);
      refresh("Welcome back.");
    }),
  );
  const lost = kept?.seats.find((seat) => seat.isLost && seat.id === kept.present);
  const dropLost = () => {
    if (lost) forgetSeat(id, lost.id);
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
  { id, refresh }: Visit,
  { seat, api }: NonNullable<Visit["member"]>,
): HTMLElement {
  const { status, does } = actor();
  const out = () => {
    const isInSeveral = keptClubs().filter(presentSeat).length > 1;
    stepOut();
    refresh(`Stepped out${isInSeveral ? " of all your clubs" : ""}. The next player can step in.`);
  };
  const forget = does(async () => {
    await handIn();
    const kept = keptClub(id);
    if (kept?.seats.find(({ key }) => key === seat.key)?.queue[0])
      throw new Error(
        "A result of yours has yet to reach the club. Try again when you are online.",
      );
    if (kept) vacate(kept);
    forgetSeat(id, seat.id);
    await refresh("This browser has forgotten you. The owner can give you a link back.");
  });
  const leave = does(async () => {
    await api.leave(seat.id);
    forgetSeat(id, seat.id);
    await refresh("You have left, and your results are erased.");
  });
  const waiting = keptClub(id)?.seats.find(({ key }) => key === seat.key)?.queue.length;
  return card(
    "You",
    h("p", {}, "Playing as ", h("b", {}, nameOf(seat.name))),
    !!waiting && h("p", { class: "warning" }, "Some of your results are waiting to be handed in."),
    button("Step out", out),
    h(
      "p",
      { class: "quiet" },
      "For a shared computer. Your name stays on it, for anyone here to step back in with.",
    ),
    h(
      "details",
      {},
      h("summary", {}, "Leave"),
      h(
        "div",
        { class: "stack" },
        askTwice("Forget me on this browser only", "Really forget?", forget),
        askTwice("Leave and erase my results", "Really leave?", leave),
      ),
    ),
    status,
  );
}
