import { readFileSync } from "node:fs";
import { expect, TODAY, test } from "./fixtures.js";

const SAMPLE = readFileSync(new URL("../samples/history-1.json", import.meta.url), "utf8");
const bars = (place) => place.locator(".chart tr");

async function openTransfer(player) {
  await player.panel("stats");
  await player.dialog.getByText("Export or import").click();
}

async function paste(player, text) {
  await player.dialog.getByLabel("Paste a code").fill(text);
  await player.button("Import the code").click();
}

test("statistics are by game and theme, mark today, and keep free play and the archive apart", async ({
  player,
}) => {
  for (const path of ["/?theme=food", "/?theme=food&free=1", "/?theme=food&date=2026-12-23"]) {
    await player.open(path);
    await player.guess("fuzzy");
    await player.winWord();
  }
  await player.open("/?theme=arts");
  await player.giveUp();
  expect(await player.stats()).toEqual({
    Played: "2",
    Won: "50%",
    Streak: "1",
    "Best streak": "1",
  });
  expect(await player.stats("free")).toEqual({ Played: "1", Won: "100%" });
  expect(await player.stats("archive")).toEqual({ Played: "1", Won: "100%" });

  await player.panel("stats");
  await player.dialog.getByLabel("Theme").selectOption("food");
  await expect(bars(player.dialog)).toHaveText([
    "10",
    "21 · Today",
    "30",
    "40",
    "50",
    "60",
    "Lost0",
  ]);
  await player.dialog.getByRole("button", { name: "Hangman" }).click();
  await expect(player.dialog).toContainText("Finish a game");
});

test("history moves between two profiles by file and by code, and counts nothing twice", async ({
  newPlayer,
}) => {
  const [old, fresh] = [
    await newPlayer({ permissions: ["clipboard-read", "clipboard-write"] }),
    await newPlayer(),
  ];
  for (const time of ["2026-12-24T12:00Z", `${TODAY}T12:00Z`]) {
    await old.setTime(time);
    await old.open();
    await old.winWord();
  }
  await fresh.open();
  await fresh.winWord();

  await openTransfer(old);
  const [file] = await Promise.all([
    old.page.waitForEvent("download"),
    old.button("Save a file").click(),
  ]);
  await old.button("Copy a code").click();
  await expect(old.dialog).toContainText("Copied");
  const code = await old.page.evaluate(() => navigator.clipboard.readText());

  await openTransfer(fresh);
  await paste(fresh, code.slice(0, -20));
  await expect(fresh.dialog).toContainText("cut short");
  await paste(fresh, code);
  await expect(fresh.dialog).toContainText("Added 1 game.");
  await fresh.dialog.getByLabel("Import a file").setInputFiles(await file.path());
  await expect(fresh.dialog).toContainText("here already");
  await fresh.closePanel();
  expect(await fresh.stats()).toMatchObject({ Played: "2", Streak: "2" });
});

test("a history in format 1 imports whole, and a damaged one touches nothing", async ({
  player,
}) => {
  await player.open();
  await player.winWord();
  await openTransfer(player);
  const before = await player.stored();
  for (const [damaged, reason] of [
    [SAMPLE.slice(0, -30), "cut short"],
    ["7K3M-0QZX-44AB-9TVC-H2PE", "That is a sync code"],
    ["[]", "not a Daydeck history"],
    [SAMPLE.replace('"version": 1', '"version": 5'), "newer Daydeck"],
    [SAMPLE.replace("30 word", "31 word"), "its games can’t be read"],
    [SAMPLE.replace(/"30 word.*/, ""), "games are missing"],
  ]) {
    await paste(player, damaged);
    await expect(player.dialog.locator(".error")).toContainText(reason);
  }
  expect(await player.stored()).toEqual(before);
  await paste(player, SAMPLE);
  await expect(player.dialog).toContainText("Added 9 games.");
  await expect(player.dialog.locator("dd")).toHaveText(["3", "100%", "1", "2"]);
});

test("ten years of every daily of every theme fit in storage and are all counted", async ({
  player,
  page,
}) => {
  await player.open();
  const themes = (await player.site.get("/api/themes")).body.themes.map(({ id }) => id);
  await page.evaluate((ids) => {
    const months = {};
    for (let back = 1; back <= 3653; back++) {
      const date = new Date(Date.now() - back * 86_400_000).toISOString();
      const lines = ids.flatMap((id) => [`word ${id}  4`, `hangman ${id}  2`, `quiz ${id}  64 10`]);
      months[date.slice(0, 7)] ??= [];
      months[date.slice(0, 7)].push(...lines.map((line) => `${date.slice(8, 10)} ${line}`));
    }
    for (const [month, lines] of Object.entries(months)) {
      localStorage.setItem(`daydeck:1:history:${month}`, JSON.stringify(lines));
    }
  }, themes);
  await player.winWord();
  await player.reload();
  const played = (3653 * themes.length + 1).toLocaleString("en");
  expect(await player.stats()).toMatchObject({ Played: played, Streak: "3,654" });
});

test("the archive marks each day, reaches back to the first, and plays any of them", async ({
  player,
}) => {
  const dayOf = (date) => `/?theme=nature&date=2026-12-${date}`;
  await player.open(dayOf("01"));
  await player.winWord();
  await player.open(dayOf("02"));
  await player.giveUp();
  await player.open(dayOf("03"));
  await player.guess("fuzzy");
  await player.open(dayOf("04"));

  await player.panel("archive");
  for (const day of ["1, won", "2, lost", "3, in progress", "4, unplayed"]) {
    await expect(player.link(`December ${day}`)).toBeVisible();
  }
  await expect(player.dialog.getByRole("link")).toHaveCount(25);
  await player.dialog.getByRole("button", { name: "Hangman" }).click();
  await expect(player.link("December 1, unplayed")).toBeVisible();
  for (let month = 12; month > 1; month--) await player.button("Earlier month").click();
  await expect(player.button("Earlier month")).toBeDisabled();
  await player.link("January 1, unplayed").click();
  await expect(player.caption).toHaveText("#1 · Jan 1");
  await player.winHangman();
});

test("the archive opens on the featured dailies, each with its theme", async ({ player, page }) => {
  const days = [];
  for (const day of [23, 24, 25]) {
    await player.setTime(`2026-12-${day}T12:00Z`);
    await player.open();
    await player.winWord();
    days.push(`December ${day}, ${await page.locator("#name").innerText()}, won`);
  }
  await player.panel("archive");
  for (const day of days) await expect(player.link(day)).toBeVisible();
  await player.button("Earlier month").click();
  const earlier = player.dialog.getByRole("link", { name: /^November 9, .+, unplayed$/ });
  const theme = await earlier.getAttribute("title");
  await earlier.click();
  await expect(player.caption).toContainText("Nov 9");
  await expect(page.locator("#name")).toHaveText(theme);
});

test("everyone's results show once there are enough, with the player's place", async ({
  player,
  page,
  site,
}) => {
  const date = "2026-10-10";
  await player.setTime(`${date}T12:00Z`);
  await player.open("/?theme=travel");
  const answer = await player.answer();
  await player.guess("fuzzy", answer);
  await expect(page.locator(".result")).toContainText("Too few results");
  await expect(bars(page)).toHaveCount(0);

  for (const moves of [[answer], ["fuzzy", "vivid", answer], ["give_up"], ["give_up"]]) {
    let view = (await site.post("/api/games", { game: "word", theme: "travel", date })).body;
    for (const move of moves)
      view = (await site.post("/api/moves", { token: view.token, move })).body;
  }
  await site.settle();
  await player.reload();
  await expect(bars(page)).toHaveText(["11", "21 · You", "31", "40", "50", "60", "Lost2"]);
  await expect(page.locator(".result")).toContainText(/Better than 60% of players.*5 games played/);

  await player.open("/?theme=travel&date=2026-10-01");
  await player.giveUp();
  await expect(page.locator(".result")).toContainText("Too few played this on its day");
});

test("an imported daily shows as done, and a replay says that it won't count", async ({
  player,
  page,
}) => {
  const card = page.locator(".result");
  await player.setTime("2026-11-30T12:00Z");
  await player.open("/?theme=animals");
  await openTransfer(player);
  await paste(player, SAMPLE);
  await expect(player.dialog).toContainText("Added");
  await player.closePanel();
  await expect(card).toContainText("Nov 30, 2026 · 4/6");
  await player.reload();
  await expect(player.link("Quiz, today: done")).toBeVisible();
  await expect(player.link("Hangman, today: lost")).toBeVisible();
  await player.button("Play again for fun").click();
  await expect(player.notice).toContainText("won’t count again");
  await player.giveUp();
  await expect(card).toContainText("Only your first ending counts.");
  await expect(player.link("Word, today: done")).toBeVisible();
});

test("a code is handed to the clipboard within the tap, as Safari demands", async ({
  player,
  page,
}) => {
  await player.open();
  await page.evaluate(() => {
    const inTap = async (read) => {
      if (window.event?.type !== "click") throw new DOMException("late", "NotAllowedError");
      window.copied = await read();
    };
    navigator.clipboard.writeText = (text) => inTap(() => text);
    navigator.clipboard.write = ([item]) =>
      inTap(async () => (await item.getType("text/plain")).text());
  });
  await openTransfer(player);
  await player.button("Copy a code").click();
  await expect(player.dialog).toContainText("Copied");
  expect(await page.evaluate(() => window.copied)).toMatch(/^DAYDECK:/);
});

test("the statistics open on the kind of game that is being played", async ({ player }) => {
  const body = "otter - swims\nheron - wades\nstoat - hunts\nraven - croaks";
  const { id } = (await player.site.request("/api/decks", { method: "POST", body })).body;
  for (const [path, category] of [
    ["/", "daily"],
    ["/?free", "free"],
    ["/?date=2026-12-01", "archive"],
    [`/?theme=${id}`, "deck"],
  ]) {
    await player.open(path);
    await player.panel("stats");
    await expect(player.dialog.getByLabel("Show")).toHaveValue(category);
  }
  await player.closePanel();
  await player.panel("today");
  await expect(player.dialog).toContainText("Finish any built-in daily to start a streak.");
});
