import "./crossword.css";
import type { CrosswordView } from "../api/types.ts";
import { button, byId, fill, h, set } from "../lib/dom.ts";
import type { Play } from "../play/play.ts";
import { announce } from "../shell/notices.ts";
import type { Ending, Screen } from "../shell/screen.ts";
import { runShell } from "../shell/shell.ts";
import type { Move, Saved } from "../store/saved-games.ts";
import { minutesAndSeconds, Stopwatch } from "./crossword-clock.ts";
import { sendBriefly } from "./crossword-moves.ts";
import { EMPTY, type Entry, Pen } from "./crossword-pen.ts";
import { nameOf, type Sheet, sheet } from "./crossword-sheet.ts";
import { keyboard } from "./spelling.ts";

type Board = Saved<CrosswordView>;

/** The letters written, the word last sent for each entry, and the time not yet sent. */
type Draft = [written: string[], tried: Record<string, string>, ms: number];

const ENDING_MS = 700;
/** An entry that is being written over is judged once typing has paused for this long. */
const PAUSE_MS = 700;
const ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

function crosswordScreen(play: Play<Board>): Screen<Board> {
  const stopwatch = new Stopwatch();
  const keys = keyboard(press, true);
  const [paper, lists] = [h("div"), h("div", { class: "lists" })];
  const [title, clock] = [h("b"), h("span", { role: "timer" })];
  // Hints count in the result, so a double click must not take two.
  const hint = set(
    button("Hint", ({ detail }) => detail > 1 || askForHint(), "link"),
    { "aria-keyshortcuts": "?" },
  );
  const bar = h("div", { class: "cluebar" });
  let pen: Pen;
  let drawing: Sheet | undefined;
  let view: CrosswordView;
  let [tried, unsentMs]: [Draft[1], number] = [{}, 0];
  let pause: ReturnType<typeof setTimeout> | undefined;
  let spokenEntry: Entry | undefined;

  const isPlaying = () => !!drawing && view.status === "playing";
  const isWaiting = (part: string) =>
    play.pending.some(({ move }) => move.split(",").includes(part));
  const guessAt = (entry: Entry) => `${entry.id}:${pen.wordOf(entry)}`;
  const hintMove = () => `hint:${pen.entry.id}:${pen.entry.squares.indexOf(pen.square)}`;

  function load(): void {
    try {
      const [written, words, ms]: Draft = JSON.parse(play.draft);
      [pen.written, tried, unsentMs] = [[...written], { ...words }, ms || 0];
    } catch {
      [pen.written, tried, unsentMs] = [[], {}, 0];
    }
  }

  /** Stores the draft, and sends the parts of a move, if there are any, with the time so far. */
  function save(parts: string[] = []): void {
    const elapsed_ms = unsentMs + stopwatch.take();
    unsentMs = parts.length ? 0 : elapsed_ms;
    const written = Array.from(pen.written, (letter) => letter || "");
    play.draft = JSON.stringify([written, tried, unsentMs] satisfies Draft);
    if (parts.length) play.move(parts.join(), { elapsed_ms });
  }

  /** Sends each entry that is full, unless that word has been tried there. */
  function judge(): void {
    const fresh = pen.unsolved().filter((entry) => pen.isFull(entry) && !isTried(entry));
    if (pause || !fresh.length) return;
    for (const entry of fresh) tried[entry.id] = pen.wordOf(entry);
    save(fresh.map(guessAt));
  }

  function isTried(entry: Entry): boolean {
    return tried[entry.id] === pen.wordOf(entry);
  }

  function press(key: string): void {
    if (!drawing) return;
    const letter = keys.letterOf(key);
    if (key === "Enter") step(1);
    else if (key === "?") askForHint();
    else if (isPlaying() && (letter || key === "Backspace")) {
      clearTimeout(pause);
      pause = undefined;
      if (!letter) pen.erase();
      else if (pen.write(letter)) pause = setTimeout(endPause, PAUSE_MS);
      save();
    }
    drawUnsent();
    // Only a real keyboard leaves the focus on the stage. A screen reader's must stay on its key.
    if (document.activeElement === byId("stage")) drawing.focus();
  }

  function endPause(): void {
    pause = undefined;
    drawUnsent();
  }

  function askForHint(): void {
    if (!isPlaying()) return;
    pen.passKnown();
    if (isWaiting(hintMove())) play.retry();
    else save([hintMove()]);
  }

  function step(way: 1 | -1): void {
    pen.choose(pen.around(way)[0] ?? pen.entry);
    drawUnsent();
  }

  function showPen(): void {
    drawUnsent();
    drawing?.focus();
  }

  /** The keys that the shell leaves alone. Tab leaves the grid after the last clue. */
  function steer(event: KeyboardEvent): void {
    const { key, target } = event;
    const isOnGame = target === byId("stage") || paper.contains(target as Node);
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!drawing || isShortcut || !(isOnGame || (target === document.body && isPlaying()))) return;
    const arrow = ARROWS.indexOf(key);
    const way = event.shiftKey ? -1 : 1;
    const [next = pen.entry] = pen.around(way);
    const isOnward = way * (pen.entries.indexOf(next) - pen.entries.indexOf(pen.entry)) > 0;
    if (arrow >= 0) pen.arrow(arrow > 1, arrow === 3 || arrow === (view.rtl ? 0 : 1) ? 1 : -1);
    else if (key === " ") pen.tap(pen.square);
    else if (key === "Tab" && isOnGame && isOnward && isPlaying()) pen.choose(next);
    else return;
    event.preventDefault();
    showPen();
  }

  function keepTime(): void {
    if (isPlaying() && play.draft) save();
  }

  function drawClock(): void {
    const sent = play.pending.reduce((sum, move) => sum + (move.elapsed_ms ?? 0), 0);
    const since = isPlaying() ? sent + unsentMs + stopwatch.ms : 0;
    fill(clock, minutesAndSeconds(view.elapsed_ms + since));
  }

  function drawUnsent(): void {
    if (!drawing) return;
    load();
    if (isPlaying()) {
      stopwatch.start(drawClock);
      judge();
    }
    const { entry } = pen;
    const wrong = pen.unsolved().filter((entry) => isTried(entry) && !isWaiting(guessAt(entry)));
    const hadFocus = paper.contains(document.activeElement);
    drawing.draw(view, wrong, keys.face);
    if (hadFocus) drawing.focus();
    fill(title, nameOf(entry), wrong.includes(entry) && h("em", {}, " · not right"));
    hint.hidden = !isPlaying();
    drawClock();
    if (spokenEntry && spokenEntry !== entry) announce(describe(entry));
    spokenEntry = entry;
  }

  function describe(entry: Entry): string {
    const letters = [...keys.face(pen.wordOf(entry)).toUpperCase()]
      .join(", ")
      .replaceAll(EMPTY, "blank");
    return `${nameOf(entry)}: ${entry.clue}. ${entry.length} letters: ${letters}.`;
  }

  function newsOf(part: string): string {
    const [id, word, place] = part.split(":");
    const entry = pen.entries.find((entry) => entry.id === (place ? word : id)) ?? pen.entry;
    if (place)
      return `The letter is ${[...keys.face(pen.wordOf(entry))][Number(place)]?.toUpperCase()}.`;
    return `${nameOf(entry)} is ${pen.unsolved().includes(entry) ? "not " : ""}right.`;
  }

  function setUp(): void {
    pen = new Pen(view.grid, view.entries);
    drawing = sheet(pen, showPen);
    const arrow = (way: 1 | -1, label: string, face: string) =>
      set(
        button(face, () => step(way), "step"),
        { "aria-label": label },
      );
    const heading = h("div", { class: "quiet" }, title, clock, hint);
    fill(
      bar,
      arrow(-1, "Previous clue", "‹"),
      h("div", {}, heading, drawing.clue),
      arrow(1, "Next clue", "›"),
    );
    fill(paper, drawing.grid);
    fill(lists, ...drawing.lists);
  }

  function draw(saved: Board, move?: Move): number {
    const isFirst = !drawing;
    view = saved.view;
    if (isFirst) setUp();
    keys.follow(view, paper, drawUnsent);
    const wasOpen = pen.isOpen(pen.square);
    pen.known = [...view.grid.join("")];
    keys.element.disabled = !isPlaying();
    if (!isPlaying()) stopwatch.stop();
    else if (isFirst) {
      drawUnsent();
      if ([document.body, byId("stage")].includes(document.activeElement as HTMLElement))
        drawing?.focus();
    } else {
      if (wasOpen) pen.passKnown();
      spokenEntry = pen.entry;
      if (move) announce([...move.move.split(",").map(newsOf), describe(pen.entry)].join(" "));
    }
    return move ? ENDING_MS : 0;
  }

  addEventListener("keydown", steer);
  addEventListener("visibilitychange", keepTime, true);
  return {
    element: h(
      "div",
      { class: "game crossword" },
      h("div", { class: "paper" }, paper),
      bar,
      keys.element,
      lists,
    ),
    send: sendBriefly,
    draw,
    drawUnsent,
    press,
    ending,
    whileStalled: () => !!play.saved && "You can keep writing.",
    close() {
      keepTime();
      stopwatch.stop();
      clearTimeout(pause);
      removeEventListener("keydown", steer);
      removeEventListener("visibilitychange", keepTime, true);
    },
  };
}

function ending({ view }: Board): Ending {
  const { entries, hints } = view;
  const happy = view.status === "won";
  const solved = entries.filter((entry) => entry.solved).length;
  const inFull = entries.flatMap(({ written }) => written ?? []).join(" · ");
  const help = `${hints.length || "No"} ${hints.length === 1 ? "hint" : "hints"}`;
  return {
    banner: happy ? "Solved!" : "Here are the answers.",
    happy,
    reveal: [
      h(
        "p",
        { class: "answer" },
        happy ? minutesAndSeconds(view.elapsed_ms) : `${solved} of ${entries.length}`,
      ),
      h("p", { class: "clue" }, happy ? help : "solved"),
      inFull && h("p", { lang: view.language, dir: "auto", translate: "no" }, inFull),
    ],
    again: "New crossword",
  };
}

runShell("crossword", crosswordScreen);
