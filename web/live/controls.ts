// The bar at the foot of the big screen.
import * as t from "#text/live.ts";
import { changeSettings, settings } from "../store/settings.ts";
import { askTwice } from "../ui/ask-twice.ts";
import { openDialog } from "../ui/dialog.ts";
import { button, byId, fill, h, set } from "../ui/dom.ts";
import { closeRoom, deal, downloadResults, type HostView, planOf } from "./api.ts";
import type { Host } from "./host.ts";
import { sceneOf } from "./parts.ts";
import { playersDialog } from "./players.ts";

/** A press this soon after the scene has changed was meant for the one before it. */
const SETTLE_MS = 700;
/** What a presenter's remote sends. */
const NEXT_KEYS = ["ArrowRight", "PageDown", " ", "Enter"];

function nextLabel({ phase, round, rounds }: HostView): string {
  const afterReveal = round < rounds ? t.next : t.results;
  return { lobby: t.start, question: t.revealNow, reveal: afterReveal, over: t.playAgain }[phase];
}

function pill(label: string, isOn: () => boolean | undefined, turn: (on: boolean) => unknown) {
  const element = button(label, () => turn(!isOn()), "pill");
  return { element, refresh: () => set(element, { "aria-pressed": `${!!isOn()}` }) };
}

/** Or the space bar would press the last button clicked, and a remote would change the deck. */
function leaveKeysToTheRound(): void {
  let isPointing = false;
  const release = ({ type, target }: Event) => {
    const control = (target as Element).closest<HTMLElement>(
      type === "click" ? "button" : "select",
    );
    if (isPointing) control?.blur();
  };
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, () => (isPointing = type === "pointerdown"), true);
  // Before a sheet opens, since it gives the focus back when it closes.
  for (const type of ["click", "change"]) addEventListener(type, release, true);
}

export function controls(host: Host) {
  let view: HostView | undefined;
  let isClosing = false;

  function next(): void {
    if (!view || forward.hasAttribute("aria-disabled")) return;
    const seen = view;
    // It waits its turn, so that a change of settings is dealt before the start.
    host.attempt(async () => {
      if (seen.phase !== "over") host.tell({ type: "next", round: seen.round, phase: seen.phase });
      else if (view?.phase === "over") await deal(host.room, planOf(seen));
    });
  }

  function onKey(event: KeyboardEvent): void {
    const isPress = event.key === " " || event.key === "Enter";
    const owner = isPress ? "dialog, select, input, button, a" : "dialog, select";
    const isMine = NEXT_KEYS.includes(event.key) && !(event.target as Element).closest(owner);
    // One press too many must not take the podium down.
    if (isMine && !event.repeat && !event.altKey && view?.phase !== "over") next();
    if (isMine || (isPress && event.repeat && event.target === forward)) event.preventDefault();
  }

  async function close(): Promise<void> {
    isClosing = true;
    isClosing = await host.attempt(() => closeRoom(host.room));
  }

  function openEarlier(): void {
    const save = (game: number) =>
      button(t.downloadGameCSV(game + 1), () =>
        host.attempt(() => downloadResults(host.room, game)),
      );
    const note = h("p", {}, t.theyAreKeptUntil);
    openDialog(t.earlierResults, note, ...(view?.earlier ?? []).map(save));
  }

  const roomSwitch = (label: string, name: "locked" | "auto" | "given_names") =>
    pill(
      label,
      () => view?.settings[name],
      (on) => host.tell({ type: "set", [name]: on }),
    );
  const pills = {
    locked: roomSwitch(t.lockTheRoom, "locked"),
    names: roomSwitch(t.giveOutNames, "given_names"),
    auto: roomSwitch(t.runByItself, "auto"),
    sound: pill(
      t.sound,
      () => !settings().muted,
      (on) => {
        changeSettings({ muted: !on });
        pills.sound.refresh();
      },
    ),
    screen: pill(
      t.fullScreen,
      () => !!document.fullscreenElement,
      (on) => (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()),
    ),
  };
  const players = playersDialog(host);
  const everyone = button("", players.open, "pill");
  const earlier = button(t.earlierResults, openEarlier, "pill");
  const end = askTwice(t.endEarly, t.reallyEnd, () => host.tell({ type: "end" }));
  const erase = askTwice(t.closeTheRoom, t.reallyClose, close);
  const forward = button("", next, "button primary forward");
  for (const quiet of [end, erase]) quiet.className = "pill";
  pills.screen.element.hidden = !document.fullscreenEnabled;
  document.addEventListener("fullscreenchange", pills.screen.refresh);
  addEventListener("keydown", onKey);
  leaveKeysToTheRound();

  return {
    isClosing: () => isClosing,
    update(latest: HostView): void {
      if (!view) {
        const switches = Object.values(pills).map(({ element }) => element);
        fill(
          byId("controls"),
          h("div", { class: "pills" }, everyone, earlier, ...switches, end, erase),
          forward,
        );
      }
      if (view && sceneOf(view) !== sceneOf(latest)) {
        set(forward, { "aria-disabled": "true" });
        setTimeout(() => set(forward, { "aria-disabled": false }), SETTLE_MS);
      }
      view = latest;
      const isPlaying = view.phase === "question" || view.phase === "reveal";
      [end.hidden, erase.hidden] = [!isPlaying, isPlaying];
      earlier.hidden = isPlaying || !view.earlier?.length;
      pills.names.element.hidden = view.phase !== "lobby";
      pills.auto.element.hidden = view.phase === "over";
      for (const { refresh } of Object.values(pills)) refresh();
      fill(everyone, t.playerTotal(view.players));
      fill(forward, nextLabel(view)).classList.toggle("primary", view.phase !== "question");
      players.update(view);
    },
    remove(): void {
      view = undefined;
      fill(byId("controls"));
      removeEventListener("keydown", onKey);
      document.querySelector("dialog")?.close();
    },
  };
}
