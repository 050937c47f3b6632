// Live rounds over real sockets. tests/rules/rooms.rs has the rules themselves.
import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { test } from "node:test";
import {
  assertFields,
  assertProblem,
  bodyOf,
  newAddress,
  openApi,
  times,
  withinOneMinute,
} from "../support/api.js";
import { checkRoomNews } from "../support/contract.js";
import { answer, numberedCards, openRoom, roomOf } from "../support/rooms.js";

const api = await openApi();
const deck = await api.save(numberedCards(12));
const DAY_MS = 86_400_000;

/** A room with its first question up. */
async function begin(names, plan) {
  const room = await openRoom(api, { theme: deck.id, seconds: 10, ...plan });
  const [host, ...players] = await Promise.all([room.host(), ...names.map(room.join)]);
  await host.until(() => host.view.standings.length === names.length);
  await host.next();
  return { room, host, players };
}

async function upgradeStatus(code, address) {
  const headers = {
    "cf-connecting-ip": address,
    connection: "Upgrade",
    upgrade: "websocket",
    "sec-websocket-version": "13",
    "sec-websocket-key": "AAAAAAAAAAAAAAAAAAAAAA==",
  };
  const request = get(`${api.url}/api/rooms/${code}/socket`, { headers });
  const [response] = await Promise.race([once(request, "response"), once(request, "upgrade")]);
  response.socket.destroy();
  return response.statusCode;
}

test("a whole game, its spreadsheet and another game, with every message as documented", async () => {
  const names = ["O'Brien", "李明", "<b>", "=1+1"];
  const { room, host, players } = await begin(names);
  assertProblem(await room.request("", "PUT", { theme: "food" }), "game_not_over");
  for (let round = 1; round <= 10; round++) {
    await api.advance(2500);
    await Promise.all(players.map((player, n) => answer(player, round, round > n)));
    await host.reaches("reveal", round);
    await host.next();
  }
  const scores = host.view.standings.map(({ name, score }) => [name, score]);
  assert.deepEqual(
    scores,
    times(4, (n) => [names[n], 18 * (10 - n)]),
  );
  assert.deepEqual(
    host.view.missed.map(({ count }) => count),
    [3, 2, 1],
  );
  assert.equal((await players[2].reaches("over", 10)).you.missed.length, 2);

  const lines = (await room.request("/results")).text.split("\r\n");
  assert.match(lines[0], /^\uFEFF"place","name","score","right","1\. word (\d+) → meaning \1"/);
  assert.match(lines[2], /^"2","李明","162","9","0","18"/);
  assert.match(lines[4], /^"4","[^=]=1\+1","126"/);

  bodyOf(await room.request("", "PUT", { theme: "food", rounds: "all", reverse: true }), 204);
  const lobby = await players[0].reaches("lobby", 0);
  assertFields(lobby, { game: 1, rounds: 100, seconds: 20, players: 4 });
  assert.equal(lobby.you.score, 0);
  for (const { heard } of [host, ...players]) heard.forEach(checkRoomNews);
  const isEarly = (news) => news.phase === "question" && "answer" in news;
  assert.ok(![host, ...players].some(({ heard }) => heard.some(isEarly)));
});

test("bad plans and wrong keys are refused", async () => {
  for (const plan of [{}, { theme: "food", seconds: 15 }, { theme: "food", rounds: 7 }]) {
    assertProblem(await api.post("/api/rooms", plan), "bad_request");
  }
  assertProblem(await api.post("/api/rooms", { theme: "nope" }), "unknown_theme");
  const words = await api.save("otter\nheron\nstoat\nbadger\n");
  assertProblem(await api.post("/api/rooms", { theme: words.id }), "not_playable");

  const { code } = await openRoom(api, { theme: "food" });
  assert.equal(bodyOf(await api.get(`/api/rooms/${code.toLowerCase()}`)).locked, false);
  assertProblem(await api.get(`/api/rooms/${code}/socket`), "bad_request", /WebSocket/);
  assertProblem(await api.get(`/api/rooms/${code}/results`), "key_needed");
  const guessed = roomOf(api, { code, key: "0".repeat(64) });
  assert.equal((await guessed.host()).heard[0].code, "wrong_key");
  for (const call of [["/results"], ["", "DELETE"], ["", "PUT", { theme: "food" }]]) {
    assertProblem(await guessed.request(...call), "wrong_key");
  }
});

test("130 players behind one address answer at once, for a row and three messages each", async () => {
  const { room, host, players } = await begin(times(130, (n) => `Pupil ${n}`));
  const before = await room.pull("look");
  await Promise.all(players.map((player, n) => answer(player, 1, n % 2 === 0)));
  const { standings, votes, answer: right } = await host.reaches("reveal", 1);
  assert.equal(votes[right], 65);
  for (const { name, score } of standings) assert.equal(score, name.slice(6) % 2 ? 0 : 20);
  assert.equal((await room.pull("look")).rowsWritten - before.rowsWritten, 130 + 1);
  assert.ok(players.every(({ heard }) => heard.length <= 1 + 3));
  bodyOf(await room.request("", "DELETE"), 204);
});

test("the alarm closes a question, across hibernation", async () => {
  const { room, host, players } = await begin(["Quick", "Silent"]);
  await room.pull("hibernate");
  await api.advance(9000);
  await answer(players[0], 1);
  await room.pull("hibernate");
  await room.pull("ring");
  assert.equal((await host.ask({ type: "set" })).phase, "question");
  await api.advance(1000);
  await room.pull("ring");
  const { standings } = await host.reaches("reveal", 1);
  assert.deepEqual(
    standings.map(({ score }) => score),
    [11, 0],
  );
});

test("a deploy loses no seat or answer, and deleting the deck touches nothing", async () => {
  const own = await api.save(numberedCards(12));
  const { room, players } = await begin(["Quick", "Slow"], { theme: own.id });
  await answer(players[0], 1);
  bodyOf(await api.remove(own), 204);
  await api.restart();
  await api.advance(60_000);
  const [quick, slow] = [await room.rejoin(players[0]), await room.rejoin(players[1])];
  assertFields(slow.view, { again: true, ms_left: 10_000, question: players[1].view.question });
  await answer(slow, 1);
  const host = await room.host();
  assert.deepEqual(
    host.view.standings.map(({ score }) => score),
    [20, 20],
  );
  await host.next();
  await answer(quick, 2);
});

test("an answer that can't be stored is not acknowledged, and is asked for again", async () => {
  const { room, players } = await begin(["Unlucky"]);
  await room.pull("fill");
  await assert.rejects(answer(players[0], 1), /closed with 1011/);
  assert.equal(players[0].heard.at(-1).code, "unavailable");
  await room.pull("fill");
  const back = await room.rejoin(players[0]);
  await answer(back, 1);
  assert.equal(back.view.you.score, 20);
});

test("a malformed, oversized or too frequent message troubles nobody else", async () => {
  const { room, host, players } = await begin(["Quiet"]);
  const noisy = await room.connect();
  assert.equal((await noisy.ask("{")).code, "bad_request");
  assert.equal((await noisy.ask({ type: "ping" })).type, "pong");
  for (let sent = 0; sent < 100; sent++) noisy.send("{}");
  assert.equal(await noisy.until(() => noisy.closeCode), 4000);
  assert.equal(noisy.heard.at(-1).code, "rate_limited");
  for (const message of ["x".repeat(500_000), new Uint8Array(4)]) {
    const other = await room.connect();
    assert.equal((await other.ask(message)).code, "too_large");
    await other.until(() => other.closeCode);
  }
  await answer(players[0], 1);
  assert.equal((await host.reaches("reveal", 1)).standings[0].score, 20);
});

test("wrong codes store nothing and are rate limited, while right ones pass", async () => {
  const [{ code }, missing] = [await openRoom(api, { theme: "food" }), "CCCCCC"];
  assert.equal(await upgradeStatus(missing, newAddress()), 404);
  assertProblem(await api.get(`/api/rooms/${missing}`), "unknown_room");
  assertFields(await roomOf(api, { code: missing }).pull("look"), { tables: 0, hasAlarm: false });
  const statuses = await withinOneMinute(async () => {
    const address = newAddress();
    const miss = () => api.get("/api/rooms/nope", { "cf-connecting-ip": address });
    await Promise.all(times(100, miss));
    return [await upgradeStatus(missing, address), await upgradeStatus(code, address)];
  });
  assert.deepEqual(statuses, [429, 101]);
});

test("a room erases itself a day after its last use", async () => {
  const room = await openRoom(api, { theme: "food" });
  await api.advance(DAY_MS - 1000);
  const player = await room.join("Last");
  await api.advance(DAY_MS);
  await room.pull("ring");
  assertFields(await room.pull("look"), { tables: 1, hasAlarm: true });
  await api.advance(60_000);
  await room.pull("ring");
  assertFields(await room.pull("look"), { tables: 0, hasAlarm: false });
  assert.equal(await player.until(() => player.closeCode), 4000);
  assertProblem(await room.request(""), "unknown_room");
});

test("a game's results outlive the next game and hibernation", async () => {
  const { room, host, players } = await begin(["Ann"]);
  await answer(players[0], 1);
  await host.reaches("reveal", 1);
  host.send({ type: "end" });
  await host.reaches("over", 1);
  const { text } = await room.request("/results", "GET");
  assert.match(text, /"Ann","20"/);

  for (const rounds of [10, 20]) await room.request("", "PUT", { theme: deck.id, rounds });
  await host.until(() => host.view.settings.rounds === 20);
  assert.deepEqual(host.view.earlier, [0]);
  await room.pull("hibernate");
  for (const query of ["", "?game=0"])
    assert.equal((await room.request(`/results${query}`, "GET")).text, text);
  assert.doesNotMatch((await room.request("/results?game=1", "GET")).text, /"20"/);
  assertProblem(await room.request("/results?game=2", "GET"), "not_found");
});
