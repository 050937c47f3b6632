// How the files beside this one were made. It ran once, in a built checkout of release 1 (381925a).
// Never run it again: when the replay fails, mend the code.
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../../scripts/lib/chromium.ts";
import { Player } from "../../browser/player.js";
import { startSite } from "../../support/site.js";

const NOW = "2026-12-25T12:00:00Z";
const site = await startSite({ now: "2026-11-01T12:00:00Z" });
const keep = (name, value) =>
  writeFileSync(new URL(`${name}.json.gz`, import.meta.url), gzipSync(JSON.stringify(value)));

const letters = (n, count) =>
  Array.from({ length: count }, (_, i) => "etaoinsrhdlu"[Math.floor(n / 12 ** i) % 12]).join("");
// Shared fronts and backs, three forms of answer, phrases, accents and quotes.
const large = Array.from({ length: 3000 }, (_, n) => {
  const word = letters((n % 2900) * 7919, 3 + (n % 2900) % 8);
  const front = n % 13 === 0 ? `${word} é${letters(n, 2)}` : n % 17 === 0 ? word.toUpperCase() : word;
  const back = [`${n % 700}`, `Zq${letters(n, 4)}`, `meaning "${n % 2500}" \\ 猫`][n % 3];
  return `${front}\t${back}\n`;
}).join("");
const small = "gato\ta cat\nperro\ta dog\nStraße\ta street\npájaro\ta bird\ngato\ta car jack\n" +
  "estrella de mar\ta starfish\nélève\ta pupil\nkot\tA Cat\n";
const backwards = "猫\tkitten\n犬\tpuppy\n馬\tfoal\n羊\tlamb\n牛\tcalf\n";
const decks = {};
for (const [name, body] of Object.entries({ small, large, backwards, bare: "because\nfriend\n" })) {
  const query = `name=${name}&quotes=false`;
  decks[name] = (await site.request(`/api/decks?${query}`, { method: "POST", body })).body;
}
await site.setClock(NOW);

/** Each game is a start and its steps. A step's `token` is the one that it was sent with. */
const games = [];
const MOVES = {
  word: ({ length }) => [{ 4: "rate", 5: "crane", 6: "planet", 7: "strange", 8: "absolute" }[length], "zz"],
  hangman: () => ["e", "a", "e", "hint"],
  quiz: () => ["0", "1", "timeout"],
};
async function play(start, moves) {
  let { status, body: view } = await site.post("/api/games", start);
  const game = { start, status, reply: view, steps: [] };
  games.push(game);
  if (status !== 200) return;
  async function step(path, fields) {
    const { token } = view;
    const { status, body } = await site.post(path, { token, ...fields });
    game.steps.push({ path, token, fields, status, reply: body });
    if (body.token) view = body;
  }
  for (const move of [...(moves ?? MOVES[start.game](view)), "give_up"]) await step("/api/moves", { move });
  if (start.game === "word") await step("/api/reviews", {});
}

const themes = (await site.get("/api/themes")).body.themes.map(({ id }) => id);
const deckIds = Object.values(decks).map(({ id }) => id);
for (const game of ["word", "hangman", "quiz"]) {
  for (const [n, theme] of [undefined, ...themes, ...deckIds].entries()) {
    const early = deckIds.includes(theme) ? "2026-11-01" : `2026-0${1 + (n % 9)}-01`;
    for (const date of [early, "2026-12-25"]) await play({ game, theme, date });
    await play({ game, theme, seed: `seed ${n}`, round: n ** 3 });
  }
  await play({ game, date: "2026-12-27" });
  await play({ game, theme: "nothing", seed: "" });
}
for (const theme of ["mixed", "food", decks.large.id]) {
  for (const length of [4, 6, 7, 8]) await play({ game: "word", theme, seed: "s", length, hard: true });
}
for (const [theme, rounds] of [["nature", 20], [decks.large.id, "all"], [decks.small.id, 10]]) {
  await play({ game: "quiz", theme, seed: "s", round: 1, rounds, timed: false }, [..."0123".repeat(6)]);
}
for (const [game, word, moves] of [["word", "Zoëy", ["zoey"]], ["hangman", "ice cream", ["hint", ..."icream"]]]) {
  const { challenge } = (await site.post("/api/challenges", { game, word, clue: "Guess <it>" })).body;
  await play({ game, challenge }, moves);
}
await site.settle();

const reads = [];
for (const [path, key] of [
  ["/api/themes"],
  ["/api/health"],
  ["/api/covers?game=quiz&date=2026-12-25"],
  ["/api/results?game=word&date=2026-12-25"],
  ...Object.values(decks).flatMap(({ id, key }) => [
    [`/api/decks/${id}`],
    [`/api/decks/${id}/cards`, key],
    [`/api/covers?game=hangman&theme=${id}`],
    [`/api/results?game=hangman&date=2026-12-25&theme=${id}`],
  ]),
]) {
  const { status, body } = await site.get(path, key && { authorization: `Bearer ${key}` });
  reads.push({ path, key, status, reply: body });
}
keep("replies", { now: NOW, reads, games });

const tables = {};
for (const table of ["decks", "deck_chunks", "finished_games", "tallies"]) {
  tables[table] = (await site.db.prepare(`SELECT * FROM ${table}`).all()).results;
}
keep("database", tables);

const browser = await chromium.launch(launchOptions());
const options = { baseURL: site.url, timezoneId: "UTC", reducedMotion: "reduce", serviceWorkers: "block" };
const player = new Player(await (await browser.newContext(options)).newPage(), site);
await player.setTime("2026-12-24T12:00:00Z");
await player.open();
await player.winWord();
await player.setTime(NOW);
await player.open();
await player.guess("fuzzy");
await player.open("/?theme=food&free=1");
await player.giveUp();
await player.link("Play another").click();
await player.page.waitForTimeout(1500);
await player.guess("vivid");
await player.open(`/hangman?theme=${decks.small.id}`);
await player.tryLetters("q");
await player.open(`/quiz?theme=${decks.large.id}`);
await player.page.getByLabel("Untimed").check();
await player.button("Start").click();
await player.pick(true);
await player.page.goto(`/decks#${decks.small.id}.${decks.small.key}`);
await player.page.waitForTimeout(1500);
keep("storage", await player.stored());
await browser.close();
await site.close();
