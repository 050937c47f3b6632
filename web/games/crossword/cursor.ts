// Where the next key goes. It knows no DOM. Squares are numbered in reading order.
//
// One letter is one square, even a square that is already known, and an entry is entered at its first.
// Nothing here asks whether a square is known to decide on a move, so a late reply moves nothing.
import type { CrosswordEntry } from "../../api/types.ts";
import { times } from "../../ui/dom.ts";

export const BLOCK = "#";
export const EMPTY = "_";
/** Written in a square whose hint is on its way. */
export const ASKED = "?";

export interface Entry extends CrosswordEntry {
  isDown: boolean;
  squares: number[];
}

interface Place {
  entry: Entry;
  square: number;
}

export class Cursor {
  readonly width: number;
  readonly entries: Entry[];
  /** The Worker's grid, and what the player has written on it: a character for each square. */
  known: string[];
  written: string[] = [];
  entry: Entry;
  square = 0;
  /** Where the last key acted, unless the cursor has been moved since. */
  #last: (Place & { wasLetter: boolean }) | undefined;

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

  choose(entry: Entry): void {
    this.#go({ entry, square: entry.squares[0] as number });
  }

  /** The next entry or the one before, going round. */
  beside(step: number): Entry {
    const { entries } = this;
    return entries.at((entries.indexOf(this.entry) + step) % entries.length) as Entry;
  }

  /** On to the next entry with a gap, unless finishing a word has only now brought it there. */
  enter(): void {
    const hasJumped = this.#last?.wasLetter && this.#last.entry !== this.entry;
    this.choose(hasJumped ? this.entry : (this.#nextWithGap() ?? this.beside(1)));
  }

  /** Goes to a square, keeping the direction if it can. On the same square, it turns. */
  tap(square: number, isDown = this.entry.isDown !== (square === this.square)): void {
    const through = this.entries.filter(({ squares }) => squares.includes(square));
    const entry = through.find((entry) => entry.isDown === isDown) ?? through[0];
    if (entry) this.#go({ entry, square });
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
    const { entry, square } = this;
    const isCorrection = this.letterAt(square) !== EMPTY;
    const next = entry.squares[entry.squares.indexOf(square) + 1];
    this.written[square] = letter;
    const onward = next === undefined && this.#nextWithGap();
    if (onward) this.choose(onward);
    else this.square = next ?? square;
    this.#last = { entry, square, wasLetter: true };
    return isCorrection && next !== undefined;
  }

  /** Takes back the letter that was just typed, or clears this square, or else the one before it. */
  erase(): void {
    const { entry, square } = this;
    const isClear = !!this.#last || this.letterAt(square) === EMPTY;
    const before = entry.squares[entry.squares.indexOf(square) - 1] ?? square;
    const place = this.#last?.wasLetter ? this.#last : { entry, square: isClear ? before : square };
    this.#go(place);
    this.written[this.square] = "";
    this.#last = { ...place, wasLetter: false };
  }

  /**
   * Marks the square that a hint should show, and gives its place in the entry. The cursor stays.
   * Where the grid is judged whole, a letter that was not chosen may well be right, and is passed over.
   */
  askForHint(isJudgedWhole = false): number | undefined {
    const { squares } = this.entry;
    const from = squares.indexOf(this.square);
    const square = [...squares.slice(from), ...squares].find(
      (square) =>
        this.isOpen(square) &&
        this.written[square] !== ASKED &&
        !(isJudgedWhole && square !== this.square && this.written[square]),
    );
    if (square === undefined) return undefined;
    this.written[square] = ASKED;
    return squares.indexOf(square);
  }

  #nextWithGap(): Entry | undefined {
    const others = times(this.entries.length - 1, (step) => this.beside(step + 1));
    return others.find((entry) => !this.isFull(entry));
  }

  #go({ entry, square }: Place): void {
    [this.entry, this.square, this.#last] = [entry, square, undefined];
  }
}
