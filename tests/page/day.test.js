import assert from "node:assert/strict";
import { test } from "node:test";
import { addDays } from "../../web/i18n/dates.ts";
import { categoryOf } from "../../web/store/finished.ts";
import { fromLine, isPlayedOut, monthSlot, toLine } from "../../web/store/history.ts";
import { streakOf } from "../../web/store/streak.ts";
import { dayScores } from "../../web/today/score.ts";
import { newStorage } from "./storage.js";

const TODAY = "2026-12-25";

/** A character for each date up to today: `x` if it was played. */
function streak(days) {
  const dates = [...days].flatMap((mark, place) =>
    mark === "x" ? addDays(TODAY, place + 1 - days.length) : [],
  );
  const { current, best, skips, atStake } = streakOf(dates, TODAY);
  return [current, best, skips, atStake];
}

test("seven days in a row earn a skip, two can be held, and a missed date spends one", () => {
  const week = "xxxxxxx";
  const cases = {
    "..": [0, 0, 0, 0],
    "xxx.": [3, 3, 0, 0],
    "xxx..": [3, 3, 0, 3],
    "xxx...": [0, 3, 0, 0],
    "xxxxxx.xx": [2, 6, 0, 0],
    [week]: [7, 7, 1, 0],
    [`${week}..`]: [7, 7, 1, 0],
    [`${week}.xx`]: [9, 9, 0, 0],
    [`${week}..xx`]: [2, 7, 0, 0],
    [week.repeat(3)]: [21, 21, 2, 0],
    [`${week.repeat(3)}..xx`]: [23, 23, 0, 0],
    [`${week}xxx.xxxx`]: [14, 14, 0, 0],
  };
  for (const [days, expected] of Object.entries(cases))
    assert.deepEqual(streak(days), expected, days);
});

test("no run of wins is shorter than release 2 showed it", () => {
  for (let pattern = 0; pattern < 2 ** 12; pattern++) {
    const days = pattern.toString(2).padStart(12, "0").replaceAll("1", "x");
    const [shown] = days.replace(/0$/, "").match(/x*$/);
    assert.ok(streak(days)[0] >= shown.length, days);
  }
});

test("a daily counts for its own date until the end of the next, won or lost but not given up", () => {
  const counts = (line) => {
    const ending = fromLine("2026-12", line);
    assert.equal(toLine(ending), line);
    return categoryOf(ending) === "daily" && isPlayedOut(ending);
  };
  const lines = [
    "25 word sea 2026-12-24 3  t0",
    "25 word sea  lost  t0 1 0/100",
    "25 word sea 2026-12-23 3  t0",
    "25 groups sea  lost  t0 1 10/100!",
  ];
  newStorage();
  assert.deepEqual(lines.map(counts), [true, true, false, false]);
});

test("a day's score is scaled to its games, from first attempts, and from old lines where they tell", () => {
  newStorage();
  monthSlot("2026-12").write([
    "01 word sea  4  t0",
    "01 hangman sea  2  t0",
    "01 quiz sea  7 u10 t0",
    "01 crossword sea  lost  t0",
    "02 crossword sea  3  t0",
    "03 word sea  lost  t0 1 0/100",
    "03 word sea  1  t9 1 25/100",
    "03 groups sea  1  t0 1 22/100",
    "04 word food  1  t0 1 25/75",
  ]);
  assert.deepEqual(dayScores(), [
    ["2026-12-01", 52],
    ["2026-12-03", 22],
    ["2026-12-04", 33],
  ]);
});
