// The big screen: keeps its heading, scene and controls in step with the room.
import * as t from "#text/live.ts";
import { messageOf } from "../api/client.ts";
import type { NewRoom } from "../api/types.ts";
import { hostedRooms } from "../store/rooms.ts";
import { byId, fill, h } from "../ui/dom.ts";
import { wakeSound } from "../ui/sound.ts";
import type { HostView } from "./api.ts";
import { commands } from "./commands.ts";
import { Connection } from "./connection.ts";
import { controls } from "./controls.ts";
import { type Host, joinAddress, type Scene } from "./host.ts";
import { lobby } from "./lobby.ts";
import { sceneOf, setNumber, stayAwake, wear } from "./parts.ts";
import { over, question, reveal } from "./scenes.ts";
import { sound } from "./sounds.ts";

const SCENES = { lobby, question, reveal, over };
/** Long cards and a crowd of names are shrunk by these steps until the screen holds them. */
const SCALES = [1, 0.88, 0.77, 0.68, 0.6, 0.53, 0.46, 0.4, 0.35];
const ERROR_MS = 6000;

const root = document.documentElement;

function heading({ look, phase, round, rounds, settings }: HostView, code: string): HTMLElement[] {
  const isPlaying = phase === "question" || phase === "reveal";
  return [
    h("b", { class: "title" }, `${look.emoji} `, h("bdi", {}, look.name)),
    isPlaying && h("span", { class: "round" }, t.questionOf(round, rounds)),
    phase !== "lobby" &&
      !settings.locked &&
      h(
        "span",
        { class: "late", translate: "no" },
        `${joinAddress} `,
        h("b", { class: "code" }, code),
      ),
  ].filter((part) => part !== false);
}

function fitToScreen(): void {
  const boxes = [root, ...document.querySelectorAll(".names")];
  // A phone that hosts can scroll.
  for (const scale of innerWidth > innerHeight ? SCALES : [1]) {
    setNumber(root, "fit", scale);
    if (boxes.every((box) => box.scrollHeight <= box.clientHeight)) return;
  }
}

/** Settles when the room is gone: it rejects, unless the host closed it here. */
export function runStage(room: NewRoom): Promise<void> {
  let view: HostView | undefined;
  let scene: Scene | undefined;
  let requests = Promise.resolve(true);
  let finish: (error?: Error) => void;

  function showError(message: string): void {
    const line = h("p", { class: "error", role: "alert" }, message);
    byId("controls").prepend(line);
    setTimeout(() => line.remove(), ERROR_MS);
  }

  const outbox = commands((message) => connection.send(message));
  const host: Host = {
    room,
    tell: outbox.tell,
    attempt(request) {
      requests = requests.then(request).then(
        () => true,
        (error) => {
          showError(messageOf(error));
          return false;
        },
      );
      return requests;
    },
  };
  const bar = controls(host);

  function show(next: HostView): void {
    const isNew = !view || sceneOf(view) !== sceneOf(next);
    if (isNew) {
      scene = SCENES[next.phase](next, host);
      fill(byId("content"), ...scene.content).className = next.phase;
    }
    if (view && isNew) sound(next.phase);
    else if (view && next.players > view.players && next.phase === "lobby") sound("join");
    if (isNew || next.look.name !== view?.look.name)
      hostedRooms.keep({ ...room, name: next.look.name });
    view = next;
    root.classList.add("stage");
    wear(view.look);
    fill(byId("heading"), ...heading(view, room.code));
    scene?.update?.(view);
    bar.update(view);
    fitToScreen();
  }

  const connection = new Connection(room.code, {
    hello() {
      outbox.restart();
      return { type: "host", key: room.key };
    },
    trouble(message) {
      fill(byId("trouble"), message);
      byId("controls").classList.toggle("cut-off", !!message);
    },
    hear(news) {
      outbox.hear(news);
      if (news.type === "view") show(news as HostView);
      if (news.type === "tally") scene?.tally?.(news.tally);
      if (news.type === "problem" && ["unknown_room", "wrong_key"].includes(news.code))
        finish(bar.isClosing() ? undefined : new Error(news.detail));
    },
  });

  stayAwake();
  for (const type of ["click", "keydown"]) addEventListener(type, wakeSound);
  addEventListener("resize", fitToScreen);
  return new Promise((resolve, reject) => {
    finish = (error) => {
      connection.stop();
      bar.remove();
      hostedRooms.forget(room.code);
      root.classList.remove("stage");
      fill(byId("trouble"));
      byId("content").className = "";
      if (error) reject(error);
      else resolve();
    };
  });
}
