// The page at /live: chooses a deck, opens a room on it, and becomes the big screen.
import "../ui/page.css";
import "./stage.css";
import * as t from "#text/live.ts";
import { deckChoices, type Source } from "../store/deck-choices.ts";
import { hostedRooms, type Pass } from "../store/rooms.ts";
import { creatingNotice, whyNotCreated } from "../ui/creating.ts";
import { tiles } from "../ui/deck-picker.ts";
import { byId, type Child, fill, h } from "../ui/dom.ts";
import { load } from "../ui/forms.ts";
import { openRoom } from "./api.ts";
import { runStage } from "./stage.ts";

/** `problem` is why the page is not showing a room. */
function chooseDeck(problem?: unknown): void {
  const decks = h("div", { class: "stack" });
  const resume = ({ code, name }: Pass) =>
    h(
      "a",
      { class: "button", href: `/live?room=${code}` },
      ...t.returnTo(code, h("bdi", {}, name)),
    );
  fill(byId("heading"), h("a", { class: "button", href: "/join" }, t.joinWithACode));
  fill(
    byId("content"),
    h(
      "div",
      { class: "stack" },
      h("h1", {}, t.hostALiveRound),
      h("p", {}, t.putTheQuizOnABig),
      problem ? h("div", { role: "alert" }, whyNotCreated(problem)) : creatingNotice(),
      ...hostedRooms.all().slice(0, 3).map(resume),
      decks,
    ),
  );
  load(decks, async (): Promise<Child[]> => {
    const { home, decks: own, themes } = await deckChoices();
    const group = (title: string, sources: Source[]) =>
      sources[0]
        ? [h("h2", {}, title), tiles(sources, ({ id }) => ({ href: `/live?theme=${id}` }))]
        : [];
    return [
      ...group(t.decks, [own, home ?? []].flat()),
      ...group(t.themes, themes),
      h("a", { class: "button", href: "/decks" }, t.bringYourOwnWords),
    ];
  });
}

async function start(): Promise<void> {
  const query = new URLSearchParams(location.search);
  const [code, theme] = [query.get("room"), query.get("theme")];
  if (!code && !theme) return chooseDeck();
  fill(byId("content"), h("p", { class: "quiet" }, t.openingTheRoom));
  const room = code ? hostedRooms.find(code) : await openRoom(`${theme}`);
  if (!room) throw new Error(t.onlyTheBrowserThatOpened);
  // A reload comes back to this room, and doesn't open another.
  history.replaceState(null, "", `?room=${room.code}`);
  await runStage(room).finally(() => history.replaceState(null, "", location.pathname));
  chooseDeck();
}

start().catch(chooseDeck);
