// The replay of a release: its requests, tokens, links and database, on a site with its settings.
// A reply may have gained fields, and a deck may have gained games. Nothing else may differ, but for
// the changes in `amended`, each of which is in CHANGELOG.md.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { assertFields, narrowed, openApi } from "./api.js";
import { recorded } from "./releases.js";

/** What an old reply would say today. */
function amended(old) {
  const reply = { ...old };
  delete reply.side;
  if (old.rows?.[0]?.verdict) reply.rows = old.rows.map(withShorterVerdict);
  if (old.tasks) reply.tasks = old.tasks.map(withOwnOptions);
  if (old.task) reply.task = withOwnOptions(old.task);
  // The question that was given up on has no square.
  if (old.game === "quiz" && old.outcome === "lost")
    reply.share = withoutLastSquare(old.share, old.round);
  return reply;
}

/** A task no longer states other games' options. */
export function withOwnOptions({
  start: { hard, length, timed, reverse, rounds, ...start },
  ...task
}) {
  const options = { word: { hard, length }, quiz: { timed, reverse, rounds } }[start.game];
  return { ...task, start: { ...start, ...JSON.parse(JSON.stringify(options ?? {})) } };
}

function withShorterVerdict(row) {
  return {
    ...row,
    verdict: row.verdict.replace(/^No word that we tried .*/, "Best possible guess."),
  };
}

/** The dictionary may grow, and never shrink. A challenge's guesses are ranked against all of it. */
function withNewerWords(old, now, isChallenge) {
  const grown = (count) => ({ [count]: Math.max(old[count], now[count]) });
  const rest = isChallenge ? { guess: old.guess, ...grown("left"), ...grown("left_after") } : old;
  return { ...rest, ...grown("dictionary_left") };
}

function withoutLastSquare(share, squares) {
  if (squares > 21) return share;
  return share.replace(squares === 21 ? /…$/ : /⬛$/, "").trimEnd();
}

/** `prepare` restores whatever else the release stored. */
export async function replay(release, gameIds, prepare) {
  const { now, vars, reads, games } = recorded(release, "replies");
  const api = await openApi({ release, vars, now });
  await prepare?.(api);
  beforeEach(() => api.setClock(now));

  function assertAsBefore({ status, body }, before, what) {
    const reply = { ...body, token: undefined, version: undefined };
    reply.games &&= reply.games.filter((game) => gameIds.includes(game));
    const old = { ...amended(before.reply), token: undefined, version: undefined };
    if (old.rows?.[0]?.verdict)
      old.rows = old.rows.map((row, n) => withNewerWords(row, reply.rows[n], what[0].challenge));
    assert.deepEqual([status, narrowed(reply, old)], [before.status, old], JSON.stringify(what));
  }

  test("what it stored reads the same", async () => {
    for (const read of reads) {
      const reply = await api.get(read.path, read.key && { authorization: `Bearer ${read.key}` });
      if (read.text) assert.equal(reply.text.replaceAll(api.url, ""), read.text, read.path);
      else assertAsBefore(reply, read, read.path);
      if (read.reply?.distribution) assertFields(reply.body, read.reply);
    }
  });

  test("its puzzles and challenge links deal and play the same", async () => {
    assert.ok(games.length > 150);
    for (const game of games) {
      const started = await api.post("/api/games", game.start);
      assertAsBefore(started, game, game.start);
      let { token } = started.body;
      for (const step of game.steps) {
        const reply = await api.post(step.path, { token, ...step.fields });
        assertAsBefore(reply, step, [game.start, step.fields]);
        token = reply.body.token ?? token;
      }
    }
  });

  test("its tokens play on, from mid-game and from the end", async () => {
    for (const { start, steps } of games) {
      for (const step of steps.slice(-3)) {
        const reply = await api.post(step.path, { token: step.token, ...step.fields });
        assertAsBefore(reply, step, [start, step.fields]);
      }
    }
  });
  return api;
}
