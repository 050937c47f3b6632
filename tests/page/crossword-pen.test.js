// Where typed letters land.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Pen } from "../../web/games/crossword-pen.ts";

/** COOL and DIRT across, COLD and LAST down. */
const ENTRIES = [
  ["1a", 0, 0],
  ["3a", 3, 0],
  ["1d", 0, 0],
  ["2d", 0, 3],
].map(([id, row, column]) => ({ id, row, column, length: 4 }));

const penOn = (grid = "____ _##_ _##_ ____") => new Pen(grid.split(" "), ENTRIES);
const words = (pen) => pen.entries.map((entry) => pen.wordOf(entry)).join(" ");
const place = (pen) => `${pen.entry.id} ${pen.square}`;

function type(pen, keys) {
  for (const key of keys) key === "<" ? pen.erase() : pen.write(key);
  return words(pen);
}

test("whole words land the same whenever the verdicts arrive", () => {
  const keys = "cooldirtcoldlast";
  for (let first = 4; first <= keys.length; first++) {
    for (let second = Math.max(first, 8); second <= keys.length; second++) {
      const pen = penOn();
      const judged = (grid) => {
        pen.known = [...grid];
        pen.passKnown();
      };
      type(pen, keys.slice(0, first));
      judged("cool_##__##_____");
      type(pen, keys.slice(first, second));
      judged("cool_##__##_dirt");
      assert.equal(type(pen, keys.slice(second)), "cool dirt cold last", `${first} ${second}`);
    }
  }
});

test("solved squares are skipped, and a player who skips them too loses no double letter", () => {
  assert.equal(type(penOn("cool _##_ _##_ dirt"), "olas"), "cool dirt cold last");
  assert.equal(type(penOn("_o__ _##_ _##_ ____"), "cool"), "cool ____ c___ l___");
  const pen = penOn("_o__ _##_ _##_ d___");
  pen.choose(pen.entries[1]);
  type(pen, "i");
  pen.choose(pen.entries[0]);
  assert.equal(type(pen, "col"), "cool di__ c__d l___");
});

test("Backspace clears the square, or else goes back over solved ones and clears there", () => {
  const pen = penOn("_o__ _##_ _##_ ____");
  assert.equal(type(pen, "x<"), "_o__ ____ ____ ____");
  assert.equal(type(pen, "xyz<"), "xoy_ ____ x___ ____");
  pen.tap(0);
  assert.equal(type(pen, "<"), "_oy_ ____ ____ ____");
  assert.equal(place(pen), "1a 0");
});

test("an arrow turns first, then moves over blocks, and stops at the edge", () => {
  const pen = penOn();
  const after = (isDown, step) => {
    pen.arrow(isDown, step);
    return place(pen);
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
