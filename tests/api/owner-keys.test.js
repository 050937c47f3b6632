// Changing the key to a deck or a club shuts out whoever has the old one, and changes nothing else.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertProblem, openApi, TODAY } from "../support/api.js";
import { makeClub } from "../support/clubs.js";
import { HOST_KEY } from "../support/site.js";

const api = await openApi();
const NEW = "c0ffee".padEnd(64, "0");
const LIST = "otter\tswimmer\nheron\twader\nstoat\thunter\ntrout\tfish";
const send = (method, path, key, body) =>
  api.upload(`/api/${path}`, body && JSON.stringify(body), { method, key });

test("a deck's new key takes the old one's place, and its puzzles stay", async () => {
  const { id, key, ...deck } = await api.save(LIST);
  const answer = async () =>
    api.answerOf(await api.start({ game: "word", theme: id, date: TODAY }));
  const before = await answer();
  assertProblem(await send("PUT", `decks/${id}/key`, NEW, { key: NEW }), "wrong_key");
  assertProblem(await send("PUT", `decks/${id}/key`, key, { key: "short" }), "bad_request");

  assert.equal((await send("PUT", `decks/${id}/key`, key, { key: NEW })).status, 204);
  assertProblem(await send("GET", `decks/${id}/cards`, key), "wrong_key");
  assert.equal((await send("GET", `decks/${id}/cards`, NEW)).body.cards.length, 4);
  assert.deepEqual((await send("GET", `decks/${id}`)).body, { id, ...deck });
  assert.equal(await answer(), before);
});

test("a replacement that the old key began can't be finished", async () => {
  const { id, key } = await api.save(LIST);
  const upload = (await send("POST", "uploads", key, { replaces: id })).body;
  const cards = [{ front: "spoil", back: "ruin" }];
  await send("POST", `uploads/${upload.id}/cards`, key, { from: 0, cards });
  await send("PUT", `decks/${id}/key`, key, { key: NEW });

  const finished = await send("POST", `uploads/${upload.id}/finish`, key, { size: 1 });
  assert.equal(finished.body.reason, "upload_gone");
  assert.equal((await send("GET", `decks/${id}/cards`, NEW)).body.cards.length, 4);
});

test("the key to the host's words can't be changed, since each deploy derives it", async () => {
  const { id, key } = (await send("POST", "host/words", HOST_KEY, {})).body;
  const cards = [{ front: "otter", back: "swimmer" }];
  await send("POST", `uploads/${id}/cards`, key, { from: 0, cards });
  await send("POST", `uploads/${id}/finish`, key, { size: 1 });
  const reply = await send("PUT", `decks/${id}/key`, key, { key: NEW });
  assert.equal(reply.body.reason, "home_key_fixed");
});

test("only a club's owner changes its key, and members keep theirs", async () => {
  const club = await makeClub(api);
  const ana = await club.join("Ana");
  assertProblem(await club.ask(ana, "PUT", "/key", { key: NEW }), "wrong_key");

  await club.must(club.owner, "PUT", "/key", { key: NEW });
  assertProblem(await club.ask(club.owner, "GET", "/markbook"), "wrong_key");
  assert.equal((await club.must({ key: NEW }, "GET")).members[0].name, "Ana");
  assert.equal((await club.must(ana, "GET")).you.name, "Ana");
});
