// The built-in themes in Spanish.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { assertFields, assertProblem, bodyOf, openApi, TODAY } from "../support/api.js";
import { makeClub } from "../support/clubs.js";

const api = await openApi();
beforeEach(() => api.setEdition(3));
const daily = (game, language = "es") => api.start({ game, date: TODAY, language });
const giveUp = async (view) => api.move(await view, "give_up");

test("they have the English themes' ids and dates, and a request's headers choose nothing", async () => {
  const get = async (path) => bodyOf(await api.get(`/api/${path}`, { "accept-language": "es" }));
  const [english, spanish] = [await get("themes"), await get("themes?language=es")];
  assert.deepEqual(
    spanish.themes.map(({ id }) => id),
    english.themes.map(({ id }) => id),
  );
  assert.deepEqual(
    [english.themes[0].name, spanish.themes[0].name, spanish.themes[0].source],
    ["Animals", "Animales", "es-animals"],
  );
  const featured = async (query) =>
    (await get(`featured?month=2026-05${query}`)).days.map(({ theme }) => theme);
  assert.deepEqual(await featured("&language=es"), await featured(""));
  assertProblem(await api.get("/api/themes?language=fr"), "bad_request", /en and es/);
});

test("four games play, the crossword is an open one, and Groups is refused", async () => {
  const { theme } = await daily("word", "en");
  for (const game of ["word", "hangman", "quiz", "crossword"])
    assertFields(await daily(game), { theme, source: `es-${theme}`, featured: true });
  assertFields(await daily("crossword"), { mini: false, language: "es" });
  for (const puzzle of [{ date: TODAY }, { seed: "s" }])
    assertProblem(
      await api.post("/api/games", { game: "groups", language: "es", ...puzzle }),
      "not_playable",
      /English only/,
    );
});

test("the dictionary takes plurals and verb forms, and accents fold while Ñ stands apart", async () => {
  const view = await daily("word");
  for (const guess of ["GATOS", "COMIO", "NIÑAS"]) bodyOf(await api.tryMove(view, guess));
  assertProblem(await api.tryMove(view, "which"), "not_a_word");

  const find = async (pattern) => {
    for (let round = 0; round < 80; round++) {
      const game = await api.start({
        game: "word",
        theme: "nature",
        language: "es",
        seed: "s",
        round,
        hard: true,
      });
      const answer = await api.answerOf(game);
      if (pattern.test(answer)) return [game, answer];
    }
  };
  const [amber] = await find(/^ámbar$/);
  const won = await api.play(amber, ["árabe", "AMBAR"]);
  assertFields(won, { status: "won", written: "ámbar" });
  assert.equal(bodyOf(await api.post("/api/reviews", { token: won.token })).rows.length, 2);
  const { rows } = await api.move(amber, "niñas");
  assert.equal(rows[0].guess, "niñas");
});

test("everyone's results are by language", async () => {
  await giveUp(daily("hangman"));
  await api.settle();
  const played = async (query) =>
    bodyOf(await api.get(`/api/results?game=hangman&date=${TODAY}${query}`)).played;
  assert.deepEqual([await played("&language=es"), await played("")], [1, 0]);
});

test("a club counts the language that it plays, out of that language's four games", async () => {
  const club = await makeClub(api, { language: "es" });
  const ana = await club.join("Ana");
  assert.equal((await club.must(null, "GET")).language, "es");
  assertProblem(
    await club.ask(ana, "POST", "/results", { token: (await giveUp(daily("word", "en"))).token }),
    "not_for_club",
  );
  const view = await daily("word");
  await club.handIn(ana, await api.move(view, await api.answerOf(view)));
  assert.match(JSON.stringify(await club.board(ana, TODAY)), /"score":33\b/);
});

test("on an upgraded site they begin with the third edition", async () => {
  await api.setVars({ EDITION_3: TODAY });
  assertProblem(
    await api.post("/api/games", { game: "word", date: "2026-06-14", language: "es" }),
    "not_playable",
  );
  assert.equal(bodyOf(await api.get("/api/featured?month=2026-06&language=es")).days.length, 1);
});
