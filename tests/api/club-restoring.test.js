// Leaving, removal and deletion can be undone for 30 days, and homework follows its deck.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertProblem, bodyOf, openApi, TODAY } from "../support/api.js";
import { manyCards, toFile } from "../support/cards.js";
import { makeClub } from "../support/clubs.js";
import { HOST_KEY } from "../support/site.js";

const api = await openApi();
const DAY_MS = 86_400_000;
const names = (list) => list.map(({ name }) => name);
const giveUp = async (start) => api.move(await api.start(start), "give_up");
const patch = async (deck, edit) => {
  const { revision } = bodyOf(await api.get(`/api/decks/${deck.id}`));
  const body = JSON.stringify({ revision, ...edit });
  return bodyOf(
    await api.upload(`/api/decks/${deck.id}`, body, { method: "PATCH", key: deck.key }),
  );
};

async function classWithHomework(theme = "animals") {
  const club = await makeClub(api);
  const task = await club.setTask({ game: "quiz", theme, due: TODAY, timed: false });
  const ann = await club.join("Ann");
  let done = await api.start(task.start);
  while (done.question) done = await api.move(done, "0");
  return { club, task, ann, done };
}

const ledgerHas = async (club, text) =>
  (await club.inspect({ sql: "SELECT json FROM ledger" })).rows.some(({ json }) =>
    json.includes(JSON.stringify(text)),
  );

test("a pupil who leaves and joins again shows in the register, and can be restored", async () => {
  const { club, task, ann, done } = await classWithHomework();
  await club.handIn(ann, done);
  await club.must(ann, "DELETE", `/members/${ann.id}`);
  assertProblem(await club.ask(ann, "GET"), "wrong_key");
  const again = await club.join("Ann");
  assertProblem(
    await club.ask(again, "POST", "/results", { token: done.token }),
    "already_counted",
  );
  const register = await club.register(task);
  assert.deepEqual(
    [register.done, register.missing, names(register.former)],
    [[], ["Ann"], ["Ann"]],
  );
  assert.deepEqual((await club.must(club.owner, "GET")).former, [
    { id: ann.id, name: "Ann", kept_until: "2026-07-15" },
  ]);

  for (const [method, path] of [
    ["POST", "/restore"],
    ["DELETE", "?erase=true"],
  ])
    assertProblem(await club.ask(again, method, `/members/${ann.id}${path}`), "wrong_key");
  assertProblem(await club.ask(again, "DELETE", `/members/${again.id}?erase=true`), "wrong_key");
  await api.advance(30 * DAY_MS);
  await club.must(club.owner, "POST", `/members/${ann.id}/restore`);
  assert.deepEqual(names((await club.register(task)).done), ["Ann 2"]);
  assert.equal((await club.must(ann, "GET")).you.id, ann.id);
});

test("a former member is erased by the alarm after 30 days, or by the owner at once", async () => {
  const { club, ann, done } = await classWithHomework();
  const bo = await club.join("Bo");
  await club.handIn(ann, done);
  for (const { id } of [ann, bo]) await club.must(club.owner, "DELETE", `/members/${id}`);
  await club.must(club.owner, "DELETE", `/members/${bo.id}?erase=true`);
  assert.deepEqual([await ledgerHas(club, "Ann"), await ledgerHas(club, "Bo")], [true, false]);
  assert.match((await club.inspect()).alarm, /^2026-07-16T00:00/);

  await api.advance(31 * DAY_MS);
  await club.inspect({ ring: true });
  assert.deepEqual(
    [await ledgerHas(club, "Ann"), await ledgerHas(club, "gave up")],
    [false, false],
  );
  assertProblem(await club.ask(club.owner, "POST", `/members/${ann.id}/restore`), "not_found");
});

test("a deleted club is gone for everyone, and its key alone restores it for 30 days", async () => {
  const { club, task, ann, done } = await classWithHomework();
  await club.handIn(ann, done);
  await club.must(club.owner, "DELETE");
  for (const who of [null, ann, club.owner])
    assertProblem(await club.ask(who, "GET"), "unknown_club");
  assertProblem(await club.ask(ann, "POST", "/restore"), "unknown_club");
  await api.advance(30 * DAY_MS);
  await club.must(club.owner, "POST", "/restore");
  assert.deepEqual(names((await club.register(task)).done), ["Ann"]);
});

for (const [how, erase] of Object.entries({
  "by its owner at once": (club) => club.must(club.owner, "DELETE", "?erase=true"),
  "by the host": (club) =>
    api.request(`/api/host/clubs/${club.id}`, {
      method: "DELETE",
      headers: { authorization: `Bearer ${HOST_KEY}` },
    }),
  "after 30 days": (club) => api.advance(31 * DAY_MS).then(() => club.inspect({ ring: true })),
})) {
  test(`a deleted club is erased ${how}`, async () => {
    const { club } = await classWithHomework();
    await club.must(club.owner, "DELETE");
    await erase(club);
    const { rows, alarm } = await club.inspect({
      sql: "SELECT 1 FROM sqlite_master WHERE name = 'ledger'",
    });
    assert.deepEqual([rows, alarm], [[], null]);
    assertProblem(await club.ask(club.owner, "POST", "/restore"), "unknown_club");
  });
}

for (const [change, make] of Object.entries({
  side: (deck) => patch(deck, { spell: "back" }),
  language: (deck) => patch(deck, { language: "es" }),
  cards: (deck) => api.replace(deck, toFile(manyCards(9))),
  deletion: (deck) => api.remove(deck),
})) {
  test(`a deck's ${change} withdraws its homework, and nobody is held to it`, async () => {
    const deck = await api.save(toFile(manyCards(8)));
    const { club, task, ann } = await classWithHomework(deck.id);
    await patch(deck, { name: "Renamed", add: [{ front: "new", back: "fresh" }] });
    assert.equal((await club.register(task)).task.withdrawn, undefined);
    await make(deck);
    assert.equal((await club.register(task)).task.withdrawn, true);
    assert.equal((await club.must(ann, "GET")).tasks[0].withdrawn, true);
    assert.deepEqual((await club.board(ann, TODAY)).tasks, []);
    const csv = await club.ask(club.owner, "GET", `/tasks/${task.id}?format=csv`);
    assert.match(csv.text, /"Ann","withdrawn"/);
  });
}

test("homework counts after a card is removed, and the register names the cards really missed", async () => {
  const deck = await api.save(toFile(manyCards(6)));
  const { club, task, ann } = await classWithHomework(deck.id);
  const gone = (await api.start(task.start)).question.prompt;
  await patch(deck, { remove: [manyCards(6).findIndex(({ front }) => front === gone) + 1] });
  const view = await api.start(task.start);
  assert.equal(view.rounds, 5);
  assert.deepEqual(await club.handIn(ann, await api.move(view, "give_up")), { counted: true });
  assert.deepEqual(
    (await club.register(task)).missed.map(({ front }) => front),
    [view.question.prompt],
  );
});

test("a daily counts as it was dealt, whatever becomes of the home theme", async () => {
  const club = await makeClub(api);
  const ann = await club.join("Ann");
  const { theme } = await api.start({ game: "word", date: TODAY });
  const home = theme === "food" ? "animals" : "food";
  const dealt = [
    await api.start({ game: "word", date: TODAY }),
    await api.start({ game: "quiz", theme, date: TODAY }),
  ];
  await api.setVars({ HOME_THEME: home });
  dealt.push(await api.start({ game: "hangman", theme: home, date: TODAY }));
  for (const view of dealt) {
    assert.equal(view.featured, true);
    assert.deepEqual(await club.handIn(ann, await api.move(view, "give_up")), { counted: true });
  }
  const { token } = await giveUp({ game: "crossword", theme, date: TODAY });
  assertProblem(await club.ask(ann, "POST", "/results", { token }), "not_for_club");
});
