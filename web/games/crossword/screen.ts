import "./crossword.css";
import * as t from "#text/crossword.ts";
import type { CrosswordView } from "../../api/types.ts";
import { announce } from "../../shell/notices.ts";
import type { Play } from "../../shell/play.ts";
import type { Ending, Game, Screen } from "../../shell/screen.ts";
import type { Move, Saved } from "../../store/saved-games.ts";
import { button, byId, fill, h, set } from "../../ui/dom.ts";
import { keyboard } from "../spelling.ts";
import { minutesAndSeconds, Stopwatch } from "./clock.ts";
import { ASKED, Cursor, EMPTY, type Entry } from "./cursor.ts";
import { habits } from "./habits.ts";
import { nameOf, type Sheet, sheet } from "./sheet.ts";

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

  const hint = set(button(t.hint, askForHint, "link"), { "aria-keyshortcuts": "?" });
  const bar = h("div", { class: "cluebar" });
  let cursor: Cursor;
  let drawing: Sheet | undefined;
  let view: CrosswordView;
  let [tried, unsentMs]: [Draft[1], number] = [{}, 0];
  let pause: ReturnType<typeof setTimeout> | undefined;
  let spokenEntry: Entry | undefined;

  const isPlaying = () => !!drawing && view.status === "playing";
  const isWaiting = (part: string) =>
    play.pending.some(({ move }) => move.split(",").includes(part));
  const guessAt = (entry: Entry) => `${entry.id}:${cursor.wordOf(entry)}`;

  function load(): void {
    try {
      const [written, words, ms]: Draft = JSON.parse(play.draft);
      [cursor.written, tried, unsentMs] = [[...written], { ...words }, ms || 0];
    } catch {
      [cursor.written, tried, unsentMs] = [[], {}, 0];
    }
  }

  /** Stores the draft, and sends the parts of a move, if there are any, with the time so far. */
  function save(parts: string[] = []): void {
    const elapsed_ms = unsentMs + stopwatch.take();
    unsentMs = parts.length ? 0 : elapsed_ms;
    const written = Array.from(cursor.written, (letter) => letter || "");
    play.draft = JSON.stringify([written, tried, unsentMs] satisfies Draft);
    if (parts.length) play.move(parts.join(), { elapsed_ms });
  }

  /** Sends each entry that is full, unless that word has been tried there. */
  function judge(): void {
    const fresh = cursor.unsolved().filter((entry) => isReady(entry) && !isTried(entry));
    if (pause || !fresh.length) return;
    for (const entry of fresh) tried[entry.id] = cursor.wordOf(entry);
    save(fresh.map(guessAt));
  }

  function isReady(entry: Entry): boolean {
    return cursor.isFull(entry) && !cursor.wordOf(entry).includes(ASKED);
  }

  function isTried(entry: Entry): boolean {
    return tried[entry.id] === cursor.wordOf(entry);
  }

  function press(key: string): void {
    if (!drawing) return;
    const letter = keys.letterOf(key);
    if (key === "Enter") cursor.enter();
    else if (key === "?") askForHint();
    else if (isPlaying() && (letter || key === "Backspace")) {
      clearTimeout(pause);
      pause = undefined;
      if (!letter) cursor.erase();
      else if (cursor.write(letter)) pause = setTimeout(endPause, PAUSE_MS);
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
    const place = cursor.askForHint();
    if (place === undefined) play.retry();
    else save([`hint:${cursor.entry.id}:${place}`]);
  }

  function step(way: 1 | -1): void {
    cursor.choose(cursor.beside(way));
    drawUnsent();
  }

  function showCursor(): void {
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
    const next = cursor.beside(way);
    const isOnward =
      way * (cursor.entries.indexOf(next) - cursor.entries.indexOf(cursor.entry)) > 0;
    if (arrow >= 0) cursor.arrow(arrow > 1, arrow === 3 || arrow === (view.rtl ? 0 : 1) ? 1 : -1);
    else if (key === " ") cursor.tap(cursor.square);
    else if (key === "Tab" && isOnGame && isOnward && isPlaying()) cursor.choose(next);
    else return;
    event.preventDefault();
    showCursor();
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
    const { entry } = cursor;
    const wrong = cursor.unsolved().filter((entry) => isTried(entry) && !isWaiting(guessAt(entry)));
    const hadFocus = paper.contains(document.activeElement);
    drawing.draw(view, wrong, keys.face);
    if (hadFocus) drawing.focus();
    fill(title, nameOf(entry), wrong.includes(entry) && h("em", {}, " · ", t.notRight));
    hint.hidden = !isPlaying();
    drawClock();
    if (spokenEntry && spokenEntry !== entry) announce(describe(entry));
    spokenEntry = entry;
  }

  function describe(entry: Entry): string {
    const letters = [...keys.face(cursor.wordOf(entry)).toUpperCase()]
      .join(", ")
      .replaceAll(EMPTY, t.blank);
    return t.entryLettersClue(nameOf(entry), entry.clue ?? "", entry.length, letters);
  }

  function newsOf(part: string): string {
    const [id, word, place] = part.split(":");
    const entry = cursor.entries.find((entry) => entry.id === (place ? word : id)) ?? cursor.entry;
    if (place)
      return t.theLetterIs(
        [...keys.face(cursor.wordOf(entry))][Number(place)]?.toUpperCase() ?? "",
      );
    return cursor.unsolved().includes(entry)
      ? t.isNotRight(nameOf(entry))
      : t.isRight(nameOf(entry));
  }

  function setUp(): void {
    cursor = new Cursor(view.grid, view.entries);
    drawing = sheet(cursor, showCursor);
    const arrow = (way: 1 | -1, label: string, face: string) =>
      set(
        button(face, () => step(way), "step"),
        { "aria-label": label },
      );
    const heading = h("div", { class: "quiet" }, title, clock, hint);
    fill(
      bar,
      arrow(-1, t.previousClue, "‹"),
      h("div", {}, heading, drawing.clue),
      arrow(1, t.nextClue, "›"),
    );
    fill(paper, drawing.grid);
    fill(lists, ...drawing.lists);
  }

  function draw(saved: Board, move?: Move): number {
    const isFirst = !drawing;
    view = saved.view;
    if (isFirst) setUp();
    keys.follow(view, paper, drawUnsent);
    cursor.known = [...view.grid.join("")];
    keys.element.disabled = !isPlaying();
    if (!isPlaying()) stopwatch.stop();
    else if (isFirst) {
      drawUnsent();
      if ([document.body, byId("stage")].includes(document.activeElement as HTMLElement))
        drawing?.focus();
    } else {
      spokenEntry = cursor.entry;
      if (move) announce([...move.move.split(",").map(newsOf), describe(cursor.entry)].join(" "));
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
    ...habits,
    draw,
    drawUnsent,
    press,
    ending,
    whileStalled: () => !!play.saved && t.youCanKeepWriting,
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
  const help = hints[0] ? t.hintCount(hints.length) : t.noHints;
  return {
    banner: happy ? t.solved : t.hereAreTheAnswers,
    happy,
    reveal: [
      h(
        "p",
        { class: "answer" },
        happy ? minutesAndSeconds(view.elapsed_ms) : t.solvedOfEntries(solved, entries.length),
      ),
      h("p", { class: "clue" }, happy ? help : t.solvedNote),
      inFull && h("p", { lang: view.language, dir: "auto", translate: "no" }, inFull),
    ],
    again: t.newCrossword,
  };
}

export const game: Game<Board> = { screen: crosswordScreen };
