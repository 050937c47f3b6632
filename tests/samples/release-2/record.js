// How the files beside this one were made. It ran once, in a built checkout of release 2 (e711da0),
// whose test room had the `dump` handle. Never run it again: when the replay fails, mend the code.
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium, expect } from "@playwright/test";
import { launchOptions } from "../../../scripts/lib/chromium.ts";
import { Player } from "../../browser/player.js";
import { makeClub } from "../../support/clubs.js";
import { answer, numberedCards, openRoom } from "../../support/rooms.js";
import { startSite } from "../../support/site.js";

const NOW = "2026-12-25T12:00:00Z";
const vars = { EDITION_2: "2026-07-01" };
const site = await startSite({ now: "2026-11-01T12:00:00Z", vars });
const keep = (name, value) =>
  writeFileSync(new URL(`${name}.json.gz`, import.meta.url), gzipSync(JSON.stringify(value)));
let calls = 0;
async function call(method, path, key, body) {
  const headers = { "cf-connecting-ip": `192.0.2.${++calls % 250}`, ...(key && { authorization: `Bearer ${key}` }) };
  const reply = await site.request(`/api/${path}`, { method, headers, body: typeof body === "object" ? JSON.stringify(body) : body });
  if (reply.status >= 300) throw new Error(reply.text);
  return reply.body;
}

const letters = (n, count) =>
  Array.from({ length: count }, (_, i) => "etaoinsrhdlu"[Math.floor(n / 12 ** i) % 12]).join("");
const many = (count) => Array.from({ length: count }, (_, n) => ({
  front: letters(n * 7919 + 5, 4 + (n % 5)),
  back: [`${n}`, `Zq${letters(n, 4)}`, `meaning "${n}" 猫`][n % 3],
  group: `Week ${Math.floor(n / 40)}`,
}));
const toFile = (cards) => `Front\tBack\tGroup\n${cards.map((card) => Object.values(card).join("\t")).join("\n")}`;
const spanish = "el gato\ta cat\nel perro\ta dog\nla niña\ta girl\nel pájaro\ta bird\nla casa\ta house\n" +
  "estrella de mar\ta starfish\ncorrer\tto run\nel árbol (m.)\ta tree\nla mesa\ta table\nel toro\ta bull\n";
const decks = {
  spanish: await call("POST", "decks?name=spanish&language=es&spell=front&study=true", null, spanish),
  russian: await call("POST", "decks?name=russian&language=ru&spell=back", null, "cat\tкошка\ndog\tсобака\nhouse\tдомик\nwater\tвода\nbook\tкнига\nmilk\tмолоко\n"),
  whole: await call("POST", "decks?name=whole&quotes=false", null, toFile(many(600))),
  edited: await call("POST", "decks?name=edited&quotes=false", null, toFile(many(30))),
  numbered: await call("POST", "decks?name=numbered&study=true", null, numberedCards(12)),
};
const upload = await call("POST", "uploads", null, {});
for (let from = 0; from < 1000; from += 125)
  await call("POST", `uploads/${upload.id}/cards`, upload.key, { from, cards: many(1000).slice(from, from + 125) });
decks.parts = { ...(await call("POST", `uploads/${upload.id}/finish`, upload.key, { size: 1000, name: "parts" })), key: upload.key };
// Its cards 3 and 150 were removed, and release 2 kept their text.
const pruned = await call("POST", "decks?name=pruned&quotes=false", null,
  toFile(many(300).map((card, n) => ([2, 149].includes(n) ? { front: `secret${letters(n, 2)}`, back: `private note ${n}`, group: "Private matters" } : card))));
await site.setClock("2026-12-01T12:00:00Z");
await call("PATCH", `decks/${pruned.id}`, pruned.key, { revision: 1, remove: [3, 150] });
await call("PATCH", `decks/${decks.edited.id}`, decks.edited.key, {
  revision: 1,
  add: [{ front: "fresh", back: "new" }],
  change: [{ id: 2, front: "mended", back: "corrected" }, { id: 3, front: "two words", back: "a phrase" }],
  pin: [{ date: "2026-12-25", game: "word", id: 2 }, { date: "2027-02-01", game: "hangman", id: 3 }],
});
await site.setClock(NOW);

/** Each game is a start and its steps. A step's `token` is the one that it was sent with. */
const games = [];
const peek = async ({ token }) => (await site.post("/api/moves", { token, move: "give_up" })).body;
const MOVES = {
  word: ({ length }) => [{ 4: "rate", 5: "crane", 6: "planet", 7: "strange", 8: "absolute" }[length], "zz"],
  hangman: () => ["e", "a", "e", "hint"],
  quiz: () => ["0", "1", "timeout"],
  crossword: ({ entries: [{ id, length }] }) => [`${id}:${"e".repeat(length)}`, `hint:${id}`, `${id}:x`],
};
const WINS = {
  word: ({ answer }) => [answer],
  hangman: ({ answer }) => [...new Set(answer.replace(/\W/g, ""))],
  quiz: () => [..."0123012301"],
  crossword: ({ entries }) => entries.map(({ id, answer }) => `${id}:${answer}`),
};
async function play(start, moves) {
  let { status, body: view } = await site.post("/api/games", start);
  const game = { start, status, reply: view, steps: [] };
  games.push(game);
  if (status !== 200) return undefined;
  async function step(path, fields) {
    const { token } = view;
    const { status, body } = await site.post(path, { token, ...fields });
    game.steps.push({ path, token, fields, status, reply: body });
    if (body.token) view = body;
  }
  if (moves === WINS) moves = WINS[start.game](await peek(view));
  for (const move of [...(moves ?? MOVES[start.game](view)), "give_up"]) await step("/api/moves", { move });
  if (start.game === "word") await step("/api/reviews", {});
  return view;
}

const GAMES = ["word", "hangman", "quiz", "crossword"];
const themes = (await site.get("/api/themes")).body.themes.map(({ id }) => id);
const deckIds = Object.values(decks).map(({ id }) => id);
for (const game of GAMES) {
  for (const [n, theme] of [undefined, ...themes, ...deckIds].entries()) {
    const isDeck = deckIds.includes(theme);
    if (isDeck || n % 3 === 0) await play({ game, theme, date: isDeck ? "2026-11-15" : "2026-03-01" });
    await play({ game, theme, date: isDeck ? "2026-12-25" : `2026-${10 + (n % 3)}-${10 + (n % 15)}` });
    if (isDeck || n % 2 === 0) await play({ game, theme, seed: `seed ${n}`, round: n ** 3 });
  }
  await play({ game, date: "2026-12-25" }, WINS);
  await play({ game, theme: "food", seed: "old", edition: 1 }, WINS);
  await play({ game, theme: decks.edited.id, seed: "old", revision: 1 });
  await play({ game, theme: pruned.id, date: "2026-12-25" });
  await play({ game, date: "2026-12-27" });
  await play({ game, theme: "nothing", seed: "" });
}
for (const length of [4, 6, 7, 8]) await play({ game: "word", theme: "mixed", seed: "s", length, hard: true });
await play({ game: "quiz", theme: decks.parts.id, seed: "s", rounds: "all", timed: false }, [..."0123".repeat(6)]);
await play({ game: "quiz", theme: "sea", seed: "s", rounds: 20, reverse: true }, [..."0123".repeat(5)]);
for (const [game, word, moves] of [["word", "Zoëy", ["zoey"]], ["hangman", "ice cream", ["hint", ..."icream"]]]) {
  const { challenge } = await call("POST", "challenges", null, { game, word, clue: "Guess <it>" });
  await play({ game, challenge }, moves);
}

const club = await makeClub(site, { name: "Class 7" });
const members = [await club.join("Ann"), await club.join("Bo"), await club.join("Cy")];
const tasks = [];
for (const game of GAMES)
  tasks.push(await club.setTask({ game, theme: game === "crossword" ? "sea" : decks.spanish.id, due: "2026-12-28", utc_offset: 60, timed: false }));
for (const [n, member] of members.slice(0, 2).entries()) {
  for (const start of [...GAMES.map((game) => ({ game, date: "2026-12-25" })), ...tasks.slice(n).map((task) => task.start)])
    await club.handIn(member, await play(start, n === 0 && !start.seed ? WINS : undefined));
}

const room = await openRoom(site, { theme: decks.numbered.id });
const [host, ann, bo] = [await room.host(), await room.join("Ann"), await room.join("Bo")];
for (const [round, phase] of [[1, "lobby"], [2, "reveal"]]) {
  host.send({ type: "next", round: round - 1, phase });
  await answer(ann, round);
  await answer(bo, round, round === 1);
  await host.reaches("reveal", round);
}
const seat = ann.view.you.seat;
await site.settle();

const reads = [];
for (const [path, key] of [
  ["/api/themes"],
  ["/api/health"],
  ["/api/featured?month=2026-07"],
  ["/api/feed"],
  ...GAMES.flatMap((game) => [[`/api/covers?game=${game}&date=2026-12-25`], [`/api/results?game=${game}&date=2026-12-25`]]),
  ...[...Object.values(decks), pruned].flatMap(({ id, key }) => [
    [`/api/decks/${id}`],
    [`/api/decks/${id}/cards`, key],
    [`/api/decks/${id}/study`],
    [`/api/covers?game=hangman&theme=${id}`],
    [`/api/results?game=hangman&date=2026-12-25&theme=${id}`],
  ]),
  [`/api/decks/${decks.spanish.id}/cards?format=csv`, decks.spanish.key],
  ...[club.owner, ...members].flatMap(({ key }) => [[`/api/clubs/${club.id}`, key], [`/api/clubs/${club.id}/board?date=2026-12-25`, key]]),
  ...tasks.flatMap(({ id }) => ["json", "csv"].map((format) => [`/api/clubs/${club.id}/tasks/${id}?format=${format}`, club.owner.key])),
  [`/api/rooms/${room.code}`],
  [`/api/rooms/${room.code}/results`, room.key],
]) {
  const { status, body, text } = await site.get(path, key && { authorization: `Bearer ${key}` });
  reads.push({ path, key, status, ...(body ? { reply: body } : { text: text.replaceAll(site.url, "") }) });
}
keep("replies", { now: NOW, vars, reads, games });

const tables = {};
for (const table of ["decks", "deck_chunks", "finished_games", "tallies"]) {
  tables[table] = (await site.db.prepare(`SELECT * FROM ${table}`).all()).results;
}
keep("database", tables);
keep("objects", {
  club: { id: club.id, key: club.owner.key, members, rows: (await club.inspect({ sql: "SELECT * FROM ledger" })).rows },
  room: { code: room.code, key: room.key, seat, view: ann.view, rows: (await room.pull("dump")).rows },
});
for (const socket of [host, ann, bo]) socket.close();

// One browser: a teacher's keys, a history and study, and then Dee and Eve taking turns in the club.
const browser = await chromium.launch(launchOptions());
const options = { baseURL: site.url, timezoneId: "UTC", reducedMotion: "reduce", serviceWorkers: "block", viewport: { width: 390, height: 760 } };
const page = await (await browser.newContext(options)).newPage();
const player = new Player(page, site);
async function join(name) {
  await page.goto(`/club?id=${club.id}`);
  await page.getByLabel(/nickname/).fill(name);
  await player.button("Join").click();
  await expect(page.getByText("Playing as")).toContainText(name);
}
for (const date of ["2026-12-23", "2026-12-24"]) {
  await player.setTime(`${date}T12:00:00Z`);
  await player.open();
  await player.winWord();
}
await player.setTime(NOW);
await page.goto(`/decks#${decks.spanish.id}.${decks.spanish.key}`);
await page.goto(`/club?id=${club.id}#${club.owner.key}`);
await page.getByText("You own this club").waitFor();
await page.goto(`/study?id=${decks.spanish.id}`);
await page.waitForTimeout(1500);
for (const key of [" ", "1", " ", "2"]) await page.keyboard.press(key).then(() => page.waitForTimeout(500));
await join("Dee");
await player.open();
await player.guess("fuzzy");
await player.winWord();
await player.open("/hangman");
await player.tryLetters("q");
await page.goto(`/club?id=${club.id}`);
await player.button("Step out").click();
await join("Eve");
await player.open();
await player.guess("vivid");
await player.open("/crossword");
const entries = await player.entries();
await player.move(() => page.keyboard.type(entries[0].answer));
await player.move(() => page.keyboard.type("?"));
await player.open("/?theme=food&free=1");
await player.giveUp();
await page.route("**/results", (route) => route.abort());
await player.open("/hangman");
await player.winHangman();
await page.waitForTimeout(1500);
await player.panel("stats");
await player.dialog.getByText("Move to another device").click();
const [file] = await Promise.all([page.waitForEvent("download"), player.button("Save a file").click()]);
keep("history", JSON.parse(readFileSync(await file.path(), "utf8")));
keep("storage", await player.stored());
keep("shared-club", (await club.inspect({ sql: "SELECT * FROM ledger" })).rows);
await browser.close();
await site.close();
