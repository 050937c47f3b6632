// The big screen before the start: how to join, who has, and what will be asked.
import * as t from "#text/live.ts";
import { describeDeck } from "../store/known-decks.ts";
import { isDeck } from "../store/puzzle.ts";
import { decksAndThemes } from "../ui/deck-picker.ts";
import { closeDialog, openDialog } from "../ui/dialog.ts";
import { button, fill, h, set } from "../ui/dom.ts";
import { type Choices, load, segments } from "../ui/forms.ts";
import { groupPicker, groupsOfDeck } from "../ui/group-picker.ts";
import { qrCode } from "../ui/qr.ts";
import { copy } from "../ui/share.ts";
import { deal, type HostView, type Plan, planOf } from "./api.ts";
import { type Host, joinAddress, type Scene } from "./host.ts";
import { setNumber } from "./parts.ts";
import { askToRemove } from "./players.ts";

/** Names are at their smallest by then, and each change of size restyles them all. */
const CROWD = 120;

const LENGTHS: Choices<Plan["rounds"]> = [
  [10, t.n10Questions],
  [20, "20"],
  ["all", t.wholeDeck],
];
const TIMES: Choices<Plan["seconds"]> = [
  [10, t.n10S],
  [20, t.n20S],
  [30, t.n30S],
];
const DIRECTIONS: Choices<boolean> = [
  [false, t.clueToWord],
  [true, t.wordToClue],
];

const DECK_DIRECTIONS: Choices<boolean> = [
  [false, t.frontToBack],
  [true, t.backToFront],
];

function invitation(code: string): HTMLElement {
  const link = `${location.origin}/join?code=${code}`;
  const status = h("span", { role: "status" });
  return h(
    "section",
    { class: "card invitation" },
    h(
      "div",
      {},
      h("p", {}, t.goTo),
      h("h1", { class: "address", translate: "no" }, joinAddress),
      h("p", {}, t.andTypeTheCode),
      h("p", { class: "code", translate: "no" }, code),
      h(
        "div",
        { class: "quiet" },
        button(t.copyTheLink, () => copy(link, status), "link"),
        " ",
        status,
      ),
    ),
    qrCode(link),
  );
}

function deckMenu({ theme, look }: HostView, choose: (theme: string) => void): HTMLElement {
  const current = h("option", { value: theme, dir: "auto" }, look.name);
  const select = h(
    "select",
    { "aria-label": t.deck, onchange: () => choose(select.value) },
    current,
  );
  decksAndThemes().then(
    (all) => {
      const others = all.filter(([id]) => id !== theme);
      select.append(...others.map(([value, label]) => h("option", { value, dir: "auto" }, label)));
    },
    // The round can go ahead on the deck that it has.
    () => {},
  );
  return select;
}

function askForGroups({ theme, groups }: Plan, choose: (groups: string[]) => void): void {
  let chosen = groups;
  const use = () => {
    choose(chosen);
    closeDialog(body);
  };
  const body = openDialog(t.whichGroups);
  load(body, async () => {
    const picker = groupPicker(await groupsOfDeck(await describeDeck(theme)), groups, (some) => {
      chosen = some;
    });
    return picker
      ? [picker, button(t.useTheseGroups, use, "button primary")]
      : [t.thisDeckHasNoGroups];
  });
}

/** Each choice is shown at once, and put back if the room won't have it. */
function planner(host: Host) {
  const element = h("div", { class: "plan" });
  let plan: Plan | undefined;
  let latest: HostView | undefined;
  let pending = 0;
  const groupsButton = button("", () => plan && askForGroups(plan, (groups) => change({ groups })));

  async function change(to: Partial<Plan>): Promise<void> {
    const wanted = { ...(plan as Plan), ...to };
    plan = wanted;
    pending++;
    const isDealt = await host.attempt(() => deal(host.room, wanted));
    pending--;
    if (!isDealt && latest) update(latest);
  }

  function update(view: HostView): void {
    latest = view;
    const { length } = view.settings.groups ?? [];
    fill(groupsButton, length ? t.groupsChosen(length) : t.chooseGroups).hidden = !isDeck(
      view.theme,
    );
    if (pending || JSON.stringify(plan) === JSON.stringify(planOf(view))) return;
    plan = planOf(view);
    fill(
      element,
      deckMenu(view, (theme) => change({ theme, groups: [] })),
      groupsButton,
      segments(t.questions, LENGTHS, plan.rounds, (rounds) => change({ rounds })),
      segments(t.seconds, TIMES, plan.seconds, (seconds) => change({ seconds })),
      segments(
        t.direction,
        isDeck(view.theme) ? DECK_DIRECTIONS : DIRECTIONS,
        plan.reverse,
        (reverse) => change({ reverse }),
      ),
    );
  }

  return { element, update };
}

export function lobby(first: HostView, host: Host): Scene {
  const [title, names] = [h("h2", { role: "status" }), h("div", { class: "names" })];
  const tags = new Map<string, HTMLElement>();
  const plan = planner(host);
  return {
    content: [
      invitation(host.room.code),
      h("section", { class: "crowd" }, title, names),
      plan.element,
    ],
    update(view) {
      const present = new Set(view.standings.map(({ name }) => name));
      for (const [name, tag] of tags) if (!present.has(name) && tags.delete(name)) tag.remove();
      for (const name of present) {
        if (tags.has(name)) continue;
        const tag = button(
          h("bdi", {}, name),
          () => askToRemove(host, name),
          view === first ? "" : "arrived",
        );
        tags.set(name, set(tag, { title: t.remove }));
        // Newest first, so that each player sees their own name arrive.
        names.prepend(tag);
      }
      const crowd = view.players ? t.playerCount(view.players) : t.waitingForPlayers;
      fill(title, view.settings.locked ? [crowd, t.locked].join(" · ") : crowd);
      setNumber(names, "players", Math.min(view.players, CROWD));
      plan.update(view);
    },
  };
}
