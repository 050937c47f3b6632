// A host and several players, each in a browser of their own.
import { readFileSync } from "node:fs";
import { BUDGETS, isFont, total, weigh } from "../../scripts/lib/page-weight.ts";
import { roomOf } from "../support/rooms.js";
import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { saveDeck } from "./teacher.js";

const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
const CARDS = [1, 2, 3, 4].map((n) => `word ${n}=meaning ${n}`);

const newPage = async (newPlayer, options) => (await newPlayer(options)).page;

async function hostDeck(newPlayer, site) {
  const deck = await saveDeck(site, CARDS);
  const host = await newPage(newPlayer, PROJECTOR);
  await host.goto(`/deck?id=${deck.id}`);
  await host.getByRole("link", { name: "Host a round" }).click();
  return { deck, host, code: await host.locator(".invitation .code").textContent() };
}

async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
}

async function join(newPlayer, code, name, prepare) {
  const page = await newPage(newPlayer);
  await prepare?.(page);
  await page.goto(`/join?code=${code}`);
  await giveName(page, name);
  await expect(page.locator("#me")).toContainText(name);
  return page;
}

async function optionOf(page, isRight) {
  const number = (await page.locator(".asking .prompt").textContent()).split(" ")[1];
  const filter = { [isRight ? "hasText" : "hasNotText"]: number };
  return page.locator("button.option").filter(filter).first();
}

const choose = async (page, isRight) => (await optionOf(page, isRight)).click();
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** A press too soon after a change of scene is ignored. */
async function moveOn(host, label) {
  const forward = host.getByRole("button", { name: label, exact: true });
  await expect(forward).toBeEnabled();
  await forward.dblclick();
}

test("a class plays a deck from its page to the podium, and again", async ({ newPlayer, site }) => {
  const { deck, host, code } = await hostDeck(newPlayer, site);
  await host.getByRole("button", { name: "10 s" }).click();

  const sam = await newPage(newPlayer);
  const loaded = weigh(sam);
  await sam.goto("/join");
  expect(total((await loaded()).filter((load) => !isFont(load)))).toBeLessThanOrEqual(
    BUDGETS.firstLoad,
  );
  await sam.getByLabel("Code").fill("CCCCCC");
  await press(sam, "Next");
  await expect(sam.getByText("No round has that code")).toBeVisible();
  await sam.getByLabel("Code").fill(`${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await press(sam, "Next");
  await giveName(sam, "Sh1t");
  await expect(sam.getByText("That name can’t be used here")).toBeVisible();
  const otherTab = await sam.context().newPage();
  await otherTab.goto(`/join?code=${code}`);
  await otherTab.getByLabel("Your name").waitFor();
  await giveName(sam, "Sam");
  await expect(sam.locator("#me")).toContainText("Sam");
  await giveName(otherTab, "Sam");
  await expect(otherTab.locator("#me")).toContainText("Sam");
  await otherTab.close();
  await expect(sam.getByText("4 questions, with 10 seconds")).toBeVisible();

  const bold = await newPage(newPlayer, { colorScheme: "dark" });
  await bold.goto(`/join?code=${code}`);
  const viewport = bold.viewportSize();
  await bold.setViewportSize({ width: 320, height: 280 });
  await giveName(bold, "sam ");
  await expect(bold.getByText("Someone here has that name")).toBeInViewport();
  await bold.setViewportSize(viewport);
  await giveName(bold, "<b>");
  await expect(host.locator(".names button")).toHaveText(["<b>", "Sam"]);
  await audit(host, "the lobby");

  await moveOn(host, "Start");
  await (await optionOf(sam, true)).click({ clickCount: 3 });
  await expect(sam.getByText("Your answer is in")).toBeVisible();
  await expect(host.locator(".progress")).toHaveText("1 of 2 answered");
  await audit(host, "a question");
  await audit(bold, "a question on a phone");
  await choose(bold, false);
  await expect(sam.locator(".verdict")).toContainText("Right! +20" + "1st of 2");
  await expect(bold.locator(".verdict")).toContainText("Not this time" + "2nd of 2");
  await expect(host.locator(".leaders b")).toHaveText(["Sam", "<b>"]);
  await audit(host, "a reveal");
  await audit(bold, "a reveal on a phone");

  const late = await join(newPlayer, code, "Mohammed 李明");
  for (const round of [2, 3, 4]) {
    await moveOn(host, "Next");
    await expect(host.locator(".round")).toHaveText(`Question ${round} of 4`);
    await site.advance(3000);
    await Promise.all([choose(sam, true), choose(bold, true), choose(late, round === 2)]);
  }
  await moveOn(host, "Results");
  await expect(host.locator(".podium b")).toHaveText(["Sam", "<b>", "Mohammed 李明"]);
  await host.setViewportSize({ width: 1024, height: 768 });
  const lines = await host
    .locator(".podium bdi")
    .last()
    .evaluate((name) => {
      const word = new Range();
      word.setStart(name.firstChild, 0);
      word.setEnd(name.firstChild, "Mohammed".length);
      return word.getClientRects().length;
    });
  expect(lines).toBe(1);
  await expect(host.locator(".misses")).toHaveCount(3);
  await expect(sam.locator(".cover")).toContainText("71 points, and not a card missed");
  await expect(late.getByText("1 of 2", { exact: true })).toBeVisible();
  await audit(host, "the podium");
  await audit(late, "the end on a phone");
  const [file] = await Promise.all([
    host.waitForEvent("download"),
    press(host, "Download the results (CSV)"),
  ]);
  expect(readFileSync(await file.path(), "utf16le")).toContain('"2"\t"<b>"\t"51"\t"3"\t"0"\t"17"');

  await bold.goto(`/study?id=${deck.id}`);
  await press(bold, "List");
  await expect(bold.locator("[data-standing]:not([data-standing=new])")).toHaveCount(1);

  await moveOn(host, "Play again");
  await expect(host.locator(".names button")).toHaveCount(3);
  await expect(sam.locator("#me")).toContainText("Sam0");
});

test("everyone who is tied for a place stands on the podium, after a round on one group", async ({
  newPlayer,
  site,
}) => {
  const lines = CARDS.map((card, at) => `${card}=${at < 2 ? "Odds" : "Ends"}`);
  const deck = await saveDeck(site, ["word=meaning=group", ...lines], { header: true });
  const host = await newPage(newPlayer, PROJECTOR);
  await host.goto(`/live?theme=${deck.id}`);
  await press(host, "Groups…");
  await host.getByLabel("Ends").check();
  await press(host, "Use these groups");
  await host.getByRole("button", { name: "Groups: 1" }).waitFor();
  const room = roomOf(site, { code: await host.locator(".invitation .code").textContent() });
  const names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"];
  const players = [];
  for (const name of names) players.push(await room.join(name));
  await moveOn(host, "Start");
  await expect(host.locator(".prompt")).toHaveText(/word [34]/);
  for (const player of players) {
    await player.until(() => player.view.question);
    const { prompt, options } = player.view.question;
    player.send({ type: "answer", round: 1, option: options.indexOf(`meaning ${prompt.at(-1)}`) });
  }
  await host.locator(".leaders").waitFor();
  await press(host, "End early");
  await press(host, "Really end?");
  await expect(host.locator(".podium b")).toHaveText([names.join(", ")]);
  for (const player of players) player.close();
});

test("reloads, a dead connection and a deploy lose no seat or answer", async ({
  newPlayer,
  site,
}) => {
  const { host, code } = await hostDeck(newPlayer, site);
  const line = { isDeaf: false };
  const tap = (page) =>
    page.routeWebSocket(/socket$/, (socket) => {
      const server = socket.connectToServer();
      line.isDeaf = false;
      socket.onMessage((message) => line.isDeaf || server.send(message));
    });
  await tap(host);
  const [ana, ben] = [await join(newPlayer, code, "Ana"), await join(newPlayer, code, "Ben", tap)];
  await moveOn(host, "Start");
  await optionOf(ana, true);
  await site.advance(8000);
  await Promise.all([ana.reload(), host.reload()]);
  await expect(ana.getByRole("timer")).toHaveText("12");
  await choose(ana, true);

  line.isDeaf = true;
  await choose(ben, true);
  await expect(ben.getByText("Sending…")).toBeVisible();
  await ben.clock.fastForward(6000);
  await expect(ben.locator(".verdict")).toContainText("Right! +16");

  line.isDeaf = true;
  await press(host, "Lock the room");
  await host.clock.fastForward(6000);
  await expect(host.getByRole("button", { name: "Lock the room", pressed: true })).toBeVisible();

  await press(host, "Players: 2");
  await expect(host.getByRole("dialog")).toContainText("Ana");
  await host.keyboard.press("Escape");
  // A closed sheet keeps the focus until the next frame.
  await host.waitForFunction(() => document.activeElement === document.body);
  await expect(host.getByRole("button", { name: "Next" })).toBeEnabled();
  await host.keyboard.press("Space");
  await ana.goto("/join");
  await ana.getByRole("link", { name: `Return to ${code} as Ana` }).click();
  await choose(ana, true);
  await expect(ana.getByText("Your answer is in")).toBeVisible();
  await site.restart();
  await expect(ben.getByText("the clock has started again")).toBeVisible();
  await choose(ben, false);
  await expect(host.locator(".leaders .total")).toHaveText(["36", "16"]);
});

test("from the More menu, a host gives out names, removes, locks and closes", async ({
  newPlayer,
}) => {
  const { page: host } = await newPlayer(PROJECTOR);
  await host.goto("/");
  await press(host, "More");
  await host.getByRole("link", { name: "Live round" }).click();
  await host.getByRole("link", { name: "Animals" }).click();
  const code = await host.locator(".invitation .code").textContent();
  await host.getByLabel("Deck").selectOption("food");
  await press(host, "Give out names");
  await expect(host.getByRole("button", { name: "Give out names", pressed: true })).toBeVisible();

  const [first, second] = [await newPage(newPlayer), await newPage(newPlayer)];
  for (const page of [first, second]) await page.goto(`/join?code=${code}`);
  const name = await first.locator(".nametag").textContent();
  expect(name).toMatch(/^\w+ \w+$/);
  await expect(second.getByRole("heading", { name: /Food/ })).toBeVisible();
  await press(host, "Lock the room");
  await press(host, name);
  await press(host, "Remove");
  await expect(first.getByText("The host has removed you")).toBeVisible();
  await first.reload();
  await expect(first.getByText("The host has locked this round")).toBeVisible();

  await press(host, "Close the room");
  await press(host, "Really close?");
  await expect(second.getByText("This room has closed")).toBeVisible();
  await expect(host.getByRole("heading", { name: "Host a live round" })).toBeVisible();
  await expect(host.getByRole("alert")).toHaveCount(0);
});
