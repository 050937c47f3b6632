import assert from "node:assert/strict";
import { test } from "node:test";
import { times } from "../support/api.js";
import { openClub } from "../support/clubs.js";
import { recorded, restoreClub } from "../support/releases.js";
import { replay } from "../support/replay.js";
import { answer, roomOf } from "../support/rooms.js";

const stored = recorded(2, "objects");
const api = await replay(2, ["word", "hangman", "quiz", "crossword"], async (api) => {
  await restoreClub(openClub(api, stored.club), stored.club.rows);
  await roomOf(api, stored.room).pull("restore", stored.room.rows);
});

test("its room plays on, with each player's seat and score", async () => {
  const room = roomOf(api, stored.room);
  const [host, ann] = [await room.host(), await room.rejoin(stored.room)];
  assert.deepEqual(ann.view, stored.room.view);
  await host.next();
  await answer(ann, 3);
  await host.next();
  assert.equal((await ann.reaches("reveal", 3)).you.score, stored.room.view.you.score + 20);
  for (const socket of [host, ann]) socket.close();
});

test("its club takes a new member and result beside the old", async () => {
  const club = openClub(api, stored.club);
  const over = await api.move(await api.start({ game: "word", date: "2026-12-25" }), "give_up");
  await club.handIn(await club.join("Di"), over);
  const { rows } = await club.board(club.owner, "2026-12-25");
  assert.deepEqual(
    rows.filter(({ game }) => game === "word").map(({ name }) => name),
    ["Ann", "Bo", "Di"],
  );
});

test("the cards that it removed are erased, and others are dealt in their places", async () => {
  const has = (text) => /secret|private/i.test(text);
  assert.ok(has(JSON.stringify(recorded(2, "database").deck_chunks)));
  assert.ok(!has(JSON.stringify(await api.rows("SELECT data FROM deck_chunks"))));
  const [{ id: theme }] = await api.rows("SELECT id FROM decks WHERE name = 'pruned'");
  const old = { theme, seed: "s", revision: 1 };

  const answers = await Promise.all(
    times(300, async (round) => api.answerOf(await api.start({ game: "hangman", ...old, round }))),
  );
  assert.ok(answers.every(Boolean));
  assert.equal(new Set(answers).size, 298);

  const prompts = new Set();
  let view = await api.start({ game: "quiz", ...old, rounds: "all", timed: false });
  for (; view.question; view = await api.move(view, "0")) {
    assert.equal(view.question.options.filter(Boolean).length, 4);
    prompts.add(view.question.prompt);
  }
  assert.deepEqual([prompts.size, view.rounds, view.interrupted], [298, 298, undefined]);

  const sizes = await api.rows(
    "SELECT (SELECT used FROM deck_storage) AS used, sum(bytes) AS bytes FROM decks",
  );
  assert.equal(sizes[0].used, sizes[0].bytes);
});
