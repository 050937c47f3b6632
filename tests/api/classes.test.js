// A class in a club: its codes and list, homework on some groups or to learn, and the markbook.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFields, assertProblem, bodyOf, NOW, openApi, TODAY, times } from "../support/api.js";
import { makeClub } from "../support/clubs.js";
import { openRoom } from "../support/rooms.js";

const api = await openApi();
const word = (n) => [...n.toString(6).padStart(5, "0")].map((digit) => "aenrst"[digit]).join("");
const LINES = times(400, (n) => `${word(n)}\tthe clue ${n}\tWeek ${Math.floor(n / 5)}`);
const saveDeck = (query = "&study=true") =>
  api.save(["word\tmeaning\tgroup", ...LINES].join("\n"), `?spell=front${query}`);
const deck = await saveDeck();
const week = (number) => times(5, (n) => word(5 * number + n));
const QUIZ = { game: "quiz", theme: deck.id, groups: ["Week 7"], timed: false, due: TODAY };
const edit = (it, change) =>
  api.upload(`/api/decks/${it.id}`, JSON.stringify(change), { method: "PATCH", key: it.key });

/** Plays a quiz, missing these words. Gives its last view, and the words that it asked. */
async function quiz(start, ...misses) {
  let view = await api.start(start);
  const asked = [];
  while (view.question) {
    const { prompt, options } = view.question;
    const right = LINES.find((line) => line.startsWith(prompt)).split("\t")[1];
    asked.push(prompt);
    view = await api.move(
      view,
      `${options.findIndex((it) => (it === right) !== misses.includes(prompt))}`,
    );
  }
  return { ...view, asked };
}

test("a class code leads to its club until the owner changes it", async () => {
  const club = await makeClub(api);
  assertProblem(await club.ask(await club.join("Ann"), "POST", "/code"), "wrong_key");
  const { code } = await club.must(club.owner, "POST", "/code");
  assert.ok(code.length * Math.log2(19) >= 50);
  const typed = code.toLowerCase().replace(/.{4}(?=.)/g, "$&-");
  assert.deepEqual(bodyOf(await api.get(`/api/classes/${typed}`)), { id: club.id });
  assert.equal((await club.must(null, "GET")).code, undefined);

  const renewed = await club.must(club.owner, "POST", "/code");
  assertProblem(await api.get(`/api/classes/${code}`), "unknown_club", /No class has that code/);
  assert.equal((await club.must(club.owner, "GET")).code, renewed.code);
  await club.must(club.owner, "DELETE");
  assertProblem(await api.get(`/api/classes/${renewed.code}`), "unknown_club");
});

test("a listed name is picked once, and after that takes its personal code", async () => {
  const club = await makeClub(api);
  const list = (...names) => club.ask(club.owner, "POST", "/roster", { names });
  assertProblem(await list("Sam", "Bo", "sam"), "bad_request", /sam is on the list twice/);
  assertProblem(await list("Bo", "x".repeat(25)), "bad_request", /xxx.*1 to 24/);
  bodyOf(await list("Ann", "Bo"));
  const { members } = bodyOf(await list("Ann", "Bo", "Cy"));
  assert.equal(members.length, 3);

  const ann = await club.join("ann");
  assertFields(ann, { id: 1, name: "Ann", code: members[0].code });
  const seen = await club.ask(null, "GET");
  assert.deepEqual(seen.body.unclaimed, ["Bo", "Cy"]);
  assert.doesNotMatch(seen.text, /Ann|code/);
  assertProblem(await club.ask(null, "POST", "/members", { name: "Ann" }), "name_taken");
  assert.deepEqual((await club.register(await club.setTask(QUIZ))).missing, ["Ann", "Bo", "Cy"]);

  await club.must(club.owner, "PATCH", "", { closed: true });
  assert.equal((await club.must(null, "GET")).unclaimed, undefined);
  assertProblem(await club.ask(null, "POST", "/members", { name: "Bo" }), "joining_closed");
  const enter = (code) => club.ask(null, "POST", "/members", { code });
  const laptop = bodyOf(await enter(ann.code), 201);
  for (const device of [ann, laptop]) assert.equal((await club.must(device, "GET")).you.id, 1);
  assertProblem(await enter("CCCCCCCCCCCC"), "wrong_key");

  await club.must(club.owner, "POST", "/members/1/key");
  for (const device of [ann, laptop]) assertProblem(await club.ask(device, "GET"), "wrong_key");
  assertProblem(await enter(ann.code), "wrong_key");
});

test("two members merge into one, who has the devices and results of both", async () => {
  const club = await makeClub(api);
  const [ann, twin] = [await club.join("Ann"), await club.join("Ann 2")];
  const tasks = [await club.setTask(QUIZ), await club.setTask(QUIZ)];
  await club.handIn(twin, await quiz(tasks[0].start, word(35)));
  await api.advance(1000);
  await club.handIn(ann, await quiz(tasks[0].start));
  await club.handIn(twin, await quiz(tasks[1].start));
  const daily = await api.start({ game: "word", date: TODAY });
  await club.handIn(twin, await api.move(daily, await api.answerOf(daily)));

  await club.must(club.owner, "POST", `/members/${ann.id}/merge`, { other: twin.id });
  const seen = await club.must(twin, "GET");
  assertFields(seen, { size: 1 });
  assert.equal(seen.you.name, "Ann");
  assert.deepEqual(
    seen.tasks.map(({ score }) => score),
    ["4/5 untimed", "5/5 untimed"],
  );
  const { rows, standings } = await club.board(ann, TODAY);
  assert.deepEqual([rows[0].name, standings[0].points], ["Ann", 3]);
  assert.deepEqual(
    (await club.must(club.owner, "GET")).tasks.map(({ done }) => done),
    [1, 1],
  );
});

test("free play, a task and a room deal only from the groups that they name", async () => {
  const groups = ["Week 19", "Week 70"];
  const words = [...week(19), ...week(70)].sort();
  const free = { theme: deck.id, seed: "a", groups };
  assert.deepEqual((await quiz({ ...free, game: "quiz", timed: false })).asked.sort(), words);
  for (const game of ["word", "hangman"]) {
    const views = await Promise.all(times(10, (round) => api.start({ ...free, game, round })));
    assert.deepEqual((await Promise.all(views.map((it) => api.answerOf(it)))).sort(), words);
  }
  const crossword = await api.move(await api.start({ ...free, game: "crossword" }), "give_up");
  assert.ok(crossword.entries.every(({ answer }) => words.includes(answer)));
  const four = [1, 2, 3, 60];
  const board = await api.start({ ...free, game: "groups", groups: four.map((n) => `Week ${n}`) });
  assert.ok(board.tiles.every((tile) => four.flatMap(week).includes(tile)));

  const room = await openRoom(api, { theme: deck.id, groups: ["Week 3"] });
  const [host, player] = await Promise.all([room.host(), room.join("Ada")]);
  await host.until(() => host.view.standings.length === 1);
  await host.next();
  assert.deepEqual([host.view.rounds, host.view.settings.groups], [5, ["Week 3"]]);
  assert.ok(week(3).includes(host.view.question.prompt));
  for (const socket of [host, player]) socket.close();

  const refused = (more, why) =>
    api
      .post("/api/games", { ...free, game: "quiz", ...more })
      .then((it) => assertProblem(it, "not_playable", why));
  await refused({ groups: ["Week 1", "Week 99"] }, /no group called “Week 99”/);
  await refused({ theme: "animals" }, /saved deck/);
  await refused({ game: "groups" }, /too few cards/);
});

test("a task on some groups counts no others, and keeps its cards when their group is renamed", async () => {
  const [club, own] = [await makeClub(api), await saveDeck()];
  const [ann, bo] = [await club.join("Ann"), await club.join("Bo")];
  const task = await club.setTask({ ...QUIZ, theme: own.id });
  const { token } = await quiz({ ...task.start, cards: "41-45" });
  assertProblem(await club.ask(ann, "POST", "/results", { token }), "not_for_club");

  const before = await quiz(task.start, word(36));
  const moved = (n, group) => ({ id: n + 1, front: word(n), back: `the clue ${n}`, group });
  const change = [moved(0, "Week 7"), ...times(5, (n) => moved(35 + n, "Animals"))];
  bodyOf(await edit(own, { revision: 1, change }));
  const after = await quiz(task.start, word(36), word(37));
  assert.deepEqual(after.asked, before.asked);
  await club.handIn(ann, before);
  await club.handIn(bo, after);
  const { missed } = await club.register(task);
  assert.deepEqual(
    missed.map(({ front, count }) => `${front} ${count}`),
    [`${word(36)} 2`, `${word(37)} 1`],
  );
  assertProblem(await api.post("/api/games", { ...task.start, cards: "1-99999" }), "bad_request");
});

test("giving up is not done, the owner chooses which try counts, and can reset a pupil", async () => {
  const club = await makeClub(api);
  const ann = await club.join("Ann");
  const [first, best] = [await club.setTask(QUIZ), await club.setTask({ ...QUIZ, counts: "best" })];
  const scores = async () => (await club.must(ann, "GET")).tasks.map(({ score }) => score?.[0]);
  await club.handIn(ann, await api.move(await api.start(first.start), "give_up"));
  assertFields(await club.register(first), { done: [], missing: ["Ann"], gave_up: ["Ann"] });
  assertFields((await club.board(ann, TODAY)).tasks[0], { id: first.id, tries: 1 });

  const tries = [];
  for (const misses of [2, 1, 3])
    for (const { start } of [first, best]) {
      tries.push(await quiz(start, ...week(7).slice(0, misses)));
      await club.handIn(ann, tries.at(-1));
    }
  assert.deepEqual(await scores(), ["3", "4"]);

  await club.must(club.owner, "DELETE", `/tasks/${best.id}/results/${ann.id}`);
  for (const old of [tries[1], tries[3]])
    assert.equal((await club.handIn(ann, old)).counted, false);
  assert.deepEqual(await scores(), ["3", undefined]);
  assert.deepEqual(
    (await club.must(club.owner, "GET")).tasks.map(({ done }) => done),
    [1, 0],
  );
  await club.handIn(ann, await quiz(best.start, ...week(7).slice(0, 4)));
  assert.deepEqual(await scores(), ["3", "1"]);
});

test("a task is unseen until it starts, and its title and dates can be changed", async (t) => {
  t.after(() => api.setClock(NOW));
  const club = await makeClub(api);
  const ann = await club.join("Ann");
  const dates = { opens: "2026-06-16", due: "2026-06-17", utc_offset: -300 };
  const task = await club.setTask({ ...QUIZ, ...dates, title: " Week\n7 " });
  const titles = async () => (await club.must(ann, "GET")).tasks.map(({ title }) => title);
  await api.setClock("2026-06-16T04:59:00Z");
  assert.deepEqual(await titles(), []);
  await api.setClock("2026-06-16T05:00:00Z");
  assert.deepEqual(await titles(), ["Week 7"]);

  await api.setClock("2026-06-19T12:00:00Z");
  await club.handIn(ann, await quiz(task.start));
  const change = (it) => club.ask(club.owner, "PATCH", `/tasks/${task.id}`, it);
  assertProblem(await change({ due: TODAY }), "bad_request", /start after it is due/);
  assert.equal((await club.register(task)).done[0].late, true);
  bodyOf(await change({ due: "2026-06-19", title: "" }));
  assert.deepEqual(
    [(await club.register(task)).done[0].late, await titles()],
    [false, [undefined]],
  );
});

test("cards to learn need an open deck, and the markbook has what each pupil keeps missing", async () => {
  const club = await makeClub(api);
  const [ann] = [await club.join("=Ann"), await club.join("Bo")];
  const set = (more) =>
    club.ask(club.owner, "POST", "/lessons", {
      theme: deck.id,
      groups: ["Week 7"],
      due: TODAY,
      ...more,
    });
  assertProblem(await set({ theme: (await saveDeck("")).id }), "not_playable", /open to study/);
  assertProblem(await set({ groups: [] }), "not_playable", /100 cards/);
  const lesson = bodyOf(await set({ title: "Spellings" }), 201);
  assertFields(lesson.learn, { cards: "36-40" });

  const learned = { id: "a".repeat(24), missed: [37, 38, 37, 999] };
  for (const _ of [1, 2])
    assert.deepEqual(await club.must(ann, "POST", `/tasks/${lesson.id}/results`, learned), {
      counted: true,
    });
  await club.handIn(ann, await quiz((await club.setTask(QUIZ)).start, word(37)));

  assertProblem(await club.ask(ann, "GET", "/markbook"), "wrong_key");
  const { rows } = await club.must(club.owner, "GET", "/markbook");
  const marks = rows.map(({ results }) => results.map((it) => it?.score ?? null));
  assert.deepEqual(marks, [
    ["3/5 at first try", "4/5 untimed"],
    [null, null],
  ]);
  assert.deepEqual(
    rows[0].missed.map(({ front, count }) => [front, count]),
    [
      [word(37), 2],
      [word(36), 1],
    ],
  );
  const { text } = await club.ask(club.owner, "GET", "/markbook?format=csv");
  assert.deepEqual(text.replaceAll('","', "|").replaceAll('"', "").split("\r\n"), [
    `\ufeffname|done|Spellings (${TODAY})|Quiz: My deck (${TODAY})`,
    "'=Ann|2|3 of 5 at first try|4 of 5 untimed",
    "Bo|0||",
    "",
  ]);
});

test("a wrong key is refused before any card is read", async () => {
  const club = await makeClub(api);
  const { token } = await quiz((await club.setTask(QUIZ)).start, word(35));
  const cost = await api.costOf(async () => {
    for (const [path, body] of Object.entries({ "/results": { token }, "/tasks": QUIZ }))
      assertProblem(await club.ask({ key: "0".repeat(64) }, "POST", path, body), "wrong_key");
  });
  assert.equal(cost.queries, 0);
});
