// A player's place in a round: keeps their phone in step with the room.

import * as t from "#text/live.ts";
import { Failure } from "../api/client.ts";
import { randomHex } from "../api/hex.ts";
import { noteLiveMisses } from "../store/live-misses.ts";
import { isDeck } from "../store/puzzle.ts";
import { seats } from "../store/rooms.ts";
import { button, byId, fill, h } from "../ui/dom.ts";
import { openPlayers } from "../ui/players.ts";
import { Connection } from "./connection.ts";
import { sceneOf, stayAwake, wear } from "./parts.ts";
import { type PlayerView, phoneScene, type Scene } from "./phone.ts";

/** The room's reasons that no retry will change. */
const FINAL = ["no_seat", "unknown_room"];

/** Takes over the page, or rejects with why not. A newcomer gives a `name`. */
export function takeSeat(code: string, name?: string): Promise<void> {
  // Another tab may have joined since this one asked for a name.
  const pass = seats.find(code) ?? { code, key: randomHex(16) };
  let view: PlayerView | undefined;
  let scene: Scene | undefined;
  /** Tapped, and perhaps not yet heard by the room. */
  let choice: number | undefined;
  let isNewSocket = true;
  const notYou = button(t.notYou, openPlayers, "link");

  function answer(option: number): void {
    if (view?.phase !== "question" || (view.you.option ?? choice) !== undefined) return;
    choice = option;
    sendChoice(view);
    scene?.update?.(view, choice);
  }

  function sendChoice({ round, you }: PlayerView): void {
    if (choice !== undefined && you.option === undefined)
      connection.send({ type: "answer", round, option: choice });
  }

  function show(next: PlayerView): void {
    const isNew = !view || sceneOf(view) !== sceneOf(next);
    if (!view) {
      stayAwake();
      seats.keep({ ...pass, name: next.you.name });
    }
    if (isNew || !scene?.update) {
      const hasTapped = choice !== undefined && view?.round === next.round;
      choice = undefined;
      scene = phoneScene(next, answer, hasTapped);
      fill(byId("content"), ...scene.content);
      byId("content").querySelector<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    view = next;
    scene.update?.(view, choice);
    if (isNewSocket) sendChoice(view);
    isNewSocket = false;
    wear(view.look);
    fill(byId("me"), h("bdi", {}, view.you.name), h("b", {}, `${view.you.score}`), notYou);
    if (view.you.missed && isDeck(view.theme))
      noteLiveMisses(view.theme, `${code} ${view.game}`, view.you.missed);
  }

  function leave(why: string): void {
    // The results are still worth reading.
    if (view?.phase === "over") return void fill(byId("next-game"), why);
    fill(byId("me"));
    const again = h("a", { class: "button primary", href: "/join" }, t.joinARound);
    fill(byId("content"), h("div", { class: "cover" }, h("h1", { role: "alert" }, why)), again);
  }

  let settle: (failure?: Failure) => void;
  // Kept before the room hears of it, so that a reload at any moment finds the seat.
  seats.keep(pass);
  const connection = new Connection(code, {
    hello() {
      isNewSocket = true;
      return { type: "join", seat: pass.key, name: view ? undefined : name };
    },
    trouble: (message) => fill(byId("trouble"), message),
    hear(news) {
      if (news.type === "view") {
        show(news as PlayerView);
        settle();
      } else if (news.type === "problem" && (!view || FINAL.includes(news.code))) {
        connection.stop();
        fill(byId("trouble"));
        if (FINAL.includes(news.code)) seats.forget(code);
        if (view) leave(news.detail);
        settle(new Failure(news.detail, news.code));
      }
    },
  });
  addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const isOffered = view?.question?.options[Number(key) - 1] !== undefined;
    if (isOffered && !document.querySelector("dialog") && !ctrlKey && !metaKey && !altKey)
      answer(Number(key) - 1);
  });
  return new Promise((resolve, reject) => {
    settle = (failure) => (failure ? reject(failure) : resolve());
  });
}
