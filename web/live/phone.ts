// What a player's phone shows in each phase.
import * as t from "#text/live.ts";
import type { RoomPhase } from "../api/types.ts";
import { QUESTION_GAME } from "../games/registry.ts";
import { isDeck, nextFreePlay } from "../store/puzzle.ts";
import { button, type Child, fill, h, set } from "../ui/dom.ts";
import { flashCards } from "../ui/flash-cards.ts";
import { clock } from "./clock.ts";
import type { View } from "./connection.ts";
import { isOnPodium, optionFace, promptLine, standingLine } from "./parts.ts";

export type PlayerView = View & Required<Pick<View, "you">>;

export interface Scene {
  content: Child[];
  /** Without one, each view is drawn afresh. `choice` is what the player has tapped. */
  update?(view: PlayerView, choice: number | undefined): void;
}

/** `hasTapped` is whether an option was tapped in this round, heard by the room or not. */
type Draw = (view: PlayerView, answer: (option: number) => void, hasTapped: boolean) => Scene;

/** Options longer than this together are set smaller, so that fewer need scrolling to. */
const WORDY_CHARACTERS = 160;
const MEDALS = ["🥇", "🥈", "🥉"];
const SCENES: Record<RoomPhase, Draw> = { lobby, question, reveal, over };

export const phoneScene: Draw = (view, ...rest) => SCENES[view.phase](view, ...rest);

function banner(emblem: string, title: string, ...lines: Child[]): HTMLElement {
  return h(
    "div",
    { class: "cover", tabindex: -1 },
    h("span", { class: "emblem", "aria-hidden": "true" }, emblem),
    h("h1", {}, title),
    ...lines.map((line) => line && h("p", {}, line)),
  );
}

function sizeOf(options: string[] = []): string {
  return options.join("").length > WORDY_CHARACTERS ? "wordy" : "";
}

function lobby({ look, you, rounds, seconds }: PlayerView): Scene {
  return {
    content: [
      banner(look.emoji, t.youreIn, h("bdi", { class: "nametag" }, you.name)),
      h(
        "section",
        { class: "card stack" },
        h("h2", { dir: "auto" }, look.name),
        h("p", {}, t.questionsWithSecondsForEach(rounds, seconds)),
        h("p", {}, t.aRightAnswerScores),
      ),
      h("p", { class: "note" }, t.waitingForTheHost),
    ],
  };
}

function question(view: PlayerView, answer: (option: number) => void): Scene {
  const options = view.question?.options ?? [];
  const [timer, note] = [clock(), h("p", { class: "note", role: "status" })];
  const buttons = options.map((text, option) =>
    fill(
      button("", () => answer(option), "option"),
      ...optionFace(text),
    ),
  );
  return {
    content: [
      h(
        "section",
        { class: "card asking" },
        h("div", {}, h("span", {}, t.questionOf(view.round, view.rounds)), timer.element),
        set(promptLine(view), { tabindex: -1 }),
      ),
      h("div", { class: `options ${sizeOf(options)}` }, ...buttons),
      note,
    ],
    update(view, choice) {
      const chosen = view.you.option ?? choice;
      timer.follow(view);
      if (chosen === undefined) {
        fill(note, view.again && t.theConnectionBrokeSo);
        return;
      }
      for (const [option, control] of buttons.entries()) {
        set(control, { "aria-disabled": "true", "aria-pressed": `${option === chosen}` });
        control.classList.toggle("passed", option !== chosen);
      }
      fill(note, view.you.option === undefined ? t.sending : t.yourAnswerIsIn);
    },
  };
}

/** Until then, everyone would be first. */
function hasAnyoneScored(leaders: PlayerView["leaders"] = []): boolean {
  return leaders.some(({ score }) => score > 0);
}

function reveal(
  { you, question, answer, players, votes, leaders }: PlayerView,
  _: unknown,
  hasTapped: boolean,
): Scene {
  const isRight = you.option === answer;
  const [emblem, title] = isRight
    ? ["✓", t.rightPoints(you.points ?? 0)]
    : you.option !== undefined
      ? ["✕", t.notThisTime]
      : you.points === undefined
        ? ["👋", t.youreInForTheNext]
        : ["⏰", hasTapped ? t.yourAnswerDidntArrive : t.noAnswerInTime];
  const place = hasAnyoneScored(leaders)
    ? t.ofWithPoints(you.place, players, you.score)
    : t.pointCount(you.score);
  const option = (text: string, option: number) =>
    h(
      "li",
      {
        class: option === answer ? "option" : "option passed",
        "data-yours": option === you.option,
      },
      ...optionFace(text),
      h(
        "small",
        {},
        option === answer ? t.answer : option === you.option && t.yours,
        h("span", {}, t.voteCount(votes?.[option] ?? 0)),
      ),
    );
  return {
    content: [
      set(banner(emblem, title, place), { class: `cover verdict ${isRight ? "right" : ""}` }),
      h("h2", { class: "prompt", dir: "auto" }, question?.prompt),
      h(
        "ul",
        { class: `options revealed ${sizeOf(question?.options)}` },
        ...(question?.options ?? []).map(option),
      ),
    ],
    update() {},
  };
}

function over({ you, players, leaders = [], theme }: PlayerView): Scene {
  const missed = you.missed ?? [];
  const emblem = (you.score > 0 && MEDALS[you.place - 1]) || "🏁";
  const practice = isDeck(theme)
    ? `/deck?id=${theme}`
    : nextFreePlay({ game: QUESTION_GAME, theme });
  const isPerfect = missed.length === 0 && you.score > 0;
  return {
    content: [
      banner(
        emblem,
        hasAnyoneScored(leaders) ? t.placeOfPlayers(you.place, players) : t.nobodyScored,
        isPerfect ? t.pointsAndNotACard(you.score) : t.pointCount(you.score),
      ),
      h(
        "ol",
        { class: "standings", "aria-label": t.leaders },
        ...leaders.filter((it, at) => at < 3 || isOnPodium(it)).map(standingLine),
      ),
      missed.length > 0 && set(flashCards(missed), { class: "card stack" }),
      h("a", { class: "button", href: practice }, t.practiceTheseCards),
      h("p", { class: "note", id: "next-game" }, t.ifTheHostPlays),
    ],
    update() {},
  };
}
