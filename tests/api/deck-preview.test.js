// The reader has tests of its own in Rust. These cover its way through the API.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi, streamed } from "../support/api.js";
import { manyCards, SPANISH, toFile } from "../support/cards.js";

const api = await openApi();
const MOST_BYTES = 2 * 1024 * 1024;
const tryPreview = (file, overrides) =>
  api.upload(`/api/decks/preview?${new URLSearchParams(overrides)}`, file);
const preview = async (...args) => bodyOf(await tryPreview(...args));

test("it shows the cards, the skipped lines and the games, and stores nothing", async () => {
  const file = `${toFile(SPANISH)}vaca\t\nlargo\t${"x ".repeat(501)}\n`;
  const cost = await api.costOf(async () => {
    const read = await preview(file);
    assertFields(read, {
      cards: SPANISH,
      games: ["word", "hangman", "quiz", "crossword"],
      unplayable: { groups: "Groups needs four groups, each with four single words or more." },
      lengths: [4, 5, 6, 7],
      spell: "front",
    });
    assert.deepEqual(
      read.skipped.map(({ line }) => line),
      [6, 7],
    );
    assert.match(read.skipped[1].reason, /1,000/);
  });
  assert.equal(cost.queries, 0);
});

test("the bytes reach the reader as they were saved", async () => {
  const list = [...SPANISH, { front: "araña", back: "a spider" }];
  const text = toFile(list);
  for (const [encoding, file] of [
    ["utf-8", `\uFEFF${text.replaceAll("\t", ",").replaceAll("\n", "\r\n")}`],
    ["utf-16le", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["windows-1252", Buffer.from(text.replaceAll("\t", ";"), "latin1")],
  ]) {
    const { cards, settings } = await preview(streamed(file));
    assert.deepEqual([cards, settings.encoding], [list, encoding]);
  }
});

test("it says why a game can't be played", async () => {
  const bare = await preview("otter\nbadger\nweasel\n");
  assert.deepEqual(bare.games, ["word", "hangman"]);
  assert.match(bare.unplayable.quiz, /clue/);

  const cyrillic = await preview("кот\t猫\nпёс\t犬\nконь\t馬\nовца\t羊\n");
  assert.deepEqual(cyrillic.games, ["quiz"]);
  assert.match(cyrillic.unplayable.hangman, /Latin/);
});

test("each guess can be overridden", async () => {
  const TABLE = "uno,one,eins\ndos,two,zwei\n";
  for (const [file, overrides, front, back] of [
    [TABLE, { swap: true }, "one", "uno"],
    [TABLE, { header: true }, "dos", "two"],
    [TABLE, { front: 3, back: 1 }, "eins", "uno"],
    [TABLE, { back: 0 }, "uno", ""],
    ["a,b & c,d\n", { separator: "&" }, "a,b", "c,d"],
    ["a=b/c=d", { separator: "=", card_separator: "/" }, "a", "b"],
    ["<b>a</b>\tb &amp; c\n", { html: true }, "a", "b & c"],
    ["<b>a</b>\tb &amp; c\n", { html: false }, "<b>a</b>", "b &amp; c"],
    ['"a"\t"b"\n', { quotes: false }, '"a"', '"b"'],
    [Buffer.from("\xea\xee\xf2\tcat\n", "latin1"), { encoding: "windows-1251" }, "кот", "cat"],
  ]) {
    const { cards, settings } = await preview(file, overrides);
    assert.deepEqual(cards[0], { front, back }, JSON.stringify(overrides));
    assertFields(settings, overrides);
  }
});

test("the settings that it reports, sent back, give the same cards", async () => {
  const file = `word;meaning\n${toFile(SPANISH).replaceAll("\t", ";")}`;
  const { columns, ...settings } = (await preview(file)).settings;
  assert.deepEqual(columns, ["word", "meaning"]);
  assert.deepEqual((await preview(file, settings)).cards, SPANISH);
});

test("a bad override is refused with the values that would do", async () => {
  for (const [overrides, advice] of [
    [{ encoding: "klingon" }, /such as utf-8, windows-1252/],
    [{ header: "maybe" }, /true or false/],
    [{ front: 0 }, /column number/],
    [{ front: 2, back: 2 }, /same column/],
  ]) {
    assertProblem(await tryPreview(toFile(SPANISH), overrides), "bad_request", advice);
  }
});

test("a file that is no text list is refused with how to export one", async () => {
  for (const [start, advice] of [
    ["PK\x03\x04 xl/workbook.xml", /workbook.*CSV/],
    ["PK\x03\x04 collection.anki2", /Anki.*Plain Text/],
    ["%PDF-1.7", /PDF.*paste/],
    ["\x89PNG\r\n", /image.*paste/],
  ]) {
    const file = Buffer.from(start, "latin1");
    assertProblem(await tryPreview(file), "unsupported_file", advice);
    assertProblem(await api.upload("/api/decks", file), "unsupported_file", advice);
  }
});

test("a package too large to read is told to export too", async () => {
  const file = "PK\x03\x04 collection.anki2".padEnd(MOST_BYTES + 1);
  assert.match((await tryPreview(file)).body.detail, /Anki.*export/i);
});

for (const [how, send] of [
  ["with a Content-Length", (text) => text],
  ["without a Content-Length", streamed],
]) {
  test(`a file may be 2 MiB and no more, ${how}`, async () => {
    const padded = (size) => send("one\tuno\ntwo\tdos".padEnd(size));
    assert.equal((await preview(padded(MOST_BYTES))).cards.length, 2);
    for (const route of ["/api/decks/preview", "/api/decks"]) {
      assertProblem(await api.upload(route, padded(MOST_BYTES + 1)), "too_large", /2 MiB/);
    }
  });
}

test("a deck may have 10,000 cards and no more", async () => {
  assert.equal((await preview(toFile(manyCards(10_000)))).cards.length, 10_000);
  assertProblem(await tryPreview(toFile(manyCards(10_001))), "too_large", /10,000/);
});
