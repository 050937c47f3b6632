import assert from "node:assert/strict";
import { test } from "node:test";
import { assertProblem, bodyOf, openApi, times } from "../support/api.js";
import { themeCards, toFile } from "../support/cards.js";

const api = await openApi();
const cards = [...themeCards("animals")].map(([front, back]) => ({ front, back }));
const deck = await api.save(toFile([...cards, { front: "two words", back: "A phrase" }]));
const make = ({ id, key }, body) =>
  api.upload(`/api/decks/${id}/worksheet`, JSON.stringify(body), { key });

/** Every run of two or more letters, as "row column direction word". */
function runsOf(grid) {
  const columns = times(grid[0].length, (column) => grid.map((row) => row[column]).join(""));
  const runs = (lines, name) =>
    lines.flatMap((line, n) =>
      [...line.matchAll(/[^#]{2,}/g)].map((run) => `${name(n, run.index)} ${run[0]}`),
    );
  return [
    ...runs(grid, (row, column) => `${row} ${column} a`),
    ...runs(columns, (column, row) => `${row} ${column} d`),
  ];
}

test("it fits nearly all of 25 words, and each run of letters is an entry with its clue", async () => {
  for (const seed of times(20, String)) {
    const { grid, entries, left_out } = bodyOf(await make(deck, { seed }));
    assert.equal(entries.length + left_out.length, 25);
    assert.ok(entries.length >= 22 && Math.max(grid.length, grid[0].length) <= 19, grid.join("\n"));
    const listed = entries.map(
      ({ id, row, column, answer }) => `${row} ${column} ${id.at(-1)} ${answer}`,
    );
    assert.deepEqual(listed.sort(), runsOf(grid).sort());
    for (const { answer, clue } of entries) assert.equal(clue, themeCards("animals").get(answer));
  }
  assert.deepEqual((await make(deck, { seed: "s" })).body, (await make(deck, { seed: "s" })).body);
});

test("chosen cards that can't be used are named, and too few or too many are refused", async () => {
  const words = ["otter", "stoat", "heron", "horse", "tern", "two words", "skunk", "quip"];
  const deck = await api.save(words.map((word, n) => `${word},Clue ${n}`).join("\n"));
  const { entries, left_out } = bodyOf(
    await make(deck, { seed: "s", cards: [1, 2, 3, 4, 5, 6, 8] }),
  );
  assert.deepEqual([entries.length, left_out], [5, [6, 8]]);
  assertProblem(
    await make(deck, { seed: "s", cards: [1, 2, 9999] }),
    "not_playable",
    /4 single words/,
  );
  assertProblem(
    await make(deck, { seed: "s", cards: times(26, (n) => n + 1) }),
    "bad_request",
    /25/,
  );
});

test("without the key, only a deck that is open to study gives one", async () => {
  assertProblem(await make({ id: deck.id }, { seed: "s" }), "not_shared");
  assertProblem(await make({ id: deck.id, key: "other" }, { seed: "s" }), "not_shared");
  const { id } = await api.save(toFile(cards), "?study=true");
  bodyOf(await make({ id }, { seed: "s" }));
});
