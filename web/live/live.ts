// The page at /live: chooses a deck, opens a room on it, and becomes the big screen.
import "../styles/page.css";
import "../panels/themes.css";
import "./stage.css";
import type { Look } from "../api/types.ts";
import { creatingNotice, whyNotCreated } from "../host/creating.ts";
import { byId, type Child, fill, h } from "../lib/dom.ts";
import { load } from "../lib/forms.ts";
import { openPage } from "../shell/page.ts";
import { hostedRooms, type Pass } from "../store/rooms.ts";
import { openRoom } from "./api.ts";
import { deckChoices } from "./decks.ts";
import { setNumber } from "./parts.ts";
import { runStage } from "./stage.ts";

function tile([id, { name, emoji, hue }]: [string, Look]): HTMLElement {
  const link = h(
    "a",
    { href: `/live?theme=${id}` },
    h("span", { class: "emblem", "aria-hidden": "true" }, emoji),
    h("b", { dir: "auto" }, name),
  );
  return setNumber(link, "hue", hue);
}

/** `problem` is why the page is not showing a room. */
function chooseDeck(problem?: unknown): void {
  const decks = h("div", { class: "stack" });
  const resume = ({ code, name }: Pass) =>
    h(
      "a",
      { class: "button", href: `/live?room=${code}` },
      `Return to ${code} · `,
      h("bdi", {}, name),
    );
  fill(byId("heading"), h("a", { class: "button primary", href: "/join" }, "Join with a code"));
  fill(
    byId("content"),
    h(
      "div",
      { class: "stack" },
      h("h1", {}, "Host a live round"),
      h(
        "p",
        {},
        "Put the quiz on a big screen, and everyone answers on their phone. Nobody needs an account.",
      ),
      problem ? h("div", { role: "alert" }, whyNotCreated(problem)) : creatingNotice(),
      ...hostedRooms.all().slice(0, 3).map(resume),
      decks,
    ),
  );
  load(decks, async (): Promise<Child[]> => {
    const groups = Object.entries(await deckChoices()).filter(([, list]) => list.length > 0);
    return [
      ...groups.flatMap(([title, list]) => [
        h("h2", {}, title),
        h("div", { class: "themes" }, ...list.map(tile)),
      ]),
      h("a", { class: "button", href: "/decks" }, "Bring your own words"),
    ];
  });
}

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const [code, theme] = [query.get("room"), query.get("theme")];
  if (!code && !theme) return chooseDeck();
  fill(byId("content"), h("p", { class: "quiet" }, "Opening the room…"));
  const room = code ? hostedRooms.find(code) : await openRoom(`${theme}`);
  if (!room) throw new Error("Only the browser that opened that room can host it.");
  // A reload comes back to this room, and doesn't open another.
  history.replaceState(null, "", `?room=${room.code}`);
  await runStage(room).finally(() => history.replaceState(null, "", location.pathname));
  chooseDeck();
}

openPage({ staysOnSwitch: true });
start().catch(chooseDeck);
