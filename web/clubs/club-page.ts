// The page at /club: where a club's link leads.

import { local } from "../api/paths.ts";
import { colorBand } from "../ui/band.ts";
import { featuredDailies } from "./table.ts";
import "../ui/page.css";
import "./club.css";
import * as t from "#text/clubs.ts";
import { theLinkIsChanged } from "#text/ui.ts";
import type { Failure } from "../api/client.ts";
import type { Club } from "../api/types.ts";
import { today } from "../i18n/dates.ts";
import { changeClub, keptClub } from "../store/clubs.ts";
import { describeDeck } from "../store/known-decks.ts";
import { isDeck } from "../store/puzzle.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import { byId, type Child, fill, h } from "../ui/dom.ts";
import { errorLine, retryButton } from "../ui/forms.ts";
import { keepThisPageOffline } from "../ui/offline.ts";
import { boardCards } from "./board.ts";
import { type ClubContext, loadClub, takeKeyInAddress } from "./context.ts";
import { deletedActions } from "./deleted.ts";
import { homeworkCard } from "./homework.ts";
import { inviteCard } from "./invite.ts";
import { ownerKeyChange } from "./keys.ts";
import { doingLink } from "./links.ts";
import { joinCard, seatCard } from "./membership.ts";
import { ownerCard } from "./owner.ts";
import { isAnyWaiting } from "./queue.ts";
import { redraw } from "./redraw.ts";

const CLOCK_MS = 5000;

const query = new URLSearchParams(location.search);
const id = query.get("id") || "none";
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
    const isRekeyed = await ownerKeyChange(id).resume();
    const greeting = (await takeKeyInAddress(id)) ?? (isRekeyed ? theLinkIsChanged : undefined);
    if (greeting ?? message) fill(news, h("p", {}, greeting ?? message));
    drawnWith = keysHeld();
    const latest = await loadClub(id, refresh);
    const page = await cards(latest);
    if (turn !== turns || goesToTask(latest)) return;
    if (!greeting && !message) news.querySelector(".error")?.parentElement?.remove();
    if (latest.member || latest.owner) keepThisPageOffline();
    isShowing = true;
    drawCover(latest.club);
    drawnOn = today();
    redraw(content, page);
  } catch (error) {
    if (turn === turns) fail(error as Failure, message);
  }
}

/** A task's own link goes straight on to it, once its visitor is a member. */
function goesToTask({ member, owner, club }: ClubContext): boolean {
  const wanted = query.get("task");
  if (!wanted || !member || owner) return false;
  query.delete("task");
  history.replaceState(null, "", `?${query}`);
  const task = club.tasks.find((it) => `${it.id}` === wanted);
  if (!task) fill(news, h("p", {}, t.thatTaskIsNotOpen));
  if (!task || task.score || task.withdrawn) return false;
  location.assign(local(doingLink(id, task)));
  return true;
}

function drawCover({ name, look, language = "en", size, private: isPrivate }: Club): void {
  document.title = `${name} · ${title}`;
  if (look) colorBand(look.hue);
  fill(byId("name"), name);
  const plays = look ? `${look.emoji} ${look.name}` : featuredDailies(language);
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
  const [[table, week, isInUse], isDeckGone] = await Promise.all([
    here.failure ? [] : boardCards(here),
    isDeck(club.theme) &&
      describeDeck(club.theme).then(
        () => false,
        ({ code }) => code === "unknown_theme",
      ),
  ]);
  const isClass = !!(owner?.club ?? club).tasks[0];
  const dailies = h("div", { class: "stack" }, table, week);
  const invite = inviteCard(here);
  // A club of one has nothing to show yet, and most needs its link.
  const isNew = club.size < 2 && !!owner;
  const main = [
    here.failure && h("p", { class: "warning" }, t.asLastSeen(here.failure.message)),
    isDeckGone && h("p", { class: "warning" }, t.itsDeckIsGone),
    isClass && homeworkCard(here),
    isNew && invite,
    !member && !owner?.club.members?.[0] && joinCard(here),
    !isClass && homeworkCard(here),
    isClass
      ? table && h("details", { open: !!isInUse }, h("summary", {}, t.dailyPuzzles), dailies)
      : table,
  ];
  const side = [
    !isClass && week,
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
