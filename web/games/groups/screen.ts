import "./groups.css";
import * as t from "#text/groups.ts";
import { MISTAKES } from "../../api/limits.ts";
import type { GroupsView } from "../../api/types.ts";
import { announce, notify } from "../../shell/notices.ts";
import type { Play } from "../../shell/play.ts";
import type { Ending, Game, Screen } from "../../shell/screen.ts";
import type { Move, Saved } from "../../store/saved-games.ts";
import { button, fill, h, isStill, set, times } from "../../ui/dom.ts";
import { emsOf, GROUP_SIZE, groupCard, isWordy, sliding, wordsOf } from "./drawing.ts";

type Board = Saved<GroupsView>;
/** The places of the tiles that are chosen, and of them all as they are shown. */
type Draft = [chosen: number[], order: number[]];

const PLACES = times(GROUP_SIZE * GROUP_SIZE, (place) => place);
/** For each group that is shown at the end, as timed in groups.css. */
const GROUP_MS = 450;

function groupsScreen(play: Play<Board>): Screen<Board> {
  const tiles = PLACES.map((place) =>
    set(
      button("", () => toggle(place), "word-tile"),
      { dir: "auto", disabled: true },
    ),
  );
  const grid = h(
    "div",
    {
      class: "word-tiles",
      role: "group",
      "aria-label": t.words,
      translate: "no",
      onkeydown: steer,
    },
    ...tiles,
  );
  const found = h("ol", { class: "found" });
  const dots = h(
    "span",
    { class: "dots", role: "img", "aria-label": MISTAKES },
    ...times(MISTAKES, () => h("i")),
  );
  const [clear, submit] = [
    button(t.clear, () => save([])),
    button(t.submit, send, "button primary"),
  ];
  const actions = h(
    "div",
    { class: "actions" },
    button(t.shuffle, shuffle, "button repeats"),
    clear,
    submit,
  );
  const lives = h("p", { class: "mistakes" }, t.mistakesLeft, dots);
  const element = h(
    "div",
    { class: "game groups" },
    h("p", { class: "prompt-line" }, t.findFourGroups),
    found,
    grid,
    lives,
    actions,
  );
  let view: GroupsView | undefined;
  let [chosen, order]: Draft = [[], PLACES];

  const isOpen = (place: number) =>
    !view?.groups && !view?.found.some((group) => group.tiles.includes(place));
  const asMove = (places: number[]) => [...places].sort((a, b) => a - b).join();
  const showing = () => order.filter(isOpen).map((place) => tiles[place] as HTMLButtonElement);

  function load(): void {
    try {
      const [picked, shuffled]: Draft = JSON.parse(play.draft);
      [chosen, order] = [
        picked.filter(isOpen),
        asMove(shuffled) === asMove(PLACES) ? shuffled : PLACES,
      ];
    } catch {
      [chosen, order] = [[], PLACES];
    }
  }

  function save(picked: number[], shuffled = order): void {
    if (view?.status !== "playing") return;
    play.draft = JSON.stringify([picked, shuffled] satisfies Draft);
    drawUnsent();
  }

  function toggle(place: number): void {
    if (chosen.includes(place)) save(chosen.filter((other) => other !== place));
    else if (chosen.length < GROUP_SIZE) save([...chosen, place]);
  }

  function shuffle(): void {
    const keys = order.map(Math.random);
    save(
      chosen,
      [...order].sort((a, b) => (keys[a] ?? 0) - (keys[b] ?? 0)),
    );
  }

  function send(): void {
    const move = asMove(chosen);
    if (view?.status !== "playing") return;
    if (chosen.length < GROUP_SIZE) notify(t.chooseFour);
    else if (play.pending.some((other) => other.move === move)) play.retry();
    else if (view.tries.some((tried) => asMove(tried) === move)) notify(t.alreadyTried);
    else play.move(move);
  }

  function steer(event: KeyboardEvent): void {
    const [all, { key }] = [showing(), event];
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[key];
    if (step) all[all.indexOf(event.target as HTMLButtonElement) + step]?.focus();
    else if (key === "Enter" && chosen.length === GROUP_SIZE) send();
    else return;
    event.preventDefault();
  }

  /** The tile that last had the focus, which typing takes away. */
  let current: HTMLButtonElement | undefined;
  grid.addEventListener("focusin", ({ target }) => {
    current = target as HTMLButtonElement;
  });

  function press(key: string): void {
    const all = showing();
    const from = current ? all.indexOf(current) + 1 : 0;
    if (key === "Enter") send();
    if (key === "Backspace") save(chosen.slice(0, -1));
    const next = [...all.slice(from), ...all].find((tile) =>
      tile.textContent.startsWith(key.toLowerCase()),
    );
    (next ?? current)?.focus();
  }

  /** Keeps the keyboard's place, even when its tile has gone. */
  function arrange(): void {
    const all = showing();
    if (
      all.length === grid.children.length &&
      all.every((tile, place) => tile === grid.children[place])
    )
      return;
    const focused = grid.contains(document.activeElement) && current;
    fill(grid, ...all);
    if (focused) (focused.isConnected ? focused : all[0])?.focus({ preventScroll: true });
  }

  function drawUnsent(): void {
    load();
    const waiting = play.pending.flatMap(({ move }) => move.split(",").map(Number));
    tiles.forEach((tile, place) => {
      set(tile, {
        "aria-pressed": `${chosen.includes(place)}`,
        "data-mark": waiting.includes(place) && "waiting",
      });
      tile.style.setProperty("--place", `${waiting.indexOf(place) % GROUP_SIZE}`);
    });
    if (showing().some((tile, place) => tile !== grid.children[place])) sliding(tiles, arrange);
    // Not `disabled`, which would drop the keyboard's focus.
    set(clear, { "aria-disabled": `${chosen.length === 0}` });
    set(submit, { "aria-disabled": `${chosen.length < GROUP_SIZE}` });
  }

  function tell({ last, found, tiles: words, left, tries }: GroupsView): void {
    const group = found.at(-1);
    if (last?.correct && group) announce(t.found(group.name, wordsOf(group, words)));
    if (!last || last.correct) return;
    notify(last.one_away ? t.oneAway : t.notAGroup);
    announce(t.mistakesLeftCount(left));
    if (isStill()) return;
    for (const place of tries.at(-1) ?? [])
      tiles[place]?.animate({ translate: ["0", "-6px", "6px", "-4px", "0"] }, 350);
  }

  function draw(saved: Board, move?: Move): number {
    view = saved.view;
    const { tiles: words, left, language } = view;
    tiles.forEach((tile, place) => {
      set(fill(tile, words[place]), { disabled: false }).style.setProperty(
        "--ems",
        `${emsOf(words[place] ?? "")}`,
      );
    });
    set(grid, { lang: language }).classList.toggle("wordy", isWordy(words));
    const missed = (view.groups ?? []).filter(
      ({ level }) => !view?.found.some((it) => it.level === level),
    );
    const cards = [...view.found, ...missed].map((group) =>
      groupCard(group, words, !missed.includes(group)),
    );
    const fresh = cards.slice(found.children.length);
    for (const [turn, card] of fresh.entries())
      if (move) set(card, { "data-new": true }).style.setProperty("--place", `${turn}`);
    load();
    sliding(tiles, () => {
      found.append(...fresh);
      arrange();
    });
    for (const [place, dot] of [...dots.children].entries())
      dot.classList.toggle("spent", place >= left);
    set(dots, { "aria-label": left });
    actions.hidden = lives.hidden = view.status !== "playing";
    if (move) tell(view);
    return move && !isStill() ? GROUP_MS * (fresh.length + 1) : 0;
  }

  return { element, draw, drawUnsent, press, ending, whileStalled: () => !!view && t.triesAreKept };
}

function ending({ view }: Board): Ending {
  const [happy, mistakes] = [view.status === "won", MISTAKES - view.left];
  const score = happy ? t.mistakeCount(mistakes) : t.groupsFound(view.found.length, GROUP_SIZE);
  return {
    banner: !happy ? t.nextTime : mistakes ? t.solved : t.perfect,
    happy,
    reveal: [
      h("p", { class: "answer" }, score),
      view.share_grid && h("p", { class: "tries", "aria-hidden": "true" }, view.share_grid),
    ],
    again: t.newBoard,
  };
}

export const game: Game<Board> = { screen: groupsScreen };
