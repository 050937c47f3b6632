// No card, board or mini may hold offensive language, as judged by the `cuss` list.
import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { cuss } from "cuss";
import { OFFENSIVE_FILE, offensiveWords } from "../../scripts/lib/offensive.ts";

const CONTENT = new URL("../../content/", import.meta.url);
// `cuss` rates as 0 the words that are unlikely to offend, such as "banana", "color" and "fruit".
const FLAGGED = new Set(Object.keys(cuss).filter((term) => cuss[term] > 0));
const LONGEST_TERM = Math.max(...[...FLAGGED].map((term) => term.split(" ").length));

const read = (path) => readFileSync(new URL(path, CONTENT), "utf8");

/** Each flagged word or phrase in a file of content, with its place and its line in harmless.txt. */
function findings(file, text) {
  return text.split("\n").flatMap((line, index) => {
    const words = line.toLowerCase().match(/\p{L}+/gu) ?? [];
    const terms = words.flatMap((_, start) =>
      Array.from({ length: LONGEST_TERM }, (_, more) =>
        words.slice(start, start + more + 1).join(" "),
      ),
    );
    return [...new Set(terms)]
      .filter((term) => FLAGGED.has(term))
      .map((term) => ({
        place: `content/${file}:${index + 1}`,
        term,
        entry: `${words[0]} ${term}`,
      }));
  });
}

const found = globSync(["themes/*.tsv", "{groups,minis}/*.toml"], { cwd: CONTENT }).flatMap(
  (file) => findings(file, read(file)),
);
const harmless = read("harmless.txt")
  .split(/\r?\n/)
  .filter((line) => line && !line.startsWith("#"));

test("no card, board or mini is offensive", () => {
  const faults = found
    .filter(({ term, entry }) => !harmless.includes(entry) && !harmless.includes(term))
    .map(({ place, entry }) => `${place}: reword it, or add "${entry}" to content/harmless.txt`);
  assert.deepEqual(faults, []);
});

test("every exception is still needed", () => {
  const unused = harmless.filter(
    (line) => !found.some(({ term, entry }) => [term, entry].includes(line)),
  );
  assert.deepEqual(unused, []);
});

test("a flagged word is found in either column, with its file and line", () => {
  assert.deepEqual(findings("themes/new.tsv", "apple\tFruit\nidiot\tA Moron, say\n"), [
    { place: "content/themes/new.tsv:2", term: "idiot", entry: "idiot idiot" },
    { place: "content/themes/new.tsv:2", term: "moron", entry: "idiot moron" },
  ]);
});

test("the names that a live round refuses are in step with the list", () => {
  const stale = `${OFFENSIVE_FILE} is out of date: run npm run offensive`;
  assert.ok(readFileSync(OFFENSIVE_FILE, "utf8") === offensiveWords(), stale);
});
