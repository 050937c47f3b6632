// The page at /club: where a club's link leads.
import { colorBand } from "../ui/band.ts";
import "../ui/page.css";
import "./club.css";
import * as t from "#text/clubs.ts";
import type { Failure } from "../api/client.ts";
import type { Club } from "../api/types.ts";
import { today } from "../i18n/dates.ts";
import { changeClub, keptClub } from "../store/clubs.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import { byId, type Child, fill, h } from "../ui/dom.ts";
import { errorLine, retryButton } from "../ui/forms.ts";
import { boardCards } from "./board.ts";
import { type ClubContext, loadClub, takeKeyInAddress } from "./context.ts";
import { deletedActions } from "./deleted.ts";
import { homeworkCard } from "./homework.ts";
import { inviteCard, joinCard, seatCard } from "./membership.ts";
import { ownerCard } from "./owner.ts";
import { isAnyWaiting } from "./queue.ts";
import { redraw } from "./redraw.ts";

const CLOCK_MS = 5000;

const id = new URLSearchParams(location.search).get("id") || "none";
const [content, news] = [byId("content"), byId("news")];
const { title } = document;
let isShowing = false;
let turns = 0;
let drawnOn = today();
let drawnWith = keysHeld();

function keysHeld(): string {
  const { ownerKey, seat } = keptClub(id) ?? {};
  return `${ownerKey} ${seat?.key}`;
}

async function refresh(message?: string): Promise<void> {
  const turn = ++turns;
  try {
    const greeting = await takeKeyInAddress(id);
    if (greeting ?? message) fill(news, h("p", {}, greeting ?? message));
    drawnWith = keysHeld();
    const latest = await loadClub(id, refresh);
    const page = await cards(latest);
    if (turn !== turns) return;
    if (!greeting && !message) news.querySelector(".error")?.parentElement?.remove();
    isShowing = true;
    drawCover(latest.club);
    drawnOn = today();
    redraw(content, page);
  } catch (error) {
    if (turn === turns) fail(error as Failure, message);
  }
}

function drawCover({ name, look, size, private: isPrivate }: Club): void {
  document.title = `${name} · ${title}`;
  if (look) colorBand(look.hue);
  fill(byId("name"), name);
  const plays = look ? `${look.emoji} ${look.name}` : t.theFeaturedDailies;
  fill(
    byId("about"),
    h("bdi", {}, plays),
    " · ",
    t.memberCount(size),
    isPrivate && " · ",
    isPrivate && t.privateLabel,
  );
}

async function cards(here: ClubContext): Promise<Child[]> {
  const { member, owner, club } = here;
  if (!member && !owner) return [h("div", { class: "stack narrow" }, joinCard(here))];
  const [table, week] = await boardCards(here);
  const invite = inviteCard(here);
  // A club of one has nothing to show yet, and most needs its link.
  const isNew = club.size < 2 && !!owner;
  const main = [
    isNew && invite,
    !member && !owner?.club.members?.[0] && joinCard(here),
    homeworkCard(here),
    table,
  ];
  const side = [
    week,
    !isNew && invite,
    member ? seatCard(here, member) : owner?.club.members?.[0] && joinCard(here),
    owner && ownerCard(here, owner),
  ];
  const column = (some: Child[]) => h("div", { class: "stack" }, ...some);
  return [h("div", { class: "columns" }, column(main), column(side))];
}

/** What is on the page stays, unless the club is gone. `done` tells of what did work. */
function fail(failure: Failure, done?: string): void {
  const isGone = failure.code === "unknown_club";
  if (isGone) changeClub(id, (club) => Object.assign(club, { goneOn: club.goneOn ?? today() }));
  if (isGone || !isShowing) fill(content);
  if (!isShowing) fill(byId("name"), keptClub(id)?.name ?? t.aClub);
  const waiting = t.yourResultsAreKept;
  fill(
    news,
    done && h("p", {}, done),
    h(
      "div",
      { class: "stack" },
      errorLine(failure),
      isAnyWaiting() && h("p", {}, waiting),
      ...(isGone ? deletedActions(id, refresh) : []),
      retryButton(failure, () => refresh()),
    ),
  );
  if (done) news.scrollIntoView({ block: "nearest" });
}

/** Not from under someone who is typing. */
function catchUp(): void {
  const isTyping = [...content.querySelectorAll("form input")].some(
    (box) => (box as HTMLInputElement).value,
  );
  if (!document.hidden && !isTyping) refresh();
}

upgradeClubs();
refresh();
addEventListener("hashchange", () => refresh());
addEventListener("online", catchUp);
// Another tab or device may have joined or left.
addEventListener("storage", () => keysHeld() !== drawnWith && refresh());
addEventListener("visibilitychange", catchUp, true);
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
setInterval(() => {
  if (drawnOn === today()) return;
  drawnOn = today();
  catchUp();
}, CLOCK_MS);
