import assert from "node:assert/strict";
import { test } from "node:test";
import { layerFaults } from "../../scripts/lint/layers.ts";

const faults = (...pairs) => layerFaults(new Map(pairs.map(([from, to]) => [from, [to]])));

test("the lint refuses an import that goes up, across or round", () => {
  for (const pair of [
    ["store/a.ts", "ui/b.ts"],
    ["shell/a.ts", "today/b.ts"],
    ["decks/a.ts", "host/b.ts"],
    ["today/a.ts", "games/quiz/details.ts"],
    ["games/quiz/screen.ts", "games/word/screen.ts"],
  ])
    assert.deepEqual(faults(pair), [`${pair[0]} may not import ${pair[1]}.`]);
  assert.match(
    faults(["ui/a.ts", "ui/b.ts"], ["ui/b.ts", "ui/a.ts"])[0],
    /ui.a.ts → ui.b.ts → ui.a.ts/,
  );
  assert.deepEqual(faults(["pages/a.ts", "today/b.ts"], ["today/b.ts", "store/c.ts"]), []);
});
