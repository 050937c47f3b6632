// A deck's coming dates: seeing them, playing them early, and changing them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { addDays } from "../../web/i18n/dates.ts";
import { assertProblem, bodyOf, openApi, TODAY, times } from "../support/api.js";
import { SPANISH, themeCards, toFile } from "../support/cards.js";
import { makeClub } from "../support/clubs.js";
import { HOST_KEY } from "../support/site.js";

const STARTER = readFileSync("scripts/package/starter/words.txt", "utf8");
const TOMORROW = addDays(TODAY, 1);
const BOARD = ["ab cd ef gh", "ij kl mn op", "qr st uv wx", "yz za zb zc"].map((words, n) => ({
  name: `Group ${n}`,
  words: words.split(" "),
}));

const api = await openApi();
beforeEach(() => api.setEdition(3));

function ownerOf({ id, key }) {
  const headers = { authorization: `Bearer ${key}` };
  const owner = {
    id,
    headers,
    page: async (date) =>
      bodyOf(await api.get(`/api/decks/${id}/calendar${date ? `?date=${date}` : ""}`, headers)),
    async on(date) {
      const [{ puzzles }] = (await owner.page(date)).days;
      return Object.fromEntries(puzzles.map((puzzle) => [puzzle.game, puzzle]));
    },
    plan: (game, plan, date = TOMORROW) =>
      api.request(`/api/decks/${id}/calendar/${date}/${game}`, {
        method: plan ? "PUT" : "DELETE",
        headers,
        body: JSON.stringify(plan),
      }),
    early: (game, date = TOMORROW) => api.post("/api/games", { game, theme: id, date }, headers),
  };
  return owner;
}
const save = async (file) => ownerOf(await api.save(file));
const idsOf = (puzzle) => puzzle.cards.map(({ id }) => id);

test("the calendar has today and 13 dates more, and they are what players are then dealt", async () => {
  const owner = await save(STARTER);
  const days = [];
  for (let page = await owner.page(); ; page = await owner.page(page.next)) {
    days.push(...page.days);
    if (!page.next) break;
  }
  assert.deepEqual(
    days.map(({ date, open }) => [date, open]),
    times(14, (n) => [addDays(TODAY, n), n === 0]),
  );
  const { date, puzzles } = days[5];
  await api.setClock(`${date}T09:00:00Z`);
  for (const { game, answers, grid } of puzzles) {
    let view = await api.start({ game, theme: owner.id, date });
    const asked = [];
    while (game === "quiz" && view.status === "playing") {
      view = await api.move(view, "0");
      asked.push(view.last.answer);
    }
    if (game !== "quiz") view = await api.move(view, "give_up");
    const dealt =
      view.entries?.map((it) => it.answer) ??
      view.groups?.flatMap((it) => it.tiles.map((n) => view.tiles[n])) ??
      (view.answer ? [view.answer] : asked);
    assert.deepEqual(dealt.toSorted(), answers.toSorted(), game);
    assert.equal(grid?.length, view.grid?.length);
  }
  assert.equal(puzzles.length, 5);
});

test("only the owner sees a date that is not open, and their game of it counts nowhere", async () => {
  const owner = await save(STARTER);
  const stranger = { authorization: `Bearer ${"0".repeat(64)}` };
  const start = { game: "word", theme: owner.id, date: TOMORROW };
  assertProblem(await api.get(`/api/decks/${owner.id}/calendar`, stranger), "wrong_key");
  assertProblem(await api.post("/api/games", start, stranger), "wrong_key");
  assertProblem(await api.post("/api/games", start), "date_not_open");
  assertProblem(
    await api.post("/api/games", { ...start, theme: "animals" }, owner.headers),
    "date_not_open",
  );
  assertProblem(await owner.early("word", addDays(TODAY, 14)), "date_not_open");

  const [view, club] = [
    bodyOf(await owner.early("word")),
    await makeClub(api, { theme: owner.id }),
  ];
  const [answer] = (await owner.on(TOMORROW)).word.answers;
  await api.setClock(`${TOMORROW}T09:00:00Z`);
  const won = await api.move(view, answer);
  await api.settle();
  assert.deepEqual([won.status, won.points], ["won", undefined]);
  assert.equal(
    bodyOf(await api.get(`/api/results?game=word&theme=${owner.id}&date=${TOMORROW}`)).played,
    0,
  );
  assertProblem(
    await club.ask(await club.join("Ann"), "POST", "/results", { token: won.token }),
    "not_for_club",
  );
});

test("on 100 cards, no daily has another's card, and none has yesterday's", async () => {
  const owner = await save(
    toFile([...themeCards("food")].slice(0, 100).map(([front, back]) => ({ front, back }))),
  );
  let before;
  for (const date of times(14, (n) => addDays(TODAY, n))) {
    const day = await owner.on(date);
    const ids = Object.values(day).flatMap(idsOf);
    assert.equal(new Set(ids).size, ids.length, date);
    assert.equal(day.quiz.cards.length, 10);
    for (const game of ["word", "crossword"])
      assert.deepEqual(
        idsOf(day[game]).filter((id) => before && idsOf(before[game]).includes(id)),
        [],
        `${game} ${date}`,
      );
    before = day;
  }
  const { lasts } = bodyOf(await api.get(`/api/decks/${owner.id}`));
  assert.deepEqual([lasts.hangman, lasts.quiz], [100, 8]);
});

test("dates before the site's third edition are dealt as they were", async () => {
  await api.setEdition(1);
  const owner = await save(STARTER);
  const before = await owner.on(TODAY);
  await api.setVars({ EDITION_2: TODAY, EDITION_3: TOMORROW });
  assert.deepEqual(await owner.on(TODAY), before);
});

test("a date can be dealt again or given its cards until it opens, and the other games give way", async () => {
  const owner = await save(STARTER);
  const [usual, next] = [await owner.on(TOMORROW), await owner.on(addDays(TODAY, 2))];
  for (const game of ["hangman", "quiz", "crossword", "groups"]) {
    bodyOf(await owner.plan(game, { again: true }), 204);
    const again = (await owner.on(TOMORROW))[game];
    assert.notDeepEqual(again.answers, usual[game].answers, game);
    bodyOf(await owner.plan(game), 204);
  }
  bodyOf(await owner.plan("hangman", { cards: idsOf(usual.word) }), 204);
  bodyOf(await owner.plan("quiz", { cards: [3, 1, 2] }), 204);
  const chosen = await owner.on(TOMORROW);
  assert.deepEqual(
    [chosen.hangman.answers, idsOf(chosen.quiz).toSorted(), chosen.quiz.plan],
    [usual.word.answers, [1, 2, 3], "cards"],
  );
  assert.notDeepEqual(chosen.word.answers, usual.word.answers);
  assert.deepEqual(await owner.on(addDays(TODAY, 2)), next);

  assertProblem(await owner.plan("word", { cards: [1, 2] }), "not_playable", /from 1 to 1/);
  assertProblem(await owner.plan("word", { cards: [999] }), "not_playable", /can't use/);
  for (const plan of [{ again: true }, undefined])
    assertProblem(await owner.plan("word", plan, TODAY), "bad_request", /already begun/);
});

test("a board and a quiz can be written for a deck that has neither, and go with the deck", async () => {
  const used = async () => (await api.rows("SELECT used FROM deck_storage"))[0].used;
  const before = await used();
  const deck = await api.save(toFile(SPANISH.slice(0, 3)));
  const owner = ownerOf(deck);
  const questions = [
    { prompt: "2 + 2?", answer: "4", wrong: ["5"] },
    { prompt: "<b>?", answer: "=A1", wrong: ["x", "y", "z"] },
  ];
  assertProblem(
    await owner.plan("quiz", { questions: [questions[0], { ...questions[0], wrong: ["4"] }] }),
    "not_playable",
    /Question 2/,
  );
  assertProblem(
    await owner.plan("groups", { groups: [...BOARD.slice(1), BOARD[1]] }),
    "not_playable",
  );
  assertProblem(await owner.plan("word", { questions }), "not_playable");
  bodyOf(await owner.plan("quiz", { questions }), 204);
  bodyOf(await owner.plan("groups", { groups: BOARD }), 204);
  bodyOf(await api.replace(deck, toFile(SPANISH.slice(1, 4))));

  await api.setClock(`${TOMORROW}T09:00:00Z`);
  const start = (game) => api.start({ game, theme: owner.id, date: TOMORROW });
  const [board, quiz] = [await start("groups"), await start("quiz")];
  assert.deepEqual(board.tiles.toSorted(), BOARD.flatMap(({ words }) => words).sort());
  assert.deepEqual(board.games, ["word", "hangman", "quiz", "groups"]);
  const second = await api.move(quiz, `${quiz.question.options.indexOf("4")}`);
  assert.deepEqual([second.last.correct, second.rounds, second.question.prompt], [true, 2, "<b>?"]);

  await api.remove(deck);
  await api.runSchedule();
  assert.equal(await used(), before);
});

test("the owner and the host see how many played and won on each date", async () => {
  await api.setClock("2026-08-01T09:00:00Z");
  const owner = await save(STARTER);
  const start = { game: "word", theme: owner.id, date: "2026-08-01" };
  await api.move(await api.start(start), (await owner.on(start.date)).word.answers[0]);
  await api.move(await api.start(start), "give_up");
  await api.move(await api.start({ game: "word", date: start.date, language: "es" }), "give_up");
  await api.settle();
  const last = async (path, headers) => bodyOf(await api.get(path, headers)).days.at(-1);
  assert.deepEqual(await last(`/api/decks/${owner.id}/audience`, owner.headers), {
    date: start.date,
    played: 2,
    won: 1,
  });
  await api.setVars({ HOME_THEME: owner.id });
  assert.deepEqual(await last("/api/host/audience", { authorization: `Bearer ${HOST_KEY}` }), {
    date: start.date,
    played: 3,
    won: 1,
  });
});

test("a card that was chosen or dealt again keeps its date through edits, until it is removed", async () => {
  const deck = await api.save(STARTER);
  const [owner, later] = [ownerOf(deck), addDays(TODAY, 2)];
  bodyOf(await owner.plan("word", { cards: [2] }), 204);
  for (const game of ["word", "quiz"]) bodyOf(await owner.plan(game, { again: true }, later), 204);
  const settled = async () => {
    const { word, quiz } = await owner.on(later);
    return [word.plan, idsOf(word), idsOf(quiz).toSorted()];
  };
  const before = await settled();
  const edit = async (change) =>
    bodyOf(
      await api.request(`/api/decks/${deck.id}`, {
        method: "PATCH",
        headers: owner.headers,
        body: JSON.stringify(change),
      }),
    );
  await edit({
    revision: 1,
    change: [{ id: 2, front: "ladles", back: "Deep spoons" }],
    add: [{ front: "tongs", back: "They grip" }],
  });
  const { word } = await owner.on(TOMORROW);
  assert.deepEqual([word.plan, word.answers], ["cards", ["ladles"]]);
  assert.deepEqual(await settled(), ["again", ...before.slice(1)]);

  await edit({ revision: 2, remove: [2] });
  assert.equal((await owner.on(TOMORROW)).word.plan, undefined);
});

test("plans in format 1 open", async () => {
  const owner = await save("otter,swims\nheron,wades\nstoat,hunts\ntiger,prowls\nhorse,trots");
  const plans = JSON.parse(readFileSync("tests/samples/plans-1.json", "utf8"));
  for (const [game, plan] of Object.entries(plans))
    await api.db
      .prepare("INSERT INTO deck_plans VALUES (?, ?, ?, ?)")
      .bind(owner.id, TOMORROW, game, JSON.stringify(plan))
      .run();
  const { crossword, hangman, quiz } = await owner.on(TOMORROW);
  assert.deepEqual([crossword.plan, hangman.answers, quiz.answers], ["again", ["heron"], ["4"]]);
});
