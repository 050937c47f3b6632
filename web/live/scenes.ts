// The big screen in play, and at the end.
import * as t from "#text/live.ts";
import type { RoomMiss, RoomStanding, RoomTally } from "../api/types.ts";
import { button, fill, h, times } from "../ui/dom.ts";
import { downloadResults, type HostView } from "./api.ts";
import { clock } from "./clock.ts";
import type { Host, Scene } from "./host.ts";
import { isOnPodium, optionFace, promptLine, setNumber, standingLine } from "./parts.ts";
import { sound } from "./sounds.ts";

const TICKING_SECONDS = 5;
const CONFETTI = 50;

export function question(view: HostView): Scene {
  const timer = clock((left) => left > 0 && left <= TICKING_SECONDS && sound("tick"));
  const [progress, note] = [h("p", { class: "progress" }), h("p", { class: "warning" })];
  const options = (view.question?.options ?? []).map((text) =>
    h("li", { class: "option" }, ...optionFace(text)),
  );
  const tally = ({ answered, present }: RoomTally) =>
    fill(progress, ...t.ofAnswered(h("b", {}, `${answered}`), Math.max(answered, present)));
  return {
    content: [
      h("section", { class: "card asking" }, timer.element, promptLine(view), progress),
      fill(note, t.theConnectionBrokeSoTheClock),
      h("ul", { class: "options" }, ...options),
    ],
    update(view) {
      note.hidden = !view.again;
      timer.follow(view);
      tally(view.tally);
    },
    tally,
  };
}

/** Draws `part` of a view again only when that has changed, so that its motion plays once. */
function following<Part>(part: (view: HostView) => Part, draw: (part: Part) => void) {
  let shown = "";
  return (view: HostView) => {
    if (shown !== JSON.stringify(part(view))) draw(part(view));
    shown = JSON.stringify(part(view));
  };
}

export function reveal(view: HostView): Scene {
  const { answer, votes = [] } = view;
  const voters = votes.reduce((sum, votes) => sum + votes, 0);
  const options = (view.question?.options ?? []).map((text, option) =>
    h(
      "li",
      { class: option === answer ? "option" : "option passed" },
      ...optionFace(text),
      option === answer && h("span", { role: "img", "aria-label": t.rightAnswer }, "✓"),
      setNumber(h("span", { class: "bar" }), "share", (votes[option] ?? 0) / (voters || 1)),
      h(
        "span",
        { class: "votes" },
        h("span", { "aria-hidden": "true" }, `${votes[option]}`),
        h("span", { class: "spoken" }, t.choseIt(votes[option] ?? 0)),
      ),
    ),
  );
  const [leaders, countdown] = [h("ol", { class: "standings" }), h("div", { class: "countdown" })];
  const drawLeaders = following(
    ({ leaders = [] }) => leaders,
    (all) => fill(leaders, ...all.map((one, n) => setNumber(standingLine(one), "order", n))),
  );
  return {
    content: [
      h(
        "section",
        { class: "outcome" },
        promptLine(view),
        h("ul", { class: "options" }, ...options),
      ),
      h("section", { class: "card leaders" }, h("h2", {}, t.leaders), leaders, countdown),
    ],
    update(view) {
      drawLeaders(view);
      const timer = view.ms_left === undefined ? undefined : clock();
      fill(countdown, timer && t.movingOnIn, timer?.element);
      timer?.follow(view);
    },
  };
}

/** Everyone who is tied for a place shares its step. */
function step({ score, place }: RoomStanding, order: number, names: string[]): HTMLElement {
  // One name is set small enough to take two lines, with no word broken, and many take a few.
  const all = names.join(", ");
  const longest = Math.max(...all.split(" ").map(({ length }) => length));
  const letters = Math.max(all.length / (1 + names.length ** 0.7), longest);
  const listed = names.flatMap((name, at) => [at > 0 && ", ", h("bdi", {}, name)]);
  const element = h(
    "li",
    { "data-place": place },
    setNumber(h("b", {}, ...listed), "letters", letters),
    h("span", {}, t.pointCount(score)),
    h("div", {}, `${place}`),
  );
  return setNumber(element, "order", order);
}

function missedCard({ prompt, answer, count: misses = 0 }: RoomMiss): HTMLElement {
  return h(
    "li",
    {},
    h("span", { class: "misses" }, t.missedBy(misses)),
    h("b", { dir: "auto" }, answer),
    h("p", { dir: "auto" }, prompt),
  );
}

/** It waits above the screen, so nobody who asks for less motion sees it. */
function confetti(): HTMLElement {
  const piece = (order: number) =>
    setNumber(setNumber(h("i"), "order", order), "chance", Math.random());
  return h("div", { class: "confetti" }, ...times(CONFETTI, piece));
}

export function over({ leaders, game }: HostView, host: Host): Scene {
  const podium = h("ol", { class: "podium", "aria-label": t.podium });
  const [runnersUp, cards] = [h("ol", { class: "standings" }), h("ol", { class: "most-missed" })];
  const drawLeaders = following(
    ({ leaders = [], standings }) =>
      standings.filter((it, at) => at < leaders.length || isOnPodium(it)),
    (all) => {
      const winners = all.filter(isOnPodium);
      const firsts = winners.filter(({ place }, at) => place !== winners[at - 1]?.place);
      const tiedWith = ({ place }: RoomStanding) =>
        winners.filter((it) => it.place === place).map(({ name }) => name);
      fill(podium, ...firsts.map((first, order) => step(first, order, tiedWith(first))));
      fill(runnersUp, ...all.slice(winners.length).map(standingLine));
    },
  );
  const save = () => host.attempt(() => downloadResults(host.room, game));
  return {
    content: [
      !!leaders?.[0]?.score && confetti(),
      h("section", { class: "winners" }, h("h1", {}, t.wellPlayed), podium, runnersUp),
      h(
        "section",
        { class: "card review" },
        h("h2", {}, t.mostMissed),
        cards,
        button(t.downloadTheResultsCSV, save),
      ),
    ],
    update(view) {
      const { missed = [] } = view;
      drawLeaders(view);
      fill(
        cards,
        ...missed.map(missedCard),
        missed.length === 0 && h("li", {}, t.nobodyMissedACard),
      );
    },
  };
}
