import "./crossword.css";
import * as t from "#text/crossword.ts";
import type { CrosswordView } from "../../api/types.ts";
import { announce, notify } from "../../shell/notices.ts";
import { GIVE_UP, type Play } from "../../shell/play.ts";
import type { Ending, Game, Screen } from "../../shell/screen.ts";
import type { Move } from "../../store/saved-games.ts";
import { settings } from "../../store/settings.ts";
import { button, byId, fill, h, isStill, set } from "../../ui/dom.ts";
import { keyboard } from "../spelling.ts";
import { minutesAndSeconds, Stopwatch } from "./clock.ts";
import { Cursor, EMPTY, type Entry } from "./cursor.ts";
import { type SavedCrossword as Board, habits } from "./habits.ts";
import { dueParts, guessAt, isTried, lettersOf, type Tried } from "./judging.ts";
import { nameOf, type Sheet, sheet } from "./sheet.ts";

/** The letters written, what was last sent, and the time not yet sent. */
type Draft = [written: string[], tried: Tried, ms: number];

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
  const check = button(t.check, askForCheck, "link");
  const listing = set(
    button(t.clues, () => list(!isListing()), "link listing"),
    { "aria-expanded": "false" },
  );
  const tools = h("div", { class: "tools" }, clock, listing, check, hint);
  const bar = h("div", { class: "cluebar" });
  let cursor: Cursor;
  let drawing: Sheet | undefined;
  let view: CrosswordView;
  let [tried, unsentMs]: [Draft[1], number] = [{}, 0];
  let pause: ReturnType<typeof setTimeout> | undefined;
  let spokenEntry: Entry | undefined;
  /** "Not quite" is said once, and not for each letter that is changed in a full grid. */
  let hasSaidNotQuite = false;
  const element = h(
    "div",
    { class: "game crossword" },
    tools,
    h("div", { class: "paper" }, paper),
    bar,
    keys.element,
    lists,
  );

  const isPlaying = () => !!drawing && view.status === "playing";
  const isWaiting = (part: string) =>
    play.pending.some(({ move }) => move.split(",").includes(part));
  const checksAsItGoes = () =>
    view.mini ? !!settings().checkMini : (settings().checkOpenGrid ?? true);
  const isListing = () => element.classList.contains("listed");

  function load(): void {
    try {
      const [written, words, ms]: Draft = JSON.parse(play.draft);
      [cursor.written, tried, unsentMs] = [[...written], { ...words }, ms || 0];
    } catch {
      [cursor.written, tried, unsentMs] = [[], {}, play.idleMs];
    }
  }

  /** Stores the draft, and sends the parts of a move, if there are any, with the time so far. */
  function save(parts: string[] = []): void {
    const elapsed_ms = unsentMs + stopwatch.take();
    unsentMs = parts.length ? 0 : elapsed_ms;
    play.draft = draft();
    if (parts.length) play.move(parts.join(), { elapsed_ms });
  }

  function draft(): string {
    const written = Array.from(cursor.written, (letter) => letter || "");
    return JSON.stringify([written, tried, unsentMs] satisfies Draft);
  }

  function judge(): void {
    const parts = pause ? [] : dueParts(cursor, tried, checksAsItGoes());
    if (parts[0]) save(parts);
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
    const place = cursor.askForHint(!!view.mini);
    if (place !== undefined) save([`hint:${cursor.entry.id}:${place}`]);
    else if (play.pending[0]) play.retry();
    else notify(t.chooseASquare);
  }

  /** The same letters again would cost more, and tell nothing new. */
  function askForCheck(): void {
    if (!isPlaying()) return;
    const letters = lettersOf(cursor);
    if (!cursor.known.some((_, square) => cursor.isOpen(square) && cursor.written[square]))
      notify(t.nothingToCheck);
    else if (letters !== tried.check) {
      tried.check = letters;
      save([`check:${letters}`]);
    } else if (isWaiting(`check:${letters}`)) play.retry();
    else notify(verdictOnCheck());
  }

  function wrongSquares(): number[] {
    const standing = (play.saved?.notes ?? []).filter(
      ([square, letter]) => cursor.letterAt(square) === letter,
    );
    return [...new Set(standing.map(([square]) => square))];
  }

  function verdictOnCheck(): string {
    const { length } = wrongSquares();
    return length ? t.wrongLetters(length) : t.allRightSoFar;
  }

  /** On a phone, the lists take the place of the grid. */
  function list(isOn: boolean): void {
    element.classList.toggle("listed", isOn);
    set(listing, { "aria-expanded": `${isOn}` });
  }

  function step(way: 1 | -1): void {
    cursor.choose(cursor.beside(way));
    drawUnsent();
  }

  function showCursor(): void {
    list(false);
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
    if (!isPlaying()) return;
    unsentMs += stopwatch.take();
    if (play.draft) play.amendDraft(draft());
    else play.idleMs = unsentMs;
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
    const wrong = cursor
      .unsolved()
      .filter((it) => isTried(cursor, it, tried) && !isWaiting(guessAt(cursor, it)));
    const letters = lettersOf(cursor);
    const isNotQuite = isPlaying() && letters === tried.fill && !isWaiting(`fill:${letters}`);
    hasSaidNotQuite &&= !letters.includes(EMPTY);
    const hadFocus = paper.contains(document.activeElement);
    drawing.draw(view, wrong, wrongSquares(), keys.face);
    const doubt = isNotQuite ? t.notQuite : wrong.includes(entry) && t.notRight;
    fill(title, nameOf(entry), doubt && h("em", {}, " · ", doubt));
    hint.hidden = check.hidden = !isPlaying();
    drawClock();
    // It lays the page out, so it comes after every change.
    if (hadFocus) drawing.focus();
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
    element.classList.toggle("mini", !!view.mini);
    element.classList.toggle("foreign", !!view.keys);
    fill(
      bar,
      arrow(-1, t.previousClue, "‹"),
      h("div", {}, title, drawing.clue),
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
    if (!isPlaying()) {
      stopwatch.stop();
      announce("");
      spokenEntry = cursor.entry;
    } else if (isFirst) {
      drawUnsent();
      if ([document.body, byId("stage")].includes(document.activeElement as HTMLElement))
        drawing?.focus();
    } else {
      spokenEntry = cursor.entry;
      if (move) tell(move);
    }
    return move && !isStill() ? ENDING_MS : 0;
  }

  function tell({ move }: Move): void {
    if (move.startsWith("check:")) notify(verdictOnCheck());
    else if (!move.startsWith("fill:"))
      announce([...move.split(",").map(newsOf), describe(cursor.entry)].join(" "));
    else if (!hasSaidNotQuite) {
      notify(t.notQuite);
      hasSaidNotQuite = true;
    }
  }

  addEventListener("keydown", steer);
  addEventListener("visibilitychange", keepTime, true);
  return {
    element,
    ...habits,
    draw,
    drawUnsent,
    press,
    ending,
    givingUp: () => (drawing && view.mini ? `${GIVE_UP}:${lettersOf(cursor)}` : undefined),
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
  const { entries, hints, checks } = view;
  const happy = view.status === "won";
  const solved = entries.filter((entry) => entry.solved).length;
  const inFull = entries.flatMap(({ written }) => written ?? []).join(" · ");
  const help =
    [hints[0] && t.hintCount(hints.length), checks && t.checkCount(checks)]
      .filter(Boolean)
      .join(" · ") || t.noHints;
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
