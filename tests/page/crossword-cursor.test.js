// Where typed letters land.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Cursor } from "../../web/games/crossword/cursor.ts";
import { chance } from "../support/chance.js";

/** COOL and DIRT across, COLD and LAST down. */
const ENTRIES = [
  ["1a", 0, 0],
  ["3a", 3, 0],
  ["1d", 0, 0],
  ["2d", 0, 3],
].map(([id, row, column]) => ({ id, row, column, length: 4 }));
const SOLUTION = "coolo##al##sdirt";

const cursorOn = (grid = "____ _##_ _##_ ____") => new Cursor(grid.split(" "), ENTRIES);
const words = (cursor) => cursor.entries.map((entry) => cursor.wordOf(entry)).join(" ");
const place = (cursor) => `${cursor.entry.id} ${cursor.square}`;

function type(cursor, keys) {
  const commands = { "<": "erase", "\n": "enter", "?": "askForHint" };
  for (const key of keys) cursor[commands[key] ?? "write"](key);
  return words(cursor);
}

/** Shows every entry that is right, as a reply does. */
function judge(cursor) {
  const isRight = ({ squares }) => squares.every((it) => cursor.letterAt(it) === SOLUTION[it]);
  for (const square of cursor.entries.filter(isRight).flatMap(({ squares }) => squares))
    cursor.known[square] = SOLUTION[square];
}

test("words land the same with or without Enter, whenever the verdicts arrive", () => {
  for (const keys of ["cooldirtcoldlast", "cool\ndirt\ncold\nlast"]) {
    for (let first = 0; first <= keys.length; first++) {
      for (let second = first; second <= keys.length; second++) {
        const cursor = cursorOn();
        for (const part of [keys.slice(0, first), keys.slice(first, second), keys.slice(second)]) {
          type(cursor, part);
          judge(cursor);
        }
        assert.equal(words(cursor), "cool dirt cold last", `${first} ${second}`);
      }
    }
  }
});

test("a whole word lands on its entry, whatever is known and whatever was typed before", () => {
  for (let seed = 1; seed <= 500; seed++) {
    const [roll, cursor] = [chance(seed), cursorOn()];
    for (const [square, letter] of [...SOLUTION].entries())
      if (roll(3) === 0) cursor.known[square] = letter;
    for (let key = roll(20); key > 0; key--) type(cursor, "coldx<<\n?"[roll(9)]);
    const entry = cursor.entries[roll(4)];
    const word = entry.squares.map((square) => SOLUTION[square]).join("");
    const others = () =>
      [...SOLUTION].map((_, it) => entry.squares.includes(it) || cursor.letterAt(it));
    const before = others();
    cursor.choose(entry);
    type(cursor, word);
    assert.deepEqual([cursor.wordOf(entry), others()], [word, before], `Seed ${seed}`);
  }
});

test("after a hint, or a letter and its erasing, the word is typed from where the cursor is", () => {
  for (const first of ["?", "x<", "co<<"])
    assert.equal(type(cursorOn("c_o_ _##_ _##_ ____"), `${first}cool`), "cool ____ c___ l___");
});

test("Enter passes over an entry, unless a word has just brought the cursor there", () => {
  for (const [keys, entry] of [
    ["\n", "3a 12"],
    ["co\n", "3a 12"],
    ["cool\n", "3a 12"],
    ["cool\n\n", "1d 0"],
  ]) {
    const cursor = cursorOn();
    type(cursor, keys);
    assert.equal(place(cursor), entry, keys);
  }
});

test("Backspace takes back the last letter, and steps back through its entry", () => {
  const cursor = cursorOn("_o__ _##_ _##_ ____");
  assert.equal(type(cursor, "x<"), "_o__ ____ ____ ____");
  assert.equal(type(cursor, "xoyz<"), "xoy_ ____ x___ ____");
  assert.equal(type(cursor, "<<"), "xo__ ____ x___ ____");
  assert.equal(type(cursor, "<<"), "_o__ ____ ____ ____");
  assert.equal(place(cursor), "1a 0");
  type(cursor, "xoy");
  cursor.tap(0);
  assert.equal(type(cursor, "<"), "_oy_ ____ ____ ____");
});

test("an arrow turns first, then moves over blocks, and stops at the edge", () => {
  const cursor = cursorOn();
  const after = (isDown, step) => {
    cursor.arrow(isDown, step);
    return place(cursor);
  };
  assert.deepEqual(
    [
      after(false, -1),
      after(true, 1),
      after(true, -1),
      after(true, 1),
      after(false, 1),
      after(false, 1),
    ],
    ["1a 0", "1d 0", "1d 0", "1d 4", "2d 7", "2d 7"],
  );
});
