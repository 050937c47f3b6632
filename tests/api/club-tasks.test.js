import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  assertFields,
  assertProblem,
  bodyOf,
  narrowed,
  openApi,
  TODAY,
  times,
} from "../support/api.js";
import { makeClub, openClub } from "../support/clubs.js";
import { withOwnOptions } from "../support/replay.js";

const api = await openApi();
const CARDS = {
  otter: "a swimmer",
  heron: "a wader",
  stoat: "a hunter",
  raven: "=black",
  tiger: "striped",
  horse: "ridden",
};
const fileOf = (cards) =>
  Object.entries(cards)
    .map((sides) => sides.join("\t"))
    .join("\n");
const saveDeck = (cards = CARDS) => api.save(fileOf(cards), "?separator=tab&spell=front");

/** Plays a quiz on CARDS, missing those with these fronts. */
async function quiz(start, ...misses) {
  let view = await api.start(start);
  while (view.question) {
    const { prompt, options } = view.question;
    const sides = Object.entries(CARDS).find((sides) => sides.includes(prompt));
    const pick = options.findIndex(
      (option) => sides.includes(option) !== misses.includes(sides[0]),
    );
    view = await api.move(view, `${pick}`);
  }
  return view;
}

test("the register has who did it, when and how well, who is late or missing, and what was missed", async () => {
  const [club, deck] = [await makeClub(api, { private: true }), await saveDeck()];
  const members = [];
  for (const name of ["O'Brien", "=1+1", "李明", "<b>"]) members.push(await club.join(name));
  const task = await club.setTask({
    game: "quiz",
    theme: deck.id,
    due: TODAY,
    utc_offset: 120,
    timed: false,
    reverse: true,
  });
  assert.deepEqual((await club.board(members[0], TODAY)).tasks, [task]);
  assert.deepEqual((await api.start(task.start)).question, (await api.start(task.start)).question);

  await club.handIn(members[0], await quiz(task.start, "raven", "otter"));
  await api.setClock("2026-06-15T22:00:00Z");
  await club.handIn(members[1], await quiz(task.start, "raven"));
  await club.handIn(members[2], await quiz(task.start), { at: Date.parse("2026-06-15T21:59:00Z") });
  assert.deepEqual(await club.handIn(members[0], await quiz(task.start)), { counted: false });

  const attempt = (name, right, at, late) => ({
    name,
    outcome: `${right}`,
    score: `${right}/6 untimed, reversed`,
    at: `2026-06-${at}:00+02:00`,
    late,
  });
  const expected = {
    task,
    done: [
      attempt("O'Brien", 4, "15T11:00", false),
      attempt("=1+1", 5, "16T00:00", true),
      attempt("李明", 6, "15T23:59", false),
    ],
    missing: ["<b>"],
    former: [],
    missed: [
      { front: "raven", back: "=black", count: 2 },
      { front: "otter", back: "a swimmer", count: 1 },
    ],
  };
  assert.deepEqual(narrowed(await club.register(task), expected), expected);
  assert.deepEqual((await club.board(members[0], TODAY)).tasks, []);
  assert.equal((await club.must(members[0], "GET")).tasks[0].score, "4/6 untimed, reversed");
  assertProblem(await club.ask(members[0], "GET", `/tasks/${task.id}`), "wrong_key");

  const { text } = await club.ask(club.owner, "GET", `/tasks/${task.id}?format=csv`);
  assert.deepEqual(text.replaceAll('","', "|").replaceAll('"', "").split("\r\n"), [
    "\ufeffname|status|finished|outcome|score",
    "O'Brien|done|2026-06-15 11:00|4|4 of 6 untimed, reversed",
    "'=1+1|late|2026-06-16 00:00|5|5 of 6 untimed, reversed",
    "李明|done|2026-06-15 23:59|6|6 of 6 untimed, reversed",
    "<b>|missing|||",
    "||||",
    "front|back|missed by||",
    "raven|'=black|2||",
    "otter|a swimmer|1||",
    "",
  ]);

  bodyOf(await api.replace(deck, "one,uno\ntwo,dos\nthree,tres\nfour,cuatro"));
  const withdrawn = { ...expected, task: { ...expected.task, withdrawn: true }, missing: [] };
  assert.deepEqual(narrowed(await club.register(task), withdrawn), withdrawn);
  await api.remove(deck);
  assert.deepEqual(narrowed(await club.register(task), withdrawn), withdrawn);
});

test("a task is withdrawn once too few of its cards are left", async () => {
  const words = "ab cd ef gh ij kl mn op qr st uv wx yz ba dc fe".split(" ");
  const rows = words.map((word, n) => `${word}${word},Clue ${n},Set ${n >> 2}`);
  const deck = await api.save(["word,meaning,group", ...rows].join("\n"));
  const club = await makeClub(api);
  await club.join("Ann");
  const set = (game) => club.setTask({ game, theme: deck.id, due: TODAY });
  const [groups, quiz] = [await set("groups"), await set("quiz")];
  assert.deepEqual((await club.register(groups)).missing, ["Ann"]);

  const edit = JSON.stringify({ revision: 1, remove: [1] });
  bodyOf(await api.upload(`/api/decks/${deck.id}`, edit, { method: "PATCH", key: deck.key }));
  assertProblem(await api.post("/api/games", groups.start), "not_playable");
  const { task, missing } = await club.register(groups);
  assert.deepEqual([task.withdrawn, missing], [true, []]);
  assert.deepEqual((await club.register(quiz)).missing, ["Ann"]);
});

test("everyone gets the same puzzle after a card is added", async () => {
  const [club, deck] = [await makeClub(api), await saveDeck()];
  const task = await club.setTask({ game: "quiz", theme: deck.id, due: TODAY });
  const before = (await api.start(task.start)).question;
  const { cards } = bodyOf(await api.cardsOf(deck));
  const edit = { revision: 1, add: [{ front: "camel", back: "humped" }] };
  bodyOf(
    await api.upload(`/api/decks/${deck.id}`, JSON.stringify(edit), {
      method: "PATCH",
      key: deck.key,
    }),
  );
  assert.deepEqual((await api.start(task.start)).question, before);
  await club.handIn(await club.join("Ann"), await quiz(task.start, cards[0].front));
  assert.deepEqual((await club.register(task)).missed, [
    { front: "otter", back: "a swimmer", count: 1 },
  ]);
});

test("every game can be set, and tells what was missed", async () => {
  const club = await makeClub(api);
  const ann = await club.join("Ann");
  for (const game of ["word", "hangman", "crossword"]) {
    const task = await club.setTask({ game, theme: "animals", due: TODAY });
    let view = await api.start(task.start);
    if (view.entries) {
      const [hinted, ...rest] = (await api.move(view, "give_up")).entries;
      const moves = [
        `hint:${hinted.id}`,
        ...[hinted, ...rest].map(({ id, answer }) => `${id}:${answer}`),
      ];
      view = { ...(await api.move(view, moves.join())), answer: hinted.answer };
    } else view = await api.move(view, "give_up");
    await club.handIn(ann, view);
    const fronts = (await club.register(task)).missed.map(({ front }) => front);
    assert.ok(
      fronts.includes(view.answer) && fronts.length <= (view.entries ? 2 : 1),
      `${game}: ${fronts}`,
    );
  }
});

test("a game counts only with the task's own options, and for one member", async () => {
  const [club, deck] = [await makeClub(api), await saveDeck()];
  const [ann, bo] = [await club.join("Ann"), await club.join("Bo")];
  const tryIn = async (who, start) => {
    const { token } = await api.move(await api.start(start), "give_up");
    return club.ask(who, "POST", "/results", { token });
  };
  const timed = await club.setTask({ game: "quiz", theme: "animals", due: TODAY, rounds: 20 });
  const hard = await club.setTask({ game: "word", theme: "animals", due: TODAY, hard: true });
  const others = [
    { timed: false },
    { reverse: true },
    { rounds: 10 },
    { round: 1 },
    { theme: deck.id },
    { game: "hangman" },
  ];
  for (const other of others)
    assertProblem(await tryIn(ann, { ...timed.start, ...other }), "not_for_club");
  for (const other of [{ hard: false }, { length: 6 }])
    assertProblem(await tryIn(ann, { ...hard.start, ...other }), "not_for_club");

  const begun = await api.start(hard.start);
  const over = await api.move(begun, await api.answerOf(begun));
  await club.handIn(ann, over, { at: 0 });
  assertProblem(await club.ask(bo, "POST", "/results", { token: over.token }), "already_counted");
  assertFields((await club.register(hard)).done[0], {
    outcome: "1",
    at: "2026-06-15T09:00:00+00:00",
  });
});

test("a task that nobody could play is refused, and so is one past the 200th", async () => {
  const club = await makeClub(api);
  const trySet = (task, who = club.owner) =>
    club.ask(who, "POST", "/tasks", { game: "hangman", theme: "animals", due: TODAY, ...task });
  assertProblem(await trySet({ theme: "nope" }), "unknown_theme");
  assertProblem(await trySet({ due: "2026-02-30" }), "bad_request", /date/);
  assertProblem(await trySet({ utc_offset: 900 }), "bad_request", /utc_offset/);
  assertProblem(await trySet({ game: "quiz", rounds: "all" }), "not_playable", /100 questions/);
  assertProblem(
    await trySet({ game: "crossword", theme: (await saveDeck({ otter: "a swimmer" })).id }),
    "not_playable",
  );
  assertProblem(await trySet({}, await club.join("Ann")), "wrong_key");

  for (let batch = 0; batch < 10; batch++) await Promise.all(times(20, () => trySet()));
  assertProblem(await trySet(), "full", /200/);
  await club.must(club.owner, "DELETE", "/tasks/7");
  assertProblem(await club.ask(club.owner, "GET", "/tasks/7"), "not_found");
  assert.equal(bodyOf(await trySet(), 201).id, 201);
});

test("a club of format 1 opens whole, and one from the future is left alone", async () => {
  const sample = JSON.parse(readFileSync(new URL("../samples/club-1.json", import.meta.url)));
  const club = openClub(api, sample);
  await club.inspect({ sql: sample.table });
  for (const values of sample.rows)
    await club.inspect({ sql: "INSERT INTO ledger VALUES (?, ?, ?)", values });
  const board = { ...sample.board, tasks: sample.board.tasks.map(withOwnOptions) };
  const read = await club.board(sample.member, TODAY);
  assert.deepEqual(narrowed(read, board), board);
  // Its wins have no points, so its week is scored from their dates.
  assert.ok(
    read.scores[0].score > 0 && read.standings.some(({ score }) => score >= read.scores[0].score),
  );
  // The sample's deck is not on this site.
  const task = { ...withOwnOptions(sample.register.task), withdrawn: true };
  const register = { ...sample.register, task, missing: [] };
  assert.deepEqual(narrowed(await club.register({ id: 1 }), register), register);

  await club.inspect({
    sql: "UPDATE ledger SET json = json_set(json, '$.format', 3) WHERE name = 'charter'",
  });
  assertProblem(
    await club.ask(null, "POST", "/members", { name: "Cy" }),
    "unavailable",
    /can't read/,
  );
});
