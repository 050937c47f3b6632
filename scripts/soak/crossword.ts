// Plays a crossword, open or mini, and checks each reply against rules written here.
import assert from "node:assert/strict";
import { randomInt } from "node:crypto";
import type { CrosswordEntry, CrosswordView } from "../../web/api/types.ts";
import { oneIn, pick } from "./chance.ts";
import type { Player } from "./player.ts";
import { fold, type Pool } from "./pool.ts";
import { cluesOfMini } from "./ready-made.ts";

interface Square {
  at: [row: number, column: number];
  letter: string;
  isKnown?: boolean;
  isHinted?: boolean;
}

type Entry = CrosswordEntry & { squares: Square[] };
/** A move, and the verdict that it must get. */
type Turn = [move: string, last?: CrosswordView["last"]];

/** Gives the answers. */
export async function playCrossword(player: Player, puzzle: object, pool: Pool): Promise<string[]> {
  return solve(player, await player.start({ game: "crossword", ...puzzle }), pool);
}

export async function playMini(player: Player, puzzle: object, pool: Pool): Promise<string[]> {
  const view = await player.start<CrosswordView>({ game: "crossword", ...puzzle });
  assert(view.mini, `No mini was dealt for ${JSON.stringify(puzzle)}`);
  return solve(player, view, pool);
}

async function solve(player: Player, first: CrosswordView, pool: Pool): Promise<string[]> {
  const { entries } = await player.move(first, "give_up");
  const grid = new Grid(first, entries, pool.letters);
  const clues = first.mini ? cluesOfMini(grid.rows(true)) : undefined;
  for (const { answer = "", written = answer, clue } of entries) {
    if (first.mini)
      assert.equal(clue, clues?.[answer] ?? assert.fail(`No mini is ${grid.rows(true)}`));
    else
      assert(
        pool.words.has(written) && fold(written) === fold(answer),
        `"${written}" is not in the pool`,
      );
  }

  let view = first;
  while (view.status === "playing") {
    assert(view.entries.every(({ answer, clue }, n) => !answer && clue === entries[n]?.clue));
    const [move, last] = grid.anyTurn();
    view = await player.move(view, move);
    const solved = grid.entries.map(isSolved);
    assert.deepEqual(
      [view.last, view.grid.map(fold), view.hints, view.checks],
      [last, grid.rows(false), grid.hints(), grid.checks],
    );
    assert.deepEqual(
      view.entries.map((entry) => entry.solved),
      solved,
    );
    assert.equal(view.status, solved.every(Boolean) ? "won" : "playing");
  }

  // An earlier token stays good, and a move may have many parts.
  const whole = entries.map(({ id, answer }) => `${id}:${answer}`).join();
  assert.equal((await player.move(first, whole)).status, "won");
  return entries.map(({ answer = "", written = answer }) => written);
}

/** The game as it must stand. Making a turn plays it here. */
class Grid {
  checks = 0;
  readonly entries: Entry[];
  readonly #rows: (Square | undefined)[][];
  readonly #squares: Square[];
  readonly #letters: string[];
  readonly #isMini: boolean;

  constructor({ grid, mini }: CrosswordView, solution: CrosswordEntry[], letters: string) {
    this.#rows = grid.map((row) => Array.from(row, () => undefined));
    this.entries = solution.map((entry) => ({ ...entry, squares: this.#place(entry) }));
    this.#squares = this.#rows.flat().filter((square) => square !== undefined);
    this.#letters = [...letters];
    this.#isMini = mini;
  }

  rows(showsAll: boolean): string[] {
    const show = (square?: Square) =>
      !square ? "#" : showsAll || square.isKnown ? square.letter : "_";
    return this.#rows.map((row) => row.map(show).join(""));
  }

  hints(): Square["at"][] {
    return this.#squares.filter(({ isHinted }) => isHinted).map(({ at }) => at);
  }

  anyTurn(): Turn {
    const entry = pick(this.entries.filter((entry) => !isSolved(entry)));
    if (oneIn(6)) return this.#hint(entry);
    if (oneIn(this.#isMini ? 4 : 12)) return this.#check();
    return oneIn(this.#isMini ? 3 : 12) ? this.#fill() : this.#enter(entry);
  }

  #place({ id, row, column, answer = "" }: CrosswordEntry): Square[] {
    return [...fold(answer)].map((letter, place) => {
      const at: Square["at"] = id.endsWith("d") ? [row + place, column] : [row, column + place];
      const squares = this.#rows[at[0]] ?? assert.fail(`${id} leaves the grid`);
      const square = squares[at[1]] ?? { at, letter };
      assert.equal(square.letter, letter, `${id} clashes with an entry that it crosses`);
      squares[at[1]] = square;
      return square;
    });
  }

  #hint({ id, squares }: Entry): Turn {
    const place = oneIn(2) ? randomInt(squares.length) : undefined;
    const square = squares[place ?? squares.findIndex(({ isKnown }) => !isKnown)] as Square;
    square.isHinted ||= !square.isKnown;
    square.isKnown = true;
    return [place === undefined ? `hint:${id}` : `hint:${id}:${place}`];
  }

  #check(): Turn {
    const typed = this.#squares.map((square) => pick(["_", square.letter, this.#slip(square)]));
    const wrong = this.#squares.filter(({ letter }, n) => typed[n] !== "_" && typed[n] !== letter);
    this.checks++;
    return [`check:${typed.join("")}`, { wrong: wrong.map(({ at }) => at) }];
  }

  #fill(): Turn {
    const correct = oneIn(2);
    return [`fill:${this.#write(this.#squares, correct)}`, { correct }];
  }

  #enter({ id, squares }: Entry): Turn {
    const correct = !oneIn(4);
    if (this.#isMini && !correct) this.checks++;
    return [`${id}:${this.#write(squares, correct)}`, { id, correct }];
  }

  /** Their letters, which become known if they are all right. If not, just one is wrong. */
  #write(squares: Square[], correct: boolean): string {
    const wrong = correct ? undefined : pick(squares);
    for (const square of squares) square.isKnown ||= correct;
    return squares
      .map((square) => (square === wrong ? this.#slip(square) : square.letter))
      .join("");
  }

  #slip({ letter }: Square): string {
    return pick(this.#letters.filter((other) => other !== letter));
  }
}

function isSolved({ squares }: Entry): boolean {
  return squares.every(({ isKnown }) => isKnown);
}
