// The host's routes, and what feeds them: decks' last plays and players' reports.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  assertProblem,
  bodyOf,
  newAddress,
  openApi,
  TODAY,
  times,
  withinOneMinute,
} from "../support/api.js";
import { manyCards, SPANISH, toFile } from "../support/cards.js";
import { makeClub } from "../support/clubs.js";
import { openapi } from "../support/contract.js";
import { HOST_KEY } from "../support/site.js";

const api = await openApi();
const FILE = toFile(SPANISH);
const DAY_MS = 86_400_000;
const asHost = (path, method = "GET") =>
  api.upload(`/api/host${path}`, undefined, { method, key: HOST_KEY });
const overview = async () => bodyOf(await asHost(""));
const listed = async (query = "") => bodyOf(await asHost(`/decks${query}`));
const names = async (query) => (await listed(query)).decks.map(({ name }) => name);
const report = ({ id }, reason, address = newAddress()) =>
  api.post(`/api/decks/${id}/reports`, { reason }, { "cf-connecting-ip": address });
const play = ({ id }) => api.start({ game: "quiz", theme: id, seed: "s" });

beforeEach(() => api.rows("DELETE FROM decks"));

test("every route of the host's takes their key and no other, before it reads anything", async () => {
  const deck = await api.save(FILE);
  const routes = Object.entries(openapi.paths)
    .filter(([route]) => route.startsWith("/api/host"))
    .flatMap(([route, item]) => Object.keys(item).map((method) => [route, method.toUpperCase()]));
  assert.ok(routes.length >= 5);
  const cost = await api.costOf(async () => {
    for (const [route, method] of routes) {
      const send = (key) => api.upload(route.replace("{id}", deck.id), undefined, { method, key });
      assertProblem(await send(undefined), "key_needed");
      assertProblem(await send(deck.key), "wrong_key");
    }
  });
  assert.equal(cost.queries, 0);
});

test("a site with no key, or a short one, has no host", async () => {
  for (const key of [null, "", "short"]) {
    await api.setVars({ HOST_KEY: key });
    const reply = await api.get("/api/host", { authorization: `Bearer ${key}` });
    assertProblem(reply, "not_configured", /HOST_KEY.*32/);
    assert.equal((await api.get("/api/health")).status, 200);
  }
});

test("decks are listed by size, by last play and by idleness, and add up to the storage used", async () => {
  const small = await api.save(FILE, "?name=small&study=true");
  const large = await api.save(toFile(manyCards(200)), "?name=large");
  await api.save(toFile(manyCards(50)), "?name=unplayed");
  await play(large);
  await api.settle();
  await api.advance(DAY_MS);
  bodyOf(await api.get(`/api/decks/${small.id}/study`));
  bodyOf(await api.get(`/api/decks/${large.id}`));
  await api.settle();

  const { decks } = await listed();
  assert.deepEqual(
    decks.map(({ name, last_played }) => [name, last_played]),
    [
      ["large", TODAY],
      ["unplayed", null],
      ["small", "2026-06-16"],
    ],
  );
  assert.deepEqual(await names("?order=played"), ["small", "large", "unplayed"]);
  assert.deepEqual(await names("?order=idle"), ["unplayed", "large", "small"]);
  const used = decks.reduce((sum, { bytes }) => sum + bytes, 0);
  assert.deepEqual(await overview(), { used, room: 300e6, decks: 3, reported: [] });
  assertProblem(await asHost("/decks?order=name"), "bad_request");
});

test("a long list comes in pages, without unfinished uploads", async () => {
  for (let deck = 0; deck < 26; deck++) await api.save(FILE);
  bodyOf(await api.upload("/api/uploads", "{}"), 201);
  const pages = [await listed(), await listed("?page=1")];
  assert.deepEqual(
    pages.map(({ more }) => more),
    [true, false],
  );
  assert.equal(new Set(pages.flatMap(({ decks }) => decks.map(({ id }) => id))).size, 26);
  assert.equal((await overview()).decks, 26);
});

test("a deck's plays write two rows a day, however many there are and wherever they are served", async () => {
  const deck = await api.save(FILE);
  const written = async () => (await api.costOf(() => play(deck))).rowsWritten;
  assert.deepEqual([await written(), await written()], [2, 0]);
  await api.restart();
  assert.equal(await written(), 0);
  await api.advance(DAY_MS);
  assert.deepEqual([await written(), await written()], [2, 0]);
});

test("a live round counts as a play", async () => {
  const { id } = await api.save(FILE);
  bodyOf(await api.upload("/api/rooms", JSON.stringify({ theme: id })), 201);
  await api.settle();
  assert.equal((await listed()).decks[0].last_played, TODAY);
});

test("a reported deck can be read by the host, and its reports dismissed", async () => {
  const [once, twice] = [await api.save(FILE), await api.save(FILE, "?name=Worse")];
  for (const [deck, reason] of [
    [once, " Rude\n'); DROP TABLE decks; -- "],
    [twice, "Spam"],
    [twice, "Copied"],
  ])
    bodyOf(await report(deck, reason), 204);
  const { reported } = await overview();
  assert.deepEqual(
    reported.map(({ deck, reports }) => [deck.id, reports.length]),
    [
      [twice.id, 2],
      [once.id, 1],
    ],
  );
  assert.deepEqual(reported[1].reports, [{ reason: "Rude '); DROP TABLE decks; --", date: TODAY }]);
  assert.deepEqual(bodyOf(await asHost(`/decks/${twice.id}`)), {
    name: "Worse",
    cards: SPANISH,
    pages: 1,
  });

  bodyOf(await asHost(`/decks/${twice.id}/reports`, "DELETE"), 204);
  assert.equal((await overview()).reported.length, 1);
  assert.equal((await play(twice)).status, "playing");
});

test("a deck keeps five reports, and a repeated or later one writes nothing", async () => {
  const deck = await api.save(FILE);
  const written = async (reason) =>
    (await api.costOf(async () => bodyOf(await report(deck, reason), 204))).rowsWritten;
  assert.deepEqual([await written("Spam"), await written("Spam")], [1, 0]);
  await Promise.all(times(8, (number) => report(deck, `Reason ${number}`)));
  assert.equal(await written("One more"), 0);
  assert.equal((await overview()).reported[0].reports.length, 5);
});

test("a report needs a deck and a short reason, and one address can send five a minute", async () => {
  const deck = await api.save(FILE);
  assertProblem(await report(deck, " \n"), "bad_request", /what is wrong/);
  assertProblem(await report(deck, "x".repeat(201)), "bad_request", /200/);
  for (const id of ["animals", "0".repeat(32)])
    assertProblem(await report({ id }, "Spam"), "unknown_theme");

  const statuses = await withinOneMinute(async () => {
    const [address, seen] = [newAddress(), []];
    for (let sent = 0; sent < 6; sent++) seen.push((await report(deck, "Spam", address)).status);
    return seen;
  });
  assert.deepEqual(statuses, [204, 204, 204, 204, 204, 429]);
});

test("the host removes a deck, which frees its room and takes its reports along", async () => {
  const deck = await api.save(FILE);
  await report(deck, "Spam");
  bodyOf(await asHost(`/decks/${deck.id}`, "DELETE"), 204);
  assertProblem(await api.get(`/api/decks/${deck.id}`), "unknown_theme");
  assert.deepEqual(await overview(), { used: 0, room: 300e6, decks: 0, reported: [] });
  assert.deepEqual(await api.rows("SELECT * FROM reports"), []);
  assertProblem(await asHost(`/decks/${deck.id}`, "DELETE"), "unknown_theme");
});

test("the host removes a club, which its owner's key can't do by this route", async () => {
  const club = await makeClub(api);
  const member = await club.join("Ada");
  const asOwner = { method: "DELETE", key: club.owner.key };
  assertProblem(await api.upload(`/api/host/clubs/${club.id}`, undefined, asOwner), "wrong_key");
  bodyOf(await asHost(`/clubs/${club.id}`, "DELETE"), 204);
  assertProblem(await club.ask(member, "GET"), "unknown_club");
  assertProblem(await asHost(`/clubs/${club.id}`, "DELETE"), "unknown_club");
});
