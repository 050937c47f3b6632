// What the API does with a request before any game sees it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertProblem, bodyOf, openApi, streamed, TODAY } from "../support/api.js";
import { openapi } from "../support/contract.js";

const api = await openApi();
const JSON_ROUTES = ["/api/games", "/api/moves", "/api/reviews", "/api/challenges"];
const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const daily = { game: "word", theme: "animals", date: TODAY };

test("the Worker serves the OpenAPI document", async () => {
  assert.deepEqual(bodyOf(await api.get("/api/openapi.json")), openapi);
});

test("each route takes its documented methods, and names them to any other", async () => {
  for (const [route, operations] of Object.entries(openapi.paths)) {
    const allowed = METHODS.filter(
      (method) => method.replace("HEAD", "GET").toLowerCase() in operations,
    );
    for (const method of METHODS) {
      const reply = await api.request(route.replace(/{\w+}/g, "0".repeat(32)), { method });
      const expected = allowed.includes(method) ? null : allowed.join(", ");
      assert.equal(reply.headers.get("allow"), expected, `${method} ${route}`);
      assert.equal(reply.status === 405, expected !== null, `${method} ${route}`);
      assert.notEqual(reply.body?.code, "not_found", `${method} ${route}`);
    }
  }
});

test("an unknown route is not found", async () => {
  for (const path of ["/api/", "/api/nope", "/api/themes/", "/api/decks/a/b", "/api/Games"]) {
    assertProblem(await api.get(path), "not_found");
  }
});

test("a stray URL outside the API never runs the Worker", async () => {
  const before = await api.counters();
  const reply = await fetch(`${api.url}/no/such/file.php`);
  await reply.arrayBuffer();
  assert.equal(reply.status, 404);
  assert.equal((await api.counters()).requests, before.requests);
});

test("malformed JSON is a bad request", async () => {
  const deep = `{"rounds":${"[".repeat(30_000)}`;
  const notUtf8 = Buffer.from('{"token":"\xff"}', "latin1");
  for (const route of JSON_ROUTES) {
    for (const body of ["", "{", "{}", "null", '["word"]', "{} {}", deep, notUtf8]) {
      assertProblem(await api.upload(route, body), "bad_request");
    }
  }
});

test("a field of the wrong kind or range is a bad request", async () => {
  const free = { game: "word", seed: "s" };
  for (const body of [
    { ...daily, game: "chess" },
    { ...daily, theme: 7 },
    { ...daily, hard: "yes" },
    { ...daily, seed: "both" },
    { game: "word" },
    { ...free, round: -1 },
    { ...free, round: 2 ** 32 },
    { ...free, length: 3 },
    { ...free, length: 9 },
    { ...free, seed: "s".repeat(129) },
    { ...free, game: "quiz", rounds: 15 },
  ]) {
    assertProblem(await api.post("/api/games", body), "bad_request");
  }
  assertProblem(await api.tryMove(await api.start(daily), 3), "bad_request");
});

test("unknown fields are ignored", async () => {
  const view = await api.start({ ...daily, color: { deep: [1] } });
  assert.equal((await api.move(view, "crane", { color: "red" })).rows.length, 1);
});

test("an unknown theme is refused", async () => {
  for (const theme of ["dinosaurs", "", "Animals", "0".repeat(32)]) {
    assertProblem(await api.post("/api/games", { ...daily, theme }), "unknown_theme");
  }
});

for (const [how, send] of [
  ["with a Content-Length", (text) => text],
  ["without a Content-Length", streamed],
]) {
  test(`a game request may be 64 KB and no more, ${how}`, async () => {
    const padded = (size) => send(JSON.stringify(daily).padEnd(size));
    assert.equal(bodyOf(await api.upload("/api/games", padded(65_536))).status, "playing");
    for (const route of JSON_ROUTES) {
      assertProblem(await api.upload(route, padded(65_537)), "too_large", /64 KB/);
    }
  });
}
