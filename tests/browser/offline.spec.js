import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { expect, test } from "./fixtures.js";
import { saveDeck } from "./teacher.js";

/** The site behind a proxy that can go dead, or rewrite its files as a new deploy would. */
async function changeableSite(site) {
  const edge = { isUp: true, rewrite: (text) => text };
  const server = createServer(async (request, response) => {
    if (!edge.isUp) return request.destroy();
    const body = request.method === "POST" ? await buffer(request) : undefined;
    const { status, headers, text } = await site.request(request.url, {
      method: request.method,
      body,
    });
    response
      .writeHead(status, { "content-type": headers.get("content-type") })
      .end(edge.rewrite(text));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return Object.assign(edge, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}

async function returningPlayer(newPlayer, edge) {
  const player = await newPlayer({ serviceWorkers: "allow", baseURL: edge.url });
  await player.open();
  await player.guess("fuzzy");
  await expect
    .poll(() => player.page.evaluate(() => !!navigator.serviceWorker.controller))
    .toBe(true);
  return player;
}

test("offline, it shows boards and statistics, and a move waits for the connection", async ({
  newPlayer,
  site,
}) => {
  const edge = await changeableSite(site);
  const player = await returningPlayer(newPlayer, edge);
  const context = player.page.context();
  edge.isUp = false;
  await context.setOffline(true);

  await player.page.goto("/hangman");
  await expect(player.notice).toContainText("need a connection");
  await player.open();
  await player.expectRows("fuzzy");
  expect(await player.stats()).toMatchObject({ Played: "0" });
  await player.page.keyboard.type("vivid\n");
  await expect(player.notice).toContainText("need a connection");

  edge.isUp = true;
  await player.move(() => context.setOffline(false));
  expect((await player.view()).rows).toHaveLength(2);
  edge.close();
});

test("offline, the archive, the themes and a deck's page lead to saved boards", async ({
  newPlayer,
  site,
}) => {
  const edge = await changeableSite(site);
  const player = await returningPlayer(newPlayer, edge);
  const { page } = player;
  const body = "otter - swimmer\nheron - wader";
  const deck = (await site.request("/api/decks?name=Rivers", { method: "POST", body })).body;
  for (const path of [`/?theme=${deck.id}`, "/?theme=food&date=2026-12-03"]) {
    await player.open(path);
    await player.guess("vivid");
  }
  edge.isUp = false;
  await page.context().setOffline(true);

  await page.goto(`/deck?id=${deck.id}`);
  await expect(page.locator("main")).toContainText("Your saved boards still open.");
  await player.link("Continue").click();
  await player.expectRows("vivid");
  await player.open();
  await player.panel("themes");
  await expect(player.link("Food")).toBeVisible();
  await player.closePanel();
  await player.panel("archive");
  await player.link("December 3, Food, in progress").click();
  await expect(player.caption).toContainText("Dec 3");
  await player.expectRows("vivid");
  edge.close();
});

test("a new deploy is picked up without losing a game", async ({ newPlayer, site }) => {
  const edge = await changeableSite(site);
  const player = await returningPlayer(newPlayer, edge);
  const { page } = player;
  const [version] = await page.evaluate(() => caches.keys());
  edge.rewrite = (text) => text.replaceAll(version, "next").replace(">Free play<", ">Redeployed<");

  await player.reload();
  await expect(page.locator("#free")).toHaveText("Free play");
  await expect(async () => {
    await player.reload();
    await expect(page.locator("#free")).toHaveText("Redeployed", { timeout: 4000 });
  }).toPass();
  await player.expectRows("fuzzy");
  await player.winWord();
  edge.close();
});

test("study is downloaded only by those who open it, and then works offline, across a deploy", async ({
  newPlayer,
  site,
}) => {
  const edge = await changeableSite(site);
  const player = await returningPlayer(newPlayer, edge);
  const { page } = player;
  const deck = await saveDeck(site, ["otter=swimmer", "heron=wader"]);
  const keptIn = (cacheName, path) =>
    page.evaluate(async (args) => !!(await caches.match(...args)), [path, { cacheName }]);
  const [version] = await page.evaluate(() => caches.keys());
  await page.goto(`/deck?id=${deck.id}`);
  const kept = await Promise.all(
    ["/deck", "/study", "/print"].map((path) => keptIn(version, path)),
  );
  expect(kept).toEqual([true, false, false]);

  await player.link("Study").click();
  await expect(page.locator(".face")).toHaveText("swimmer");
  await expect.poll(() => keptIn(version, "/study")).toBe(true);
  await player.open();
  edge.rewrite = (text) => text.replaceAll(version, "next");
  await page.evaluate(async () => {
    const swapped = new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = resolve;
    });
    await (await navigator.serviceWorker.ready).update();
    await swapped;
  });
  expect(await keptIn("next", "/study")).toBe(true);

  edge.isUp = false;
  await page.context().setOffline(true);
  await page.goto(`/deck?id=${deck.id}`);
  await player.link("Study").click();
  await expect(page.locator("main")).toContainText("There is no connection");
  await player.button("Show the answer").click();
  await player.button("Got it").click();
  await page.reload();
  await expect(page.locator(".face")).toHaveText("wader");
  edge.close();
});
