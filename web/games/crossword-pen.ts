// Where the next letter goes. It knows no DOM. Squares are numbered in reading order.
import type { CrosswordEntry } from "../api/types.ts";
import { times } from "../lib/dom.ts";

export const BLOCK = "#";
export const EMPTY = "_";

export interface Entry extends CrosswordEntry {
  isDown: boolean;
  squares: number[];
}

export class Pen {
  readonly width: number;
  readonly entries: Entry[];
  /** The Worker's grid, and what the player has written on it: a character for each square. */
  known: string[];
  written: string[] = [];
  entry: Entry;
  square = 0;
  /** The known letters that the pen has just passed over. */
  #passed: string[] = [];
  /** Some players type those letters too and some don't. This counts up for the first kind. */
  #typesWholeWords = 0;

  constructor(grid: string[], entries: CrosswordEntry[]) {
    this.known = [...grid.join("")];
    this.width = this.known.length / grid.length;
    this.entries = entries.map((entry) => {
      const isDown = entry.id.endsWith("d");
      const first = entry.row * this.width + entry.column;
      const squares = times(entry.length, (place) => first + place * (isDown ? this.width : 1));
      return { ...entry, isDown, squares };
    });
    this.entry = this.entries[0] as Entry;
    this.choose(this.unsolved()[0] ?? this.entry);
  }

  isOpen = (square: number): boolean => this.known[square] === EMPTY;

  letterAt = (square: number): string =>
    (this.isOpen(square) ? this.written[square] : this.known[square]) || EMPTY;

  wordOf(entry: Entry): string {
    return entry.squares.map(this.letterAt).join("");
  }

  isFull(entry: Entry): boolean {
    return !this.wordOf(entry).includes(EMPTY);
  }

  unsolved(): Entry[] {
    return this.entries.filter(({ squares }) => squares.some(this.isOpen));
  }

  /** Goes to an entry's first open square. */
  choose(entry: Entry): void {
    this.#passed = [];
    this.#enter(entry);
  }

  /** The unsolved entries from the next one round to this, or back the other way. */
  around(step: 1 | -1): Entry[] {
    const unsolved = this.unsolved();
    const place = this.entries.indexOf(this.entry) + (step > 0 ? 1 : 0);
    const all = [...this.entries.slice(place), ...this.entries.slice(0, place)];
    if (step < 0) all.reverse();
    return unsolved.length ? all.filter((entry) => unsolved.includes(entry)) : all;
  }

  /** Goes to a square, keeping the direction if it can. On the same square, it turns. */
  tap(square: number, isDown = this.entry.isDown !== (square === this.square)): void {
    const through = this.entries.filter(({ squares }) => squares.includes(square));
    this.entry = through.find((entry) => entry.isDown === isDown) ?? through[0] ?? this.entry;
    if (through.length) this.square = square;
    this.#passed = [];
  }

  /** Turns to face that way if it can, and otherwise moves, over any blocks. */
  arrow(isDown: boolean, step: number): void {
    const { entry, width, square } = this;
    this.tap(square, isDown);
    if (this.entry !== entry) return;
    const isInLine = (other: number) =>
      isDown || Math.floor(other / width) === Math.floor(square / width);
    let next = square;
    do next += isDown ? step * width : step;
    while (this.known[next] === BLOCK);
    if (this.known[next] && isInLine(next)) this.tap(next, isDown);
  }

  /** Says whether the letter was written over another, with more of the entry still to come. */
  write(letter: string): boolean {
    this.passKnown();
    const passed = this.#passed.shift();
    if (passed) {
      const wasExpected = this.#typesWholeWords >= 0;
      this.#typesWholeWords += passed === letter ? 1 : -1;
      if (passed === letter && wasExpected) return false;
    }
    const { entry, square } = this;
    const isCorrection = this.letterAt(square) !== EMPTY;
    this.#passed = [];
    this.written[square] = letter;
    this.#advance(1);
    return isCorrection && this.entry === entry && this.square > square;
  }

  /** Clears the square, or if there is nothing to clear, the open one before it. */
  erase(): void {
    if (!this.isOpen(this.square) || this.letterAt(this.square) === EMPTY) {
      const lastOpen = ({ squares }: Entry, end = Infinity) =>
        squares.filter((square) => square < end && this.isOpen(square)).pop();
      const before = lastOpen(this.entry, this.square);
      if (before === undefined) this.entry = this.around(-1)[0] ?? this.entry;
      this.square = before ?? lastOpen(this.entry) ?? this.square;
    }
    this.#passed = [];
    this.written[this.square] = "";
  }

  /** Moves on if the square is solved. */
  passKnown(): void {
    if (!this.isOpen(this.square)) this.#advance(0);
  }

  /** To the entry's next open square, or else a gap in it, or else the next entry that needs work. */
  #advance(step: number): void {
    const { entry } = this;
    if (this.#land(entry.squares.slice(entry.squares.indexOf(this.square) + step))) return;
    const gap = entry.squares.find((square) => this.letterAt(square) === EMPTY);
    const others = this.around(1);
    const next = others.find((other) => !this.isFull(other));
    if (gap !== undefined) this.square = gap;
    else if (next || !this.isOpen(this.square)) this.#enter(next ?? others[0] ?? entry);
  }

  #enter(entry: Entry): void {
    this.entry = entry;
    this.square = entry.squares[0] as number;
    this.#land(entry.squares);
  }

  /** Stops on the first of the squares that is open, if any is. */
  #land(squares: number[]): boolean {
    return squares.some((square) => {
      if (this.isOpen(square)) this.square = square;
      else this.#passed.push(this.letterAt(square));
      return this.isOpen(square);
    });
  }
}
