import assert from "node:assert/strict";
import { test } from "node:test";
import { spreadResults } from "../../scripts/lib/club-years.ts";
import {
  assertFields,
  assertProblem,
  bodyOf,
  newAddress,
  openApi,
  TODAY,
  times,
  withinOneMinute,
} from "../support/api.js";
import { makeClub, openClub } from "../support/clubs.js";

const api = await openApi();
const WRONG = ["fuzzy", "vivid", "pudgy", "jiffy", "witty", "giddy"];
const TABLES = { sql: "SELECT name FROM sqlite_master WHERE name NOT LIKE '\\_%' ESCAPE '\\'" };

/** The word daily, won on this guess, or lost. */
async function word(guess, puzzle = {}) {
  const view = await api.start({ game: "word", date: TODAY, ...puzzle });
  if (guess === "lost") return api.move(view, "give_up");
  return api.play(view, [...WRONG.slice(0, guess - 1), await api.answerOf(view)]);
}

const lines = ({ rows }) => rows.map(({ name, game, outcome }) => `${name} ${game} ${outcome}`);
const points = ({ standings }) => standings.map(({ name, points }) => `${name} ${points}`);
const joinAll = async (club, ...names) => {
  const members = [];
  for (const name of names) members.push(await club.join(name));
  return members;
};

test("the board has a date's results, the best first, and who has yet to play", async () => {
  const club = await makeClub(api);
  const [ann, bo, cy] = await joinAll(club, "Ann", "Bo", "Cy", "Di");
  const won = await word(2);
  await club.handIn(ann, await word("lost"));
  await club.handIn(bo, await word(4));
  assert.deepEqual(await club.handIn(cy, won), { counted: true });

  const board = await club.board(ann, TODAY);
  assert.deepEqual(lines(board), ["Cy word 2", "Bo word 4", "Ann word lost"]);
  assertFields(board.rows[0], { you: false, score: "2/6", grid: won.share.split("\n\n")[1] });
  assertFields(board, { name: "Sunday table", waiting: ["Di"], week: TODAY });
  assert.deepEqual(lines(await club.must(club.owner, "GET", "/board")), lines(board));
  assertFields(await club.board(ann, "2026-06-14"), { rows: [], week: "2026-06-08" });
  assertFields(await club.board(ann, `${TODAY}&game=quiz`), { waiting: ["Ann", "Bo", "Cy", "Di"] });
});

test("a win scores 2 and the best 1 more, by the puzzle's date wherever it is played", async () => {
  const club = await makeClub(api);
  const [auckland, losAngeles, cy] = await joinAll(club, "Ann", "Bo", "Cy");
  await api.setClock("2026-06-15T12:30:00Z");
  await club.handIn(auckland, await word(3, { date: "2026-06-16" }));
  await api.setClock("2026-06-17T06:00:00Z");
  await club.handIn(losAngeles, await word(3, { date: "2026-06-16" }));
  await club.handIn(cy, await word(5, { date: "2026-06-16" }));
  await club.handIn(cy, await word(6));
  await club.handIn(auckland, await word("lost"));
  await club.handIn(auckland, await word(1, { date: "2026-06-14" }));

  const board = await club.board(cy, "2026-06-16");
  assert.deepEqual(lines(board), ["Ann word 3", "Bo word 3", "Cy word 5"]);
  assert.deepEqual(points(board), ["Cy 5", "Ann 3", "Bo 3"]);
  assert.deepEqual(points(await club.board(cy, "2026-06-14")), ["Ann 3", "Bo 0", "Cy 0"]);
});

test("guesses are shown only to those whose own game is in", async () => {
  const club = await makeClub(api);
  const [ann, bo] = await joinAll(club, "Ann", "Bo");
  const won = await word(2);
  await club.handIn(ann, won);
  await club.handIn(
    bo,
    await api.move(await api.start({ game: "hangman", date: TODAY }), "give_up"),
  );
  for (const who of [bo, club.owner]) {
    const { text } = await club.ask(who, "GET", `/board?date=${TODAY}`);
    assert.doesNotMatch(text, new RegExp(`fuzzy|${won.answer}`, "i"));
  }
  await club.handIn(bo, await word("lost"));
  assert.deepEqual((await club.board(bo, TODAY)).rows[0].guesses, [
    "FUZZY",
    won.answer.toUpperCase(),
  ]);
});

test("only a finished token counts, once, and for one member", async () => {
  const club = await makeClub(api);
  const [ann, bo] = await joinAll(club, "Ann", "Bo");
  const tryIn = (who, { token }) => club.ask(who, "POST", "/results", { token });
  const open = await api.start({ game: "word", date: TODAY });
  const lost = await api.move(open, "give_up");
  const rewound = await api.move(open, lost.answer);
  assertProblem(await tryIn(ann, open), "game_not_over");
  assertProblem(await tryIn(ann, { token: lost.token.slice(0, -4) }), "bad_token");
  assertProblem(await tryIn(club.owner, lost), "wrong_key", /joining/);
  assertProblem(await tryIn(null, lost), "key_needed");

  const replies = await Promise.all(times(3, () => club.handIn(ann, lost)));
  assert.deepEqual(
    replies,
    times(3, () => ({ counted: true })),
  );
  for (const again of [rewound, await word(1)])
    assert.deepEqual(await club.handIn(ann, again), { counted: false });
  for (const copy of [lost, rewound]) assertProblem(await tryIn(bo, copy), "already_counted");
  const board = await club.board(bo, TODAY);
  assert.deepEqual([lines(board), points(board)], [["Ann word lost"], ["Ann 0", "Bo 0"]]);
});

test("a club takes the dailies that it follows, and no other game", async () => {
  const deck = await api.save("otter,a swimmer\nheron,a wader");
  const games = {
    featured: await word(1),
    mixed: await word(1, { theme: "mixed" }),
    deck: await word(1, { theme: deck.id }),
    free: await word(1, { date: undefined, seed: "picnic" }),
    challenge: await api.move(await api.startOn("word", "otter"), "otter"),
  };
  for (const [name, theme] of Object.entries({
    featured: undefined,
    mixed: "mixed",
    deck: deck.id,
  })) {
    const club = await makeClub(api, { theme });
    const ann = await club.join("Ann");
    for (const [other, { token }] of Object.entries(games)) {
      const reply = await club.ask(ann, "POST", "/results", { token });
      assert.equal(
        reply.body.code,
        other === name ? undefined : "not_for_club",
        `${other} to ${name}`,
      );
    }
  }
  assertProblem(await api.post("/api/clubs", { name: "A", theme: "nope" }), "unknown_theme");
});

test("in a private club a member sees only their own", async () => {
  const club = await makeClub(api, { private: true });
  const [ann, bo] = await joinAll(club, "Ann", "Bob", "Cyd");
  await club.handIn(ann, await word(3));
  await club.handIn(bo, await word(1));
  assert.deepEqual(lines(await club.board(ann, TODAY)), ["Ann word 3"]);
  for (const path of ["", "/board"])
    assert.doesNotMatch((await club.ask(ann, "GET", path)).text, /Bob|Cyd/);
  assert.deepEqual(points(await club.board(club.owner, TODAY)), ["Bob 3", "Ann 2", "Cyd 0"]);
});

test("names stay text, and no two look alike", async () => {
  const club = await makeClub(api, { name: " <b>5\nC</b> " });
  const names = ["O'Brien", "李明", "<b>", "=1+1", '","x":"', "Sam", "Zoë"];
  await joinAll(club, ...names);
  assertFields(await club.board(club.owner, TODAY), { name: "<b>5 C</b>", waiting: names });
  const tryJoin = (name) => club.ask(null, "POST", "/members", { name });
  for (const name of ["sam ", "S\u200bam", "ＳＡＭ", "zoe\u0308"])
    assertProblem(await tryJoin(name), "name_taken");
  for (const name of ["", " \u200b", "\u3164", "\u{e0020}", "\u180e", "x".repeat(25)])
    assertProblem(await tryJoin(name), "bad_request");
  assertProblem(await api.post("/api/clubs", { name: " " }), "bad_request", /name the club/);
});

test("a join with the joiner's own key can be repeated", async () => {
  const club = await makeClub(api);
  const join = (key) => club.ask(null, "POST", "/members", { name: "Ann", key });
  const expected = { id: 1, name: "Ann", key: "a".repeat(64) };
  for (const _ of times(2, String)) assertFields(bodyOf(await join(expected.key), 201), expected);
  for (const key of ["short", club.owner.key]) assertProblem(await join(key), "bad_request");
});

test("the owner renames, closes, gives a way back and removes, and nobody else can", async () => {
  const club = await makeClub(api);
  const [ann, bo] = await joinAll(club, "Ann", "Bo");
  await club.handIn(ann, await word(2));
  const owners = [
    ["PATCH", "", { closed: true, name: "Renamed" }],
    ["PATCH", `/members/${ann.id}`, { name: "ANN" }],
    ["POST", `/members/${ann.id}/key`],
    ["DELETE", `/members/${ann.id}`],
    ["DELETE", ""],
  ];
  for (const request of owners) {
    assertProblem(await club.ask(null, ...request), "key_needed");
    for (const who of [bo, (await makeClub(api)).owner])
      assertProblem(await club.ask(who, ...request), "wrong_key");
  }
  assert.doesNotMatch((await club.ask(null, "GET")).text, /Ann/);

  assertFields(await club.must(club.owner, ...owners[0]), { closed: true, name: "Renamed" });
  assertProblem(await club.ask(null, "POST", "/members", { name: "Cy" }), "joining_closed");
  await club.must(club.owner, ...owners[1]);
  assertProblem(
    await club.ask(club.owner, "PATCH", `/members/${bo.id}`, { name: "ann" }),
    "name_taken",
  );
  const back = await club.must(club.owner, ...owners[2]);
  assertProblem(await club.ask(ann, "GET", "/board"), "wrong_key");
  assertFields((await club.board(back, TODAY)).rows[0], { name: "ANN", you: true });
  await club.must(club.owner, ...owners[3]);
  assertProblem(await club.ask(club.owner, ...owners[3]), "not_found");
  assertFields(await club.board(bo, TODAY), { rows: [], waiting: ["Bo"] });

  await club.must(club.owner, ...owners[4]);
  assertProblem(await club.ask(bo, "GET", "/board"), "unknown_club");
  await club.must(club.owner, "DELETE", "?erase=true");
  assertFields(await club.inspect(TABLES), { rows: [], alarm: null });
});

test("no key, token or address is stored, and erasing leaves nothing of a member", async () => {
  const club = await makeClub(api);
  const address = "203.0.113.77";
  const joined = await api.post(
    `/api/clubs/${club.id}/members`,
    { name: "Annabel" },
    { "cf-connecting-ip": address },
  );
  const [ann, won] = [joined.body, await word(2)];
  const task = await club.setTask({ game: "hangman", theme: "animals", due: TODAY });
  await club.handIn(ann, won);
  await club.handIn(ann, await api.move(await api.start(task.start), "give_up"));
  const stored = async () => (await club.inspect({ sql: "SELECT * FROM ledger" })).rows;
  const before = JSON.stringify(await stored());
  assert.match(before, /Annabel.*FUZZY/);
  for (const secret of [ann.key, club.owner.key, won.token, address])
    assert.ok(!before.includes(secret));

  await club.must(ann, "DELETE", `/members/${ann.id}`);
  await club.must(club.owner, "DELETE", `/members/${ann.id}?erase=true`);
  assert.deepEqual(
    (await stored()).filter(({ member, json }) => member || json.includes("Annabel")),
    [],
  );
  assert.equal((await club.join("Annabel")).id, 2);
});

test("a wrong id stores nothing, and many are rate limited", async () => {
  const club = openClub(api, { id: "0".repeat(32), key: "1".repeat(64) });
  assertProblem(await club.ask(null, "POST", "/members", { name: "Ann" }), "unknown_club");
  assertProblem(await club.ask(club.owner, "DELETE"), "unknown_club");
  assertFields(await club.inspect(TABLES), { rows: [], alarm: null });

  const codes = await withinOneMinute(async () => {
    const from = { "cf-connecting-ip": newAddress() };
    const replies = await Promise.all(times(101, () => api.get("/api/clubs/nope", from)));
    return replies.map(({ body }) => body.code).sort();
  });
  assert.deepEqual(codes, ["rate_limited", ...times(100, () => "unknown_club")]);
});

test("making clubs is rate limited", async () => {
  const statuses = await withinOneMinute(async () => {
    const from = { "cf-connecting-ip": newAddress() };
    const replies = await Promise.all(
      times(125, () => api.post("/api/clubs", { name: "A" }, from)),
    );
    return new Set(replies.map(({ status }) => status));
  });
  assert.deepEqual([...statuses].sort(), [201, 429]);
});

test("300 join from one address, and their board reads no more after a year than a week", async () => {
  const club = await makeClub(api);
  const first = await club.join("First");
  for (let batch = 0; batch < 13; batch++)
    await Promise.all(times(23, (n) => club.join(`Pupil ${batch}.${n}`)));
  assertProblem(await club.ask(null, "POST", "/members", { name: "Late" }), "full", /300/);
  const won = await word(2);
  await club.inspect();
  await club.handIn(first, won);
  // The date's entry and the week's, each with its key.
  assert.equal((await club.inspect()).written, 4);

  const reads = [];
  for (const weeks of [1, 53]) {
    await club.inspect({ sql: spreadResults(TODAY, 300, weeks) });
    const { rows, standings } = await club.board(first, TODAY);
    assert.deepEqual([rows.length, standings[299].points], [300, 21]);
    reads.push((await club.inspect()).read);
  }
  assert.equal((await club.board(first, "2025-06-16")).rows.length, 300);
  assert.equal(reads[1], reads[0]);
  assert.ok(reads[0] >= 600 && reads[0] < 2000, `${reads}`);
});

test("a club deletes itself after 13 months in which no key was used", async () => {
  const club = await makeClub(api);
  const ann = await club.join("Ann");
  assert.equal((await club.inspect()).alarm, "2027-07-18T00:00:00.000Z");
  await api.setClock("2026-12-01T09:00:00Z");
  await club.board(ann, TODAY);
  await api.setClock("2027-07-18T00:00:00Z");
  assert.equal((await club.inspect({ ring: true })).alarm, "2028-01-03T00:00:00.000Z");
  assert.equal((await club.must(null, "GET")).size, 1);

  await api.setClock("2028-01-03T00:00:00Z");
  for (const _ of times(2, String))
    assertFields(await club.inspect({ ...TABLES, ring: true }), { rows: [], alarm: null });
  assertProblem(await club.ask(ann, "GET"), "unknown_club");
});

test("with clubs down every game plays, and a club outlives a deploy", async () => {
  const club = await makeClub(api);
  const ann = await club.join("Ann");
  await api.setVars({ CLUBS: null });
  const won = await word(1);
  assertProblem(await club.ask(ann, "POST", "/results", { token: won.token }), "unavailable");
  await api.setVars({});
  await club.handIn(ann, won);
  await api.restart();
  assert.deepEqual(lines(await club.board(ann, TODAY)), ["Ann word 1"]);
});
