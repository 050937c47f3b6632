// The page at /clubs: this browser's clubs, and making one.
import "../styles/page.css";
import "./club.css";
import "./table.css";
import { LONGEST_CLUB_NAME } from "../api/limits.ts";
import type { NewClub } from "../api/types.ts";
import { ignoreSecondTaps } from "../decks/double-taps.ts";
import { create, creatingNotice } from "../host/creating.ts";
import { byId, type Child, fill, h } from "../lib/dom.ts";
import { field, load, menu, toggle } from "../lib/forms.ts";
import { openPage } from "../shell/page.ts";
import { type KeptClub, keepClub, keptClubs, liveSeat } from "../store/clubs.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import { card, form, textBox } from "./acting.ts";
import { clubLink, keyLink } from "./links.ts";
import { decksAndThemes } from "./sources.ts";
import { nameOf } from "./table.ts";

function line(club: KeptClub): HTMLElement {
  const seat = liveSeat(club);
  const part = club.goneOn
    ? ["Deleted"]
    : seat
      ? ["You are ", nameOf(seat.name)]
      : [club.ownerKey ? "You own it" : "Signed out"];
  return h(
    "a",
    { class: "club-task", href: clubLink(club.id) },
    h("span", { "aria-hidden": "true" }, club.ownerKey ? "👑" : "👥"),
    h("b", {}, nameOf(club.name)),
    h("span", { class: "quiet" }, ...part),
  );
}

function showClubs(): void {
  const clubs = keptClubs();
  fill(byId("mine"), clubs[0] && card("My clubs", ...clubs.map(line))).hidden = !clubs[0];
}

async function newClubForm(): Promise<Child[]> {
  const name = textBox(LONGEST_CLUB_NAME);
  let theme = new URLSearchParams(location.search).get("theme") ?? "";
  let isPrivate = false;
  const sources = await decksAndThemes();
  if (!sources.some(([id]) => id === theme)) theme = "";

  async function make(): Promise<void> {
    const { id, key } = await create<NewClub>("clubs", {
      name: name.value,
      theme: theme || undefined,
      private: isPrivate,
    });
    keepClub({ id, name: name.value, theme: theme || null, ownerKey: key });
    // By way of its management link, which holds the key even if storage won't.
    location.assign(keyLink(id, key));
  }
  return [
    creatingNotice(),
    form(
      "Make the club",
      make,
      field("Its name", name),
      menu("It plays", [["", "The featured dailies"], ...sources], theme, (id) => {
        theme = id;
      }),
      toggle("Private", "Members see only their own results. You see everyone’s.", false, (on) => {
        isPrivate = on;
      }),
    ),
  ];
}

upgradeClubs();
openPage();
ignoreSecondTaps();
showClubs();
load(byId("new"), newClubForm);
addEventListener("storage", showClubs);
addEventListener("pageshow", showClubs);
