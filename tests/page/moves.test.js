// A seeded model of the page's state machine. Tabs move, reload and leave while a network loses,
// delays and reorders requests and replies. Every move must be played once, or still be pending.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Play } from "../../web/shell/play.ts";
import { monthSlot, months } from "../../web/store/history.ts";
import { chance } from "../support/chance.js";
import { newStorage } from "./storage.js";

const SEEDS = 300;
const STEPS = 120;
const PUZZLE = { game: "word", theme: "food", date: "2026-12-25" };
const MOVES_TO_WIN = 25;

/** Like the Worker, it keeps nothing and never seals the same token twice. Its game is a list of moves. */
function stubWorker() {
  let nonce = 0;
  const view = (moves) => {
    const outcome =
      moves.at(-1) === "give_up" ? "lost" : moves.length === MOVES_TO_WIN ? "1" : undefined;
    const token = JSON.stringify([nonce++, moves]);
    const status = outcome ? "won" : "playing";
    return Response.json({ token, moves, status, outcome, theme: "food", look: { name: "Food" } });
  };
  return ({ token, move }) => {
    if (!token) return view([]);
    if (move.startsWith("bad"))
      return Response.json({ code: "not_a_word", detail: "No." }, { status: 422 });
    return view([...JSON.parse(token)[1], move]);
  };
}

class World {
  /** Requests that have been sent and not answered. */
  flying = [];
  tabs = [];
  /** Every move that was made, and those that a player was told were refused. */
  made = [];
  refused = [];
  gaveUp = false;

  constructor() {
    newStorage();
    this.worker = stubWorker();
    globalThis.fetch = (_, { body }) =>
      new Promise((resolve, reject) =>
        this.flying.push({ body: JSON.parse(body), resolve, reject }),
      );
    for (const tab of [0, 1]) this.open(tab);
  }

  open(tab) {
    this.tabs[tab]?.close();
    this.tabs[tab] = new Play({ ...PUZZLE });
    this.tabs[tab].open({}, { changed() {}, refused: ({ move }) => this.refused.push(move) });
  }

  move(tab, kind) {
    this.tabs[tab].catchUp();
    if (this.tabs[tab].saved?.state === "done") return;
    // Some moves, such as a hint, can rightly be made twice running.
    this.made.push(kind === "hint" ? kind : `${kind}${this.made.length}`);
    this.tabs[tab].move(this.made.at(-1));
  }

  answer(place) {
    for (const { body, resolve } of this.flying.splice(place, 1)) resolve(this.worker(body));
  }

  /** To a page, a lost request and a lost reply are the same. */
  lose(place, isErrorPage) {
    for (const { resolve, reject } of this.flying.splice(place, 1)) {
      if (isErrorPage) resolve(new Response("<h1>Busy</h1>", { status: 503 }));
      else reject(new TypeError("Failed to fetch"));
    }
  }

  /** Closes the browser: unlike after leaving for another puzzle, no reply finds anyone to take it. */
  reload() {
    this.flying = [];
    for (const tab of [0, 1]) this.open(tab);
  }

  check() {
    for (const play of this.tabs) {
      play.catchUp();
      const { moves = [], outcome } = play.saved?.view ?? {};
      const shown = [...moves, ...play.pending.map(({ move }) => move)].filter(
        (move) => move !== "give_up",
      );
      const owed = this.made.filter((move) => !this.refused.includes(move));
      // The end of the game takes with it the moves that were made beyond it.
      assert.deepEqual(shown, outcome ? owed.slice(0, shown.length) : owed);
      assert.ok(outcome !== "lost" || this.gaveUp);
      const results = months().flatMap((month) => monthSlot(month).read());
      assert.equal(results.length, outcome ? 1 : 0);
    }
    assert.equal(new Set(this.refused).size, this.refused.length);
    assert.ok(this.refused.every((move) => move.startsWith("bad")));
  }
}

test("every move is played once, in order, or is still pending", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const endings = new Set();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const roll = chance(seed);
    const world = new World();
    const anyRequest = () => roll(world.flying.length);
    const events = [
      [3, (tab) => world.move(tab, "good")],
      [2, (tab) => world.move(tab, "hint")],
      [1, (tab) => world.move(tab, "bad")],
      [9, () => world.answer(anyRequest())],
      [3, () => world.lose(anyRequest(), roll(2))],
      [1, (tab) => world.tabs[tab].retry()],
      [1, (tab) => world.open(tab)],
      [1, () => world.reload()],
    ].flatMap(([weight, event]) => Array(weight).fill(event));

    try {
      for (let step = 0; step < STEPS; step++) {
        if (roll(4 * STEPS) === 0) {
          world.gaveUp = true;
          world.tabs[roll(2)].giveUp();
        } else events[roll(events.length)](roll(2));
        await settle();
        // Tabs hear of each other late, so most steps go by with neither having caught up.
        if (roll(4) === 0) world.check();
      }

      // Once the network mends, nothing stays pending.
      world.tabs[roll(2)].retry();
      while (world.flying.length > 0) {
        world.answer(anyRequest());
        await settle();
      }
      world.check();
      for (const play of world.tabs) assert.deepEqual(play.pending, []);
      endings.add(world.tabs[0].saved.view.outcome);
    } catch (error) {
      assert.fail(`Seed ${seed}: ${error.message}`);
    }
  }
  assert.deepEqual(endings, new Set([undefined, "1", "lost"]));
});

test("a give-up that fails is forgotten, and a guess made behind it is played", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const world = new World();
  const answerAll = async () => {
    for (await settle(); world.flying.length > 0; await settle()) world.answer(0);
  };
  await answerAll();
  world.tabs[0].giveUp();
  world.move(0, "good");
  world.lose(0);
  await answerAll();
  assert.deepEqual(world.tabs[0].saved.view.moves, ["good0"]);
});

test("a win counts for the day of its last move, however late that arrives", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout", "Date"], now: new Date(2026, 11, 25, 23, 59) });
  const world = new World();
  for (let move = 0; move < MOVES_TO_WIN; move++) world.move(0, "good");
  t.mock.timers.setTime(new Date(2026, 11, 26, 8).getTime());
  for (await settle(); world.flying.length > 0; await settle()) world.answer(0);
  assert.match(monthSlot("2026-12").read().join(), /^25 word food {2}1 /);
});

test("a move that fails is sent again by itself, after longer and longer pauses", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  const world = new World();
  for (await settle(); world.flying.length > 0; await settle()) world.answer(0);
  world.move(0, "good");
  const pauses = [];
  while (pauses.length < 8) {
    world.lose(0);
    let seconds = 0;
    for (await settle(); world.flying.length === 0; seconds++) t.mock.timers.tick(1000);
    pauses.push(seconds);
  }
  assert.deepEqual(pauses, [2, 4, 8, 16, 32, 64, 120, 120]);
  world.answer(0);
  await settle();
  assert.deepEqual(world.tabs[0].saved.view.moves, ["good0"]);
});
