// The editor's merging and batching, which need no DOM.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as limits from "../../web/api/limits.ts";
import { isCard, isEdited, rebase, rowOf, takeTheirs } from "../../web/decks/draft/rows.ts";
import { nextBatch, partFrom, sampleOf } from "../../web/decks/saving/parts.ts";

const card = (text, id) => {
  const [front, back] = text.split("/");
  return { id, front, back, group: "" };
};
const edited = (text, id, edit) => ({ ...rowOf(card(text, id)), ...edit });
const marksOf = (row) => `${row.isRemoved ? " removed" : ""}${row.clashes ? " clash" : ""}`;
const shown = (rows) => rows.map((row) => `${row.front}/${row.back}${marksOf(row)}`);
const many = (size, back = "b") => Array.from({ length: size }, (_, n) => card(`${n}/${back}`, n));
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

const MERGES = {
  "only they changed it": [{}, "a/2", ["a/2"]],
  "only they removed it": [{}, null, []],
  "each changed another side": [{ front: "b" }, "a/2", ["b/2"]],
  "both made the same change": [{ back: "2" }, "a/2", ["a/2"]],
  "both changed one side": [{ back: "3" }, "a/2", ["a/3 clash"]],
  "we changed what they removed": [{ back: "3" }, null, ["a/3 clash"]],
  "we removed what they changed": [{ isRemoved: true }, "a/2", ["a/2 removed clash"]],
  "both removed it": [{ isRemoved: true }, null, []],
};
for (const [name, [ours, theirs, expected]] of Object.entries(MERGES)) {
  test(`a merge in which ${name}`, () => {
    const merged = rebase([edited("a/1", 7, ours)], theirs ? [card(theirs, 7)] : []);
    assert.deepEqual(shown(merged), expected);
    merged.forEach(takeTheirs);
    assert.deepEqual(shown(merged.filter(isCard)), theirs ? [theirs] : []);
  });
}

test("an addition that landed unheard is not added again, even if it was corrected since", () => {
  const rows = [card("a/1"), { ...card("b/3"), sent: card("b/2") }, card("c/4")];
  const merged = rebase(rows, [card("a/1", 1), card("b/2", 2)]);
  assert.deepEqual(shown(merged), ["a/1", "b/3", "c/4"]);
  const { added, changed } = nextBatch(merged);
  assert.deepEqual([shown(added), shown(changed)], [["c/4"], ["b/3"]]);
});

test("a list read again keeps the edits to each of two equal cards", () => {
  const rows = [edited("a/1"), edited("a/1", undefined, { back: "2" })];
  const reading = ["z/0", "a/1", "a/1"].map((text) => card(text));
  assert.deepEqual(shown(rebase(rows, reading)), ["z/0", "a/1", "a/2"]);
});

test("parts and samples keep to a request's limits, and a sample spans the list", () => {
  for (const cards of [many(1), many(201), many(10_000), many(300, "𐐷".repeat(1000))]) {
    const sent = [];
    while (sent.length < cards.length) {
      const part = partFrom(cards, sent.length);
      assert.ok(part.length > 0 && part.length <= limits.CARDS_PER_PART);
      assert.ok(bytesOf({ from: sent.length, cards: part }) <= limits.MOST_JSON_BYTES);
      sent.push(...part);
    }
    assert.deepEqual(shown(sent), shown(cards));
    const sample = sampleOf(cards);
    assert.deepEqual(partFrom(sample, 0), sample);
    assert.ok(Number(sample.at(-1).front) + 1 >= 0.9 * cards.length);
  }
});

test("batches swap out the cards of a full deck or of a single card, within every limit", () => {
  for (const [size, swapped] of [
    [1, 1],
    [limits.MOST_CARDS, 45],
  ]) {
    let rows = many(size).map((it, n) => ({ ...rowOf(it), isRemoved: n < swapped }));
    rows.push(...many(swapped, "𐐷".repeat(1000)));
    while (rows.some(isEdited)) {
      const { added, removed } = nextBatch(rows);
      assert.ok(added.length + removed.length > 0 && removed.length <= limits.EDITS_PER_PATCH);
      assert.ok(bytesOf(added) <= limits.MOST_JSON_BYTES);
      for (const row of added) row.was = { ...row };
      rows = rows.filter((row) => !removed.includes(row));
      const saved = rows.filter((row) => row.was).length;
      assert.ok(saved >= 1 && saved <= limits.MOST_CARDS);
    }
    assert.equal(rows.length, size);
  }
});
