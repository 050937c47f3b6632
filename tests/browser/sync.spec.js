import { addDays } from "../../web/i18n/dates.ts";
import { makeClub } from "../support/clubs.js";
import { expect, NOON, TODAY, test } from "./fixtures.js";
import { saveDeck } from "./teacher.js";

const sent = (page) => page.waitForResponse((reply) => reply.request().method() === "PUT");

/** Wins on each of the days before today. */
function streakOf(days) {
  const slots = {};
  for (let age = 1; age <= days; age++) {
    const date = addDays(TODAY, -age);
    const name = `history:${date.slice(0, 7)}`;
    slots[name] = [...(slots[name] ?? []), `${date.slice(8)} word food  3`];
  }
  return slots;
}

async function getCode(player) {
  await player.page.goto("/sync");
  await player.button("Get my code").click();
  return player.page.getByLabel("Your code", { exact: true }).innerText();
}

async function typeCode(player, code) {
  await player.page.getByLabel("Sync code").fill(code.toLowerCase());
  await player.button("Link").click();
}

async function link(player, code) {
  await player.page.goto("/sync");
  await typeCode(player, code);
  await expect(player.page.getByText("This device is linked")).toBeVisible();
}

test("a fresh browser that is linked to a 40-day streak makes it 41, on both", async ({
  player,
  newPlayer,
  site,
}) => {
  await player.store({ ...streakOf(40), settings: { scheme: "dark" } });
  const code = await getCode(player);
  expect(code).toMatch(/^(\w{4}-){4}\w{4}$/);
  await expect(player.page.locator(".qr")).toBeVisible();
  const { results } = await site.db.prepare("SELECT * FROM sync_copies").all();
  expect(results.map(({ data }) => atob(data)).join()).not.toMatch(/food|dark|history/);

  const laptop = await newPlayer();
  await laptop.page.goto(`/sync#${code}`);
  await expect(laptop.dialog).toContainText("40 finished games");
  expect(laptop.page.url()).not.toContain("#");
  await laptop.button("Link this device").click();
  await expect(laptop.page.locator("html")).toHaveAttribute("data-scheme", "dark");
  await laptop.setTime(`${TODAY}T13:00:00Z`);
  await laptop.link("Play today’s puzzles").click();
  await laptop.ready();
  // Sending a board that is only begun doesn't hold back the first result.
  await laptop.page.keyboard.press("a");
  await Promise.all([sent(laptop.page), laptop.setHidden(true)]);
  await laptop.setHidden(false);
  await laptop.page.keyboard.press("Backspace");
  await laptop.winWord();
  const linkOf = async () => JSON.parse((await laptop.stored())["daydeck:1:sync:link"]);
  await expect.poll(linkOf).toMatchObject({ extent: 41 });
  await expect(laptop.page.locator("#day")).toHaveText("🔥 41");

  await player.open("/");
  await expect(player.page.locator("#day")).toHaveText("🔥 41");
  await expect(player.banner).toBeVisible();
});

test("a crossword that is begun on the phone is finished on the laptop", async ({
  player,
  newPlayer,
  site,
}) => {
  await site.setEdition(3);
  const laptop = await newPlayer();
  await link(laptop, await getCode(player));
  await laptop.open("/crossword");
  await player.open("/crossword");
  const letters = await player.miniLetters();
  await player.page.keyboard.type(letters.slice(0, -1));
  await Promise.all([sent(player.page), player.setHidden(true)]);

  // Its page was open all along.
  await laptop.page.evaluate(() => dispatchEvent(new Event("online")));
  const squares = (it) => it.page.locator(".square").allTextContents();
  await expect.poll(() => squares(laptop)).toEqual(await squares(player));
  await laptop.page.locator(".square").last().click();
  await laptop.page.keyboard.type(letters.at(-1));
  await expect(laptop.banner).toBeVisible();
});

test("a deck's key is sent at once, and its deletion follows", async ({
  player,
  newPlayer,
  site,
}) => {
  const deck = await saveDeck(site, ["otter\tIt swims", "heron\tIt wades"], { name: "Week 1" });
  const school = await newPlayer();
  await link(school, await getCode(player));
  await Promise.all([sent(player.page), player.page.goto(`/decks#${deck.id}.${deck.key}`)]);
  await school.page.goto("/decks");
  await expect(school.page.locator("article h3")).toHaveText("Week 1");
  await school.button("Delete").click();
  await Promise.all([sent(school.page), school.button("Really delete?").click()]);
  await player.page.reload();
  await expect.poll(async () => (await player.stored())["daydeck:1:decks"]).toBe("[]");
});

test("with sync down the game plays on, and the page says when it last synced", async ({
  player,
  page,
  site,
}) => {
  await getCode(player);
  await site.setFaults({ DB: "fail" });
  await player.setTime(`${addDays(TODAY, 4)}T12:00:00Z`);
  await player.open("/");
  await player.winWord();
  await page
    .locator(".result")
    .getByRole("link", { name: /Not synced since Dec 25, 2026/ })
    .click();
  await expect(page.locator(".error")).toContainText("Sync isn’t working");
  await site.setFaults({});
  await player.button("Sync now").click();
  await expect(page.getByText(/Last synced Dec 29/)).toBeVisible();
});

test("a wrong code is named, and erasing the copy stops the other device", async ({
  player,
  newPlayer,
}) => {
  const [code, laptop] = [await getCode(player), await newPlayer()];
  await laptop.page.goto("/sync");
  await typeCode(laptop, code.slice(1));
  await expect(laptop.page.locator(".error")).toContainText("20 letters and digits");
  await typeCode(laptop, "0".repeat(20));
  await expect(laptop.page.locator(".error")).toContainText("Check it for a typo");
  await link(laptop, code);

  await player.page.getByText("Manage sync").click();
  await player.button("Erase my synced copy").click();
  await player.button("Really erase it?").click();
  await expect(player.page.getByText("Your synced copy is erased")).toBeVisible();
  await laptop.page.reload();
  await expect(laptop.page.locator(".warning")).toContainText("Sync has stopped");
});

test("at a shared computer a code is one player's, and Forget me leaves nothing of theirs", async ({
  player,
  newPlayer,
}) => {
  await player.store(streakOf(5));
  const [code, shared] = [await getCode(player), await newPlayer()];
  await shared.store(streakOf(2));
  const before = await shared.stored();
  await shared.page.goto("/sync");
  await typeCode(shared, code);
  await shared.button("Link as a separate player").click();
  await expect(shared.page.locator("#day")).toHaveText("🔥 5");

  await shared.page.goto("/sync");
  await shared.page.getByText("Manage sync").click();
  await shared.button("Forget me").click();
  await shared.button("Erase my things from this browser").click();
  await shared.button("Really erase them?").click();
  await expect(shared.button("Get my code")).toBeVisible();
  const after = await shared.stored();
  expect(after).toMatchObject(before);
  expect(Object.keys(after).filter((key) => /player:|sync/.test(key))).toEqual([]);
});

test("the code is offered once, and to an empty app on the home screen", async ({
  player,
  page,
  newPlayer,
}) => {
  const offer = player.link("get a sync code");
  await player.store(streakOf(2));
  await player.open("/");
  await player.winWord();
  await expect(offer).toBeVisible();
  await player.open("/hangman");
  await Promise.all([page.waitForResponse(/sync-offer/), player.winHangman()]);
  await expect(page.locator("#countdown")).not.toBeEmpty();
  await expect(offer).toHaveCount(0);

  const app = await newPlayer({ now: NOON });
  await app.page.addInitScript(() => {
    const real = matchMedia;
    window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);
  });
  await app.page.goto("/");
  await app.link("Enter my code").click();
  await typeCode(app, await getCode(player));
  await app.link("Play today’s puzzles").click();
  await expect(app.page.locator("#day")).toHaveText("🔥 3");
  await expect(app.dialog).toHaveCount(0);
});

test("a player who doesn't sync downloads none of it", async ({ player, page, site }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(new URL(request.url()).pathname));
  await player.open("/");
  await player.winWord();
  const kept = (await site.get("/sw.js")).text.match(/\[[^[]*"\/quiz"[^\]]*]/)[0];
  for (const path of [...scripts, ...JSON.parse(kept)].filter((it) => !it.startsWith("/api/")))
    expect((await site.get(path)).text, path).not.toMatch(/HKDF|AES-GCM/);
});

test("Forget me sends what is unsent first, and says so if it can't", async ({
  player,
  page,
  newPlayer,
  site,
}) => {
  const code = await getCode(player);
  await site.setFaults({ DB: "fail" });
  await player.store(streakOf(4));
  await page.goto("/sync");
  await page.getByText("Manage sync").click();
  await player.button("Forget me").click();
  const erase = async () => {
    await player.button("Erase my things from this browser").click();
    await player.button("Really erase them?").click();
  };
  await erase();
  await expect(player.dialog).toContainText("on this device only");
  await site.setFaults({});
  await erase();
  await expect(player.button("Get my code")).toBeVisible();

  const home = await newPlayer();
  await link(home, code);
  await home.open("/");
  await expect(home.page.locator("#day")).toHaveText("🔥 4");
});

test("a club's page knows a member whose seat arrives by sync", async ({
  player,
  newPlayer,
  site,
}) => {
  const [club, laptop] = [await makeClub(site), await newPlayer()];
  await link(laptop, await getCode(player));
  const { key } = await club.join("Ann");
  await Promise.all([sent(player.page), player.page.goto(`/club?id=${club.id}#${key}`)]);
  await laptop.page.goto(`/club?id=${club.id}`);
  await expect(laptop.page.getByText("Playing as")).toBeVisible();
});
