// Edition 3's day through the real Worker: Groups, the mini, the week, and a club's scores.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi, TODAY } from "../support/api.js";
import { makeClub } from "../support/clubs.js";
import { playedOut, winningMoves } from "../support/solving.js";

const api = await openApi();
beforeEach(() => api.setEdition(3));

const GROUPS = [
  "hull keel mast rudder",
  "bass carp cod sole",
  "pike lance mace spear",
  "heel tongue lace eyelet",
].map((words, place) => ({ name: `Unit ${place}`, words: words.split(" ") }));
const missing = ({ groups }) => [...groups[0].tiles.slice(1), groups[1].tiles[0]].join();

test("a friend's board plays to its end, and a malformed one is refused", async () => {
  const make = (request) => api.post("/api/challenges", { game: "groups", ...request });
  const view = await api.start({ game: "groups", ...bodyOf(await make({ groups: GROUPS })) });
  assertFields(view, { left: 4, found: [], groups: undefined });
  const peeked = await api.move(view, "give_up");
  assert.deepEqual(
    peeked.groups.map(({ name, level }) => [name, level]),
    GROUPS.map(({ name }, place) => [name, place + 1]),
  );
  const missed = await api.move(view, missing(peeked));
  assertFields(missed, { left: 3, last: { correct: false, one_away: true } });
  assertProblem(
    await api.tryMove(missed, missing(peeked).split(",").reverse().join()),
    "already_tried",
  );
  assertFields(await api.play(missed, winningMoves(peeked)), { status: "won", outcome: "1" });

  assertProblem(await make({ groups: GROUPS.slice(1) }), "not_playable", /four named groups/);
  assertProblem(await make({ word: "otter" }), "not_playable", /four named groups/);
  assertProblem(
    await make({ groups: [{ name: "One", words: ["a"] }] }),
    "bad_request",
    /four words/,
  );
});

test("a deck with groups can be set as homework, whose register has the groups that were missed", async () => {
  const rows = GROUPS.flatMap(({ name, words }) => words.map((word) => `${word},clue,${name}`));
  const deck = await api.save(["word,meaning,group", ...rows].join("\n"));
  assert.ok(deck.games.includes("groups"));
  const club = await makeClub(api);
  const task = await club.setTask({ game: "groups", theme: deck.id, due: TODAY });
  const view = await playedOut(api, task.start, (peeked) => [
    ...winningMoves(peeked).slice(0, 2),
    "give_up",
  ]);
  await club.handIn(await club.join("Ann"), view);
  const { missed } = await club.register(task);
  const unfound = view.groups
    .slice(2)
    .flatMap(({ tiles }) => tiles.map((place) => view.tiles[place]));
  assert.deepEqual(missed.map(({ front }) => front).sort(), unfound.sort());
  assert.equal(view.missed_cards.length, 8);
});

test("the featured crossword is a mini, which takes a fill and a check", async () => {
  const view = await api.start({ game: "crossword", date: TODAY });
  const { entries } = await api.move(view, "give_up");
  const letters = entries
    .slice(0, 5)
    .map(({ answer }) => answer)
    .join("");
  assertFields(await api.move(view, `fill:${"q".repeat(letters.length)}`), {
    last: { correct: false },
    grid: view.grid,
  });
  const checked = await api.move(view, `check:${letters.slice(0, -1)}_`);
  assertFields(checked, { mini: true, last: { wrong: [] } });
  assertFields(await api.move(checked, `fill:${letters}`), { status: "won", points: 22 });
});

test("a week names its themes up to tomorrow's, which is the one that is then dealt", async () => {
  const { days } = bodyOf(await api.get("/api/week?date=2026-06-10"));
  assert.deepEqual(
    days.map(({ date }) => date.slice(8)),
    ["08", "09", "10", "11"],
  );
  for (const { date, theme, look } of days)
    assertFields(await api.start({ game: "groups", date }), { theme, look });
  assertProblem(await api.get("/api/week?date=2026-06-16"), "date_not_open");
});

test("one request has everyone's results for all of a date's games", async () => {
  for (const game of ["groups", "groups", "hangman"])
    await api.move(await api.start({ game, date: "2026-06-14", theme: "mixed" }), "give_up");
  await api.settle();
  const games = async (query) =>
    bodyOf(await api.get(`/api/results/day?date=2026-06-14${query}`)).games;
  assert.deepEqual(await games(""), { groups: { played: 2, distribution: { lost: 2 } } });
  assert.deepEqual(Object.keys(await games("&theme=mixed")), ["hangman"]);
});

test("a club's board has each day's score, and its week adds them up beside the points", async () => {
  const club = await makeClub(api);
  const [ann, bob] = [await club.join("Ann"), await club.join("Bob")];
  const play = async (member, game, date, moves) =>
    club.handIn(member, await playedOut(api, { game, date }, moves));
  await play(ann, "hangman", "2026-06-09");
  await play(bob, "word", "2026-06-09");
  await play(ann, "groups", "2026-06-09", (peeked) => [winningMoves(peeked)[0], "give_up"]);
  await play(ann, "crossword", "2026-06-10");
  const { scores, standings } = await club.board(ann, "2026-06-09");
  assert.deepEqual(
    scores.map(({ name, score }) => [name, score]),
    [
      ["Bob", 25],
      ["Ann", 20],
    ],
  );
  assert.deepEqual(
    standings.map(({ name, score, points }) => [name, score, points]),
    [
      ["Ann", 45, 6],
      ["Bob", 25, 3],
    ],
  );

  await api.setEdition(2);
  await play(bob, "word", "2026-06-01");
  assert.equal((await club.board(bob, "2026-06-01")).scores[0].score, 33);
});
