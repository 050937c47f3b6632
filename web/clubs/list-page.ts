// The page at /clubs: this browser's clubs, and making one.
import "../ui/page.css";
import "./club.css";
import "./table.css";
import * as t from "#text/clubs.ts";
import { LONGEST_CLUB_NAME } from "../api/limits.ts";
import { local } from "../api/paths.ts";
import { SHOWS_THEMES } from "../api/site.ts";
import type { Club, NewClub, PuzzleLanguage } from "../api/types.ts";
import { today } from "../i18n/dates.ts";
import { followedBy, type KeptClub, keepClub, keptClubs, liveSeat } from "../store/clubs.ts";
import { languageOf, ownLanguage, PUZZLE_LANGUAGES } from "../store/language.ts";
import { upgradeClubs } from "../store/upgrade-clubs.ts";
import { card, form, textBox } from "../ui/acting.ts";
import { create, creatingNotice } from "../ui/creating.ts";
import { decksAndThemes } from "../ui/deck-picker.ts";
import { byId, type Child, fill, h } from "../ui/dom.ts";
import { field, load, menu } from "../ui/forms.ts";
import { clubApi } from "./api.ts";
import { clubLink, keyLink } from "./links.ts";
import { featuredDailies, nameOf } from "./table.ts";
import { taskTitle } from "./task-line.ts";

/** Another tab's writes redraw the list, and need not ask each club again. */
const described = new Map<string, Promise<Club | undefined>>();

function line(club: KeptClub): HTMLElement {
  const seat = liveSeat(club);
  const part = club.goneOn
    ? [t.deleted]
    : seat
      ? t.youAre(nameOf(seat.name))
      : [club.ownerKey ? t.youOwnIt : t.signedOut];
  const note = h("span", { class: "quiet" }, ...part);
  if (club.ownerKey && !club.goneOn) showHomework(club, note);
  return h(
    "a",
    { class: "club-task", href: clubLink(club.id) },
    h("span", { "aria-hidden": "true" }, club.ownerKey ? "👑" : "👥"),
    h("b", {}, nameOf(club.name)),
    note,
  );
}

/** Says how many have done the task that is due next, or else was due last. A failure changes nothing. */
async function showHomework({ id, ownerKey }: KeptClub, note: HTMLElement): Promise<void> {
  const asked =
    described.get(id) ??
    clubApi(id, ownerKey)
      .describe()
      .catch(() => undefined);
  described.set(id, asked);
  const { tasks = [], size = 0 } = (await asked) ?? {};
  const open = tasks.filter(({ opens = "", withdrawn }) => opens <= today() && !withdrawn);
  open.sort((a, b) => a.due.localeCompare(b.due));
  const task = open.find(({ due }) => due >= today()) ?? open.at(-1);
  if (task) fill(note, nameOf(taskTitle(task)), " · ", t.ofDone(task.done ?? 0, size));
}

function showClubs(): void {
  const clubs = keptClubs();
  fill(byId("mine"), clubs[0] && card(t.myClubs, ...clubs.map(line))).hidden = !clubs[0];
}

function choice(label: string, note: string, radio: HTMLElement): HTMLElement {
  const text = h("span", {}, label, h("span", { class: "quiet" }, note));
  return h("label", { class: "toggle" }, text, radio);
}

async function newClubForm(): Promise<Child[]> {
  const name = textBox(LONGEST_CLUB_NAME);
  let theme = new URLSearchParams(location.search).get("theme") ?? "";
  // Neither is chosen at first: the choice is for good, and the wrong one shows a class its marks.
  const radio = () => h("input", { type: "radio", name: "private", required: true });
  const [forFamily, forClass] = [radio(), radio()];
  const sources = await decksAndThemes();
  const featured = (language: PuzzleLanguage) => followedBy({ theme: null, language }) ?? "";
  const languages = SHOWS_THEMES ? PUZZLE_LANGUAGES : PUZZLE_LANGUAGES.slice(0, 1);
  if (!sources.some(([id]) => id === theme)) theme = SHOWS_THEMES ? featured(ownLanguage()) : "";

  async function make(): Promise<void> {
    const { id, key } = await create<NewClub>("clubs", {
      name: name.value,
      ...(theme.endsWith("-") ? { language: languageOf(theme) } : { theme: theme || undefined }),
      private: forClass.checked,
    });
    keepClub({ id, name: name.value, theme: theme || null, ownerKey: key });
    // By way of its management link, which holds the key even if storage won't.
    location.assign(local(keyLink(id, key)));
  }
  return [
    creatingNotice(),
    form(
      t.makeTheClub,
      make,
      field(t.clubName, name),
      menu(
        t.puzzles,
        [
          ...languages.map((it): [string, string] => [featured(it), featuredDailies(it)]),
          ...sources,
        ],
        theme,
        (id) => {
          theme = id;
        },
      ),
      h(
        "fieldset",
        { class: "stack choice" },
        h("legend", {}, t.whoIsItFor),
        choice(t.familyOrFriends, t.everyoneSeesTheTable, forFamily),
        choice(t.aClass, t.membersSeeOnlyTheir, forClass),
      ),
    ),
  ];
}

upgradeClubs();
showClubs();
load(byId("new"), newClubForm);
addEventListener("storage", showClubs);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) described.clear();
  showClubs();
});
