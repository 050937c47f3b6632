// The settings that make a site the host's own, as the Worker obeys them, and the feed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { SaxesParser } from "saxes";
import { assertProblem, bodyOf, newAddress, openApi, TODAY } from "../support/api.js";
import { SPANISH, toFile } from "../support/cards.js";
import { makeClub, openClub } from "../support/clubs.js";
import { HOST_KEY } from "../support/site.js";

const api = await openApi();
const FILE = toFile(SPANISH);
const YESTERDAY = "2026-06-14";
const daily = (fields) => api.start({ game: "word", date: TODAY, ...fields });
const featured = async () => {
  const { days } = bodyOf(await api.get("/api/featured?month=2026-06"));
  return days.map(({ theme }) => theme);
};
const fault = async () => bodyOf(await api.get("/api/health"), 503).fault;

/** The feed as a tree, which only well-formed XML gives. */
async function feed() {
  const { text, headers } = await api.get("/api/feed");
  assert.match(headers.get("content-type"), /^application\/atom\+xml/);
  const open = [{}];
  const parser = new SaxesParser();
  parser.on("opentag", ({ name, attributes }) => {
    const [parent, node] = [open.at(-1), { ...attributes, text: "" }];
    parent[name] = [...(parent[name] ?? []), node];
    open.push(node);
  });
  parser.on("text", (more) => (open.at(-1).text += more));
  parser.on("closetag", () => open.pop());
  parser.write(text).close();
  return { ...open[0].feed[0], text };
}

test("the site's name leads the share text", async () => {
  await api.setVars({ SITE_NAME: " Mots & Café " });
  assert.match((await api.move(await daily(), "give_up")).share, /^Mots & Café Word #166 /);
});

test("a setting that makes no sense is named, here and in the health check", async () => {
  for (const [name, value] of [
    ["SITE_NAME", "n".repeat(31)],
    ["SITE_NAME", "two\nlines"],
    ["SITE_NAME", "<b>"],
    ["SITE_NAME", 7],
    ["HOME_THEME", "dinosaurs"],
  ]) {
    await api.setVars({ [name]: value });
    assertProblem(await api.get("/api/themes"), "not_configured", new RegExp(name));
    assert.match(await fault(), new RegExp(name));
  }
  for (const [vars, reason] of [
    [{ CREATING: "closed" }, /CREATING must be open or host/],
    [{ CREATING: "host", HOST_KEY: null }, /HOST_KEY/],
  ]) {
    await api.setVars(vars);
    assertProblem(await api.upload("/api/decks", FILE), "not_configured", reason);
    assert.match(await fault(), reason);
    assert.equal((await daily()).status, "playing");
  }
});

test("a home theme is featured every day, with the dailies that it always had and no storage", async () => {
  const answer = await api.answerOf(await daily({ theme: "food" }));
  assert.notEqual((await daily()).theme, "food");
  await api.setVars({ HOME_THEME: "food" });
  assert.equal(await api.answerOf(await daily()), answer);
  assert.deepEqual(new Set(await featured()), new Set(["food"]));
  assert.equal(bodyOf(await api.get(`/api/covers?game=quiz&date=${YESTERDAY}`)).theme, "food");
  assert.equal(bodyOf(await api.get(`/api/results?game=word&date=${TODAY}`)).played, 2);
  assert.equal((await daily({ theme: "animals" })).theme, "animals");
  assert.equal((await api.costOf(daily)).queries, 0);
});

test("a home deck is featured from its first day, and the themes stand in before it and after it", async () => {
  const usual = await featured();
  const deck = await api.save(FILE);
  assert.equal(deck.first_day, YESTERDAY);
  await api.setVars({ HOME_THEME: deck.id });
  assert.deepEqual(await featured(), [...usual.slice(0, -2), deck.id, deck.id]);
  assert.equal((await daily()).theme, deck.id);
  assert.equal((await daily({ date: "2026-06-13" })).theme, usual.at(-3));
  assert.equal((await api.get("/api/health")).status, 200);
  const named = await api.costOf(() => daily({ theme: deck.id }));
  assert.equal((await api.costOf(daily)).queries, named.queries);

  // An outage must not deal some players another puzzle.
  await api.setFaults({ DB: "fail" });
  assertProblem(await api.post("/api/games", { game: "word", date: TODAY }), "unavailable");
  await api.setFaults({});

  await api.remove(deck);
  assert.equal((await daily()).theme, usual.at(-1));
  assert.match(await fault(), /HOME_THEME names a deck/);
});

test("where only the host creates, nothing is made without their key, and owners keep their decks", async () => {
  const deck = await api.save(FILE);
  await api.setVars({ CREATING: "host" });
  const requests = {
    "/api/decks": FILE,
    "/api/uploads": "{}",
    "/api/rooms": '{"theme": "food"}',
  };
  for (const [path, body] of Object.entries(requests)) {
    const cost = await api.costOf(async () => {
      for (const key of [undefined, deck.key, HOST_KEY.slice(1)])
        assertProblem(await api.upload(path, body, { key }), "host_only", /only its host/);
    });
    assert.equal(cost.queries, 0);
    assert.notEqual(bodyOf(await api.upload(path, body, { key: HOST_KEY }), 201).key, HOST_KEY);
  }
  bodyOf(await api.replace(deck, FILE));
  const headers = { authorization: `Bearer ${deck.key}`, "cf-connecting-ip": newAddress() };
  bodyOf(await api.post("/api/uploads", { replaces: deck.id }, headers), 201);
  assert.equal((await api.startOn("word", "otter")).status, "playing");
});

test("the feed has two weeks of dailies, each leading to its puzzles, and reads no storage", async () => {
  const { entry, xmlns, title, updated } = await feed();
  assert.deepEqual(
    [xmlns, title[0].text, updated[0].text],
    ["http://www.w3.org/2005/Atom", "Daydeck", `${TODAY}T00:00:00Z`],
  );
  assert.equal(new Set(entry.map(({ id }) => id[0].text)).size, 14);
  const { theme, look } = await daily();
  assert.equal(entry[0].title[0].text, `Daydeck #166: ${look.emoji} ${look.name}`);
  assert.equal(entry[0].link[0].href, `${api.url}/?theme=${theme}&date=${TODAY}`);
  const links = [...entry[0].content[0].text.matchAll(/href="(.*?)">(\w+)</g)];
  assert.equal(links.length, 4);
  for (const [, href, game] of links)
    assert.match(await (await fetch(href)).text(), new RegExp(`<title>Daydeck ${game}<`));
  assert.equal((await api.costOf(feed)).queries, 0);
});

test("the feed gives nothing away: it is the same under any secret, and waits for midnight at UTC", async () => {
  const { text } = await feed();
  await api.setVars({ PUZZLE_SECRET: "the-secret-of-some-other-daydeck-site" });
  await api.setClock(`${TODAY}T23:59:59Z`);
  assert.equal((await feed()).text, text);
  await api.advance(1000);
  assert.match((await feed()).entry[0].title[0].text, /#167/);
  await api.setVars({ FIRST_DAY: TODAY });
  assert.equal((await feed()).entry.length, 2);
});

test("the feed keeps names as text, and links only to the games that a home deck suits", async () => {
  const name = '</title><a href="x">&amp;';
  const sums = "1 + 1\t2\n2 + 2\t4\n3 + 3\t6\n4 + 4\t8\n";
  const deck = await api.save(sums, `?${new URLSearchParams({ name: `${name}\uffff` })}`);
  assert.deepEqual(deck.games, ["quiz"]);
  await api.setVars({ HOME_THEME: deck.id, SITE_NAME: 'Q & "A"' });
  const [today] = (await feed()).entry;
  assert.equal(today.title[0].text, `Q & "A" #2: 📚 ${name}`);
  assert.equal(today.link[0].href, `${api.url}/quiz?theme=${deck.id}&date=${TODAY}`);
  assert.equal(today.content[0].text.match(/<a /g).length, 1);
  assert.equal((await api.costOf(feed)).queries, 1);
});

test("a club with no theme of its own follows the home deck", async () => {
  const [rotation, deck, club] = [await daily(), await api.save(FILE), await makeClub(api)];
  await api.setVars({ HOME_THEME: deck.id });
  const [ada, bo] = [await club.join("Ada"), await club.join("Bo")];
  await club.handIn(ada, await api.move(await daily(), "give_up"));
  // A game counts as it was dealt: this one was dealt while its theme was the featured one.
  await club.handIn(bo, await api.move(rotation, "give_up"));
  assert.equal((await club.board(ada, TODAY)).rows.length, 2);
  const { token } = await api.move(
    await api.start({ game: "word", date: rotation.date, theme: rotation.theme }),
    "give_up",
  );
  assert.equal((await club.ask(await club.join("Cy"), "POST", "/results", { token })).status, 422);
});

test("where only the host creates, anyone can still join their club", async () => {
  await api.setVars({ CREATING: "host" });
  const make = (key) => api.upload("/api/clubs", '{"name": "Ours"}', { key });
  assertProblem(await make(), "host_only");
  await openClub(api, bodyOf(await make(HOST_KEY), 201)).join("Ada");
});
