import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { today } from "../../web/i18n/dates.ts";
import { savedGame } from "../../web/store/saved-games.ts";
import { progressSlot, toLine } from "../../web/store/study.ts";
import { exportFile } from "../../web/store/transfer.ts";
import { openProgress, recordAnswer } from "../../web/study/progress.ts";
import { Round } from "../../web/study/round.ts";
import { dueDate, nextRound, reviewed, standingOf } from "../../web/study/schedule.ts";
import { importHistory, newStorage, useStorage } from "./storage.js";

const DECK = "c92c0b9f6baf8faa4377ffc676532c29";
const DAY = 86_400_000;
const NOW = new Date(2026, 11, 25, 12).getTime();
const SAMPLE = readFileSync(new URL("../samples/history-3.json", import.meta.url), "utf8");

const cardsOf = (lines, first = 1) =>
  lines.map((line, place) => {
    const [front, back] = line.split("=");
    return { id: first + place, front, back };
  });
const PAIRS = ["el perro=dog", "el caf\u00e9=coffee", "l’eau=water", "la cima=top", "el pico=top"];
const CARDS = cardsOf(PAIRS);

const open = (cards = CARDS, side = "front") =>
  openProgress(DECK, { cards }).filter((question) => question.side === side);
const standings = (...args) => open(...args).map(({ memory }) => standingOf(memory, NOW));
const answer = (place, grade, at = NOW) => recordAnswer(DECK, open()[place], grade, at);

function finish(view, { notes, at = NOW, state = "done" } = {}) {
  const board = { view: { token: "t", look: { name: "Deck" }, theme: DECK, ...view }, at, state };
  savedGame({ game: view.game, theme: board.view.theme, seed: `${at}` }).write({ ...board, notes });
}

beforeEach(newStorage);

test("right answers space a card further and further out, and a miss brings it back", () => {
  let [memory, now] = [undefined, NOW];
  const gaps = [1, 2, 3, 4].map(() => {
    memory = reviewed(memory, "known", now);
    const gap = (Date.parse(dueDate(memory)) - Date.parse(today(now))) / DAY;
    assert.equal(standingOf(memory, now + (gap - 1) * DAY), "learned");
    now += gap * DAY;
    assert.equal(standingOf(memory, now), "due");
    return gap;
  });
  assert.deepEqual(gaps, [2, 11, 46, 163]);
  assert.equal(dueDate(reviewed(memory, "missed", now)), today(now));
  assert.equal(dueDate(reviewed(undefined, "shaky", NOW)), "2026-12-26");
});

test("a clock that was put back breaks nothing", () => {
  const memory = reviewed(reviewed(undefined, "known", NOW + 9 * DAY), "known", NOW);
  assert.equal(dueDate(memory), "2026-12-27");
});

test("a round has the weak, then the due, then the new, and the learned only for practice", () => {
  const after = (grade, days) => reviewed(undefined, grade, NOW - days * DAY);
  const names = (memories) =>
    nextRound(
      Object.entries(memories).map(([name, memory]) => ({ name, memory })),
      NOW,
    ).map(({ name }) => name);
  const learned = { firm: after("known", 0), shaky: after("shaky", 0) };
  assert.deepEqual(
    names({
      ...learned,
      first: undefined,
      second: undefined,
      due: after("known", 2),
      overdue: after("known", 30),
      weak: after("missed", 0),
    }),
    ["weak", "overdue", "due", "first", "second"],
  );
  assert.deepEqual(names(learned), ["shaky", "firm"]);
  assert.equal(nextRound(Array(50).fill({}), NOW).length, 20);
});

test("a missed card is asked again three cards later", () => {
  const round = new Round([..."abcde"]);
  let asked = "";
  while (round.current) {
    asked += round.current;
    round.answer(asked === "a" ? "missed" : "known");
  }
  assert.deepEqual([asked, [...round.missed], round.done], ["abcdae", ["a"], 5]);
});

test("each direction is learned by itself, and two tabs keep each other's answers", () => {
  const [here, there] = [open(), open()];
  recordAnswer(DECK, here[0], "known", NOW);
  recordAnswer(DECK, there[1], "missed", NOW);
  assert.deepEqual(standings(), ["learned", "weak", "new", "new", "new"]);
  assert.deepEqual(standings(CARDS, "back"), Array(5).fill("new"));
});

test("progress follows a card through a correction, a replacement and a swap of sides", () => {
  answer(0, "known");
  answer(1, "missed");
  answer(2, "known");
  assert.deepEqual(standings(cardsOf(["el perro=hound"])), ["learned"]);
  assert.deepEqual(standings(cardsOf(["le chien=hound"], 10)), ["new"]);
  const retyped = ["L'eau=water", "el cafe\u0301=coffee", "el gato=cat", "el perro=hound"];
  assert.deepEqual(standings(cardsOf(retyped, 20)), ["learned", "weak", "new", "learned"]);
  assert.deepEqual(standings(cardsOf(["coffee=el café"], 30), "back"), ["weak"]);
  assert.equal(progressSlot(DECK).read().length, 3);
});

test("progress on 10,000 cards takes under 330,000 characters", () => {
  const cards = cardsOf(Array.from({ length: 10_000 }, (_, n) => `word ${n}=meaning ${n}`));
  const memory = reviewed(reviewed(undefined, "missed", NOW - DAY), "known", NOW);
  progressSlot(DECK).write(open(cards).map((question) => toLine({ ...question, ...memory })));
  assert.deepEqual(new Set(standings(cards)), new Set(["learned"]));
  assert.ok(localStorage[`daydeck:1:study:${DECK}`].length < 330_000);
});

test("a card missed in a finished game is weak both ways, once, until it is answered", () => {
  answer(0, "known", NOW - DAY);
  finish({ game: "word", status: "lost", written: "el perro", clue: "dog" }, { at: NOW - 500 });
  finish({ game: "hangman", status: "won", written: "el café", clue: "coffee" });
  finish({ game: "word", status: "lost", written: "l’eau", theme: "food" });
  const rounds = [
    { prompt: "el pico", answer: "top", correct: false },
    { prompt: "la cima", answer: "top", correct: true },
    { prompt: "since removed", answer: "top", correct: false },
  ];
  finish({ game: "quiz" }, { notes: { rounds } });
  for (const side of ["front", "back"])
    assert.deepEqual(standings(CARDS, side), ["weak", "new", "new", "new", "weak"]);
  const counted = progressSlot(DECK).read();
  open();
  assert.deepEqual(progressSlot(DECK).read(), counted);
  answer(0, "known");
  assert.equal(standings()[0], "learned");
});

test("a crossword's unsolved and hinted entries are weak", () => {
  const entries = [
    { id: "1a", row: 0, column: 0, length: 5, written: "el perro", clue: "dog", solved: true },
    { id: "1d", row: 0, column: 0, length: 4, written: "el pico", clue: "top", solved: true },
    { id: "2a", row: 2, column: 0, length: 4, written: "el café", clue: "___", solved: false },
  ];
  finish({ game: "crossword", entries, hints: [[1, 0]] });
  assert.deepEqual(standings(), ["new", "weak", "new", "new", "weak"]);
});

test("a history in format 3 imports whole, finds its cards by text, and exports all of it", async () => {
  assert.deepEqual(await importHistory(SAMPLE), { added: 1, corrected: 0 });
  const [exported, sample] = [JSON.parse(exportFile()), JSON.parse(SAMPLE)];
  assert.deepEqual([exported.months, exported.study], [sample.months, sample.study]);
  assert.deepEqual(standings(cardsOf(PAIRS, 50)), ["due", "weak", "learned", "new", "new"]);
});

test("two devices that swap histories both keep the later answer to each card", async () => {
  const devices = [
    ["known", NOW - 9000, 1],
    ["missed", NOW, 2],
  ].map(([grade, at, other]) => {
    const storage = newStorage();
    answer(0, grade, at);
    answer(other, "known");
    return { storage, file: exportFile() };
  });
  for (const [place, { storage }] of devices.entries()) {
    useStorage(storage);
    await importHistory(devices[1 - place].file);
    assert.deepEqual(standings(), ["weak", "learned", "learned", "new", "new"]);
  }
});

test("damaged progress refuses the whole history, and odd figures are made safe", async () => {
  for (const damaged of [SAMPLE.replace('"1f ', '"1x '), SAMPLE.replace(`"${DECK}"`, '"food"')])
    await assert.rejects(importHistory(damaged), /study progress can’t be read/);
  assert.deepEqual({ ...localStorage }, {});
  await importHistory(SAMPLE.replace("2.31 2.12", "0 99"));
  assert.ok(answer(0, "known"));
});
