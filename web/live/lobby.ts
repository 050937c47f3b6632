// The big screen before the start: how to join, who has, and what will be asked.
import { qrCode } from "../decks/qr.ts";
import { button, fill, h, set } from "../lib/dom.ts";
import { type Choices, segments } from "../lib/forms.ts";
import { count } from "../lib/numbers.ts";
import { copy } from "../lib/share.ts";
import { deal, type HostView, type Plan, planOf } from "./api.ts";
import { deckChoices } from "./decks.ts";
import { type Host, joinAddress, type Scene } from "./host.ts";
import { setNumber } from "./parts.ts";
import { askToRemove } from "./players.ts";

const LENGTHS: Choices<Plan["rounds"]> = [
  [10, "10 questions"],
  [20, "20"],
  ["all", "Whole deck"],
];
const TIMES: Choices<Plan["seconds"]> = [
  [10, "10 s"],
  [20, "20 s"],
  [30, "30 s"],
];
const DIRECTIONS: Choices<boolean> = [
  [false, "Usual way"],
  [true, "Reversed"],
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
      h("p", {}, "Go to"),
      h("h1", { class: "address" }, joinAddress),
      h("p", {}, "and type the code"),
      h("p", { class: "code" }, code),
      h(
        "div",
        { class: "quiet" },
        button("Copy the link", () => copy(link, status), "link"),
        " ",
        status,
      ),
    ),
    qrCode(link),
  );
}

function deckMenu({ theme, look }: HostView, choose: (theme: string) => void): HTMLElement {
  const current = h("option", { value: theme }, look.name);
  const select = h(
    "select",
    { "aria-label": "Deck", onchange: () => choose(select.value) },
    current,
  );
  deckChoices().then(
    (groups) => {
      for (const [label, decks] of Object.entries(groups)) {
        const others = decks.filter(([id]) => id !== theme);
        const options = others.map(([value, { name }]) => h("option", { value }, name));
        if (options.length > 0) select.append(h("optgroup", { label }, ...options));
      }
    },
    // The round can go ahead on the deck that it has.
    () => {},
  );
  return select;
}

/** Each choice is shown at once, and put back if the room won't have it. */
function planner(host: Host) {
  const element = h("div", { class: "plan" });
  let plan: Plan | undefined;
  let latest: HostView | undefined;
  let pending = 0;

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
    if (pending || JSON.stringify(plan) === JSON.stringify(planOf(view))) return;
    plan = planOf(view);
    fill(
      element,
      deckMenu(view, (theme) => change({ theme })),
      segments("Questions", LENGTHS, plan.rounds, (rounds) => change({ rounds })),
      segments("Seconds", TIMES, plan.seconds, (seconds) => change({ seconds })),
      segments("Direction", DIRECTIONS, plan.reverse, (reverse) => change({ reverse })),
    );
  }

  return { element, update };
}

export function lobby(_: HostView, host: Host): Scene {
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
        const tag = button(h("bdi", {}, name), () => askToRemove(host, name), "");
        tags.set(name, set(tag, { title: "Remove" }));
        // Newest first, so that each player sees their own name arrive.
        names.prepend(tag);
      }
      const crowd = view.players ? count(view.players, "player") : "Waiting for players…";
      fill(title, view.settings.locked ? `${crowd} · locked` : crowd);
      setNumber(names, "players", view.players);
      plan.update(view);
    },
  };
}
