import { expect, test } from "./fixtures.js";

test("New York, at 00:30 on the day after the clocks change, gets that day's puzzle", async ({
  newPlayer,
}) => {
  for (const [now, caption] of [
    ["2026-03-09T00:30:00-04:00", "#68 · Mar 9"],
    ["2026-11-02T00:30:00-05:00", "#306 · Nov 2"],
  ]) {
    const player = await newPlayer({ timezoneId: "America/New_York", now });
    await player.open();
    await expect(player.caption).toHaveText(caption);
  }
});

test("Auckland and Los Angeles get the same puzzle on the same date", async ({ newPlayer }) => {
  const early = await newPlayer({
    timezoneId: "Pacific/Auckland",
    now: "2026-12-25T00:10:00+13:00",
  });
  await early.open();
  const answer = await early.answer();
  const late = await newPlayer({
    timezoneId: "America/Los_Angeles",
    now: "2026-12-25T23:50:00-08:00",
  });
  await late.open();
  expect(await late.answer()).toBe(answer);
});

test("opened at 23:59 and guessed at 00:01 is one puzzle, and then the new day is offered", async ({
  player,
}) => {
  await player.setTime("2026-12-25T23:59:00Z");
  await player.open();
  const answer = await player.answer();
  await player.setTime("2026-12-26T00:01:00Z");
  await player.guess("fuzzy", answer);
  expect(await player.share()).toContain("#359");
  await player.link("Play today’s puzzle").click();
  await expect(player.caption).toHaveText("#360 · Dec 26");
  await player.expectRows();
});

test("a tab left open overnight offers the new day on return", async ({ player }) => {
  await player.open();
  await player.guess("fuzzy");
  await player.setHidden(true);
  await player.setTime("2026-12-26T08:00:00Z");
  await player.setHidden(false);
  await player.expectRows("fuzzy");
  await player.link("A new day’s puzzle is ready").click();
  await expect(player.caption).toContainText("#360");
});

async function winAt(player, time) {
  await player.setTime(time);
  await player.open();
  await player.winWord();
}

test("three days of wins make a streak of 3, and a day without one ends it", async ({ player }) => {
  for (const time of ["01T23:58", "02T00:02", "03T12:00"]) await winAt(player, `2026-12-${time}Z`);
  expect(await player.stats()).toEqual({
    Played: "3",
    Won: "100%",
    Streak: "3",
    "Best streak": "3",
  });

  await player.setTime("2026-12-04T12:00Z");
  await player.open();
  await player.giveUp();
  // Until the end of the next day, another theme's word can make up for it.
  await player.setTime("2026-12-06T00:01Z");
  expect(await player.stats()).toEqual({
    Played: "4",
    Won: "75%",
    Streak: "0",
    "Best streak": "3",
  });
});

test("a streak runs through the short day and the long day of the year", async ({ newPlayer }) => {
  for (const times of [
    ["2026-03-07T23:30-05:00", "2026-03-08T23:30-04:00", "2026-03-09T00:30-04:00"],
    ["2026-10-31T00:30-04:00", "2026-11-01T23:30-05:00", "2026-11-02T00:30-05:00"],
  ]) {
    const player = await newPlayer({ timezoneId: "America/New_York" });
    for (const time of times) await winAt(player, time);
    expect((await player.stats()).Streak).toBe("3");
  }
});

test("a streak survives a flight west that turns the date back", async ({ newPlayer }) => {
  const before = await newPlayer({ timezoneId: "Pacific/Auckland" });
  for (const time of ["2026-12-10T09:00+13:00", "2026-12-11T09:00+13:00"])
    await winAt(before, time);
  const storageState = await before.page.context().storageState();

  const after = await newPlayer({
    timezoneId: "America/Los_Angeles",
    storageState,
    now: "2026-12-10T23:00-08:00",
  });
  await after.open();
  await expect(after.banner).toBeVisible();
  expect((await after.stats()).Streak).toBe("2");
  await winAt(after, "2026-12-12T09:00-08:00");
  expect((await after.stats()).Streak).toBe("3");
});

test("a friend's link dated tomorrow counts for tomorrow, and keeps the streak", async ({
  player,
}) => {
  await winAt(player, "2026-12-24T12:00Z");
  await player.setTime("2026-12-25T12:00Z");
  await player.open("/?date=2026-12-26");
  await player.winWord();
  expect(await player.stats()).toMatchObject({ Played: "2", Streak: "2" });
  await winAt(player, "2026-12-25T13:00Z");
  await player.setTime("2026-12-27T12:00Z");
  expect(await player.stats()).toMatchObject({ Played: "3", Streak: "3" });
});

test("a reload just after midnight offers the unfinished game", async ({ player }) => {
  await player.setTime("2026-12-25T23:59:00Z");
  await player.open();
  await player.guess("fuzzy");
  await player.setTime("2026-12-26T00:01:00Z");
  await player.reload();
  await expect(player.caption).toContainText("#360");
  await player.link("Finish it").click();
  await player.expectRows("fuzzy");
  await expect(player.caption).toContainText("#359");
  await expect(player.notice).toBeEmpty();
});

test("after midnight, the ways to the new day name no theme, and the old game is offered", async ({
  player,
  page,
}) => {
  await player.open("/hangman");
  await player.tryLetters("e");
  await player.setTime("2026-12-26T00:01:00Z");
  await player.panel("today");
  await expect(player.dialog.locator("h3")).not.toHaveText("Today’s puzzles");
  await player.closePanel();
  await expect(player.link("A new day’s puzzle is ready")).toHaveAttribute("href", "/hangman");
  await player.panel("today");
  await player.dialog.getByRole("link", { name: /^Hangman/ }).click();
  await expect(page).toHaveURL(/hangman$/);
  await expect(player.notice).toContainText("Yesterday’s game is unfinished.");
});
