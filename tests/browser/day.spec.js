// The day as a whole: its score, its streak, and its share.
import { readFileSync } from "node:fs";
import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { WRONG } from "./player.js";

test.beforeEach(({ site, player: _ }) => site.setEdition(3));

const wonOn = (...days) => days.map((day) => `${day} word sea  3  t0 1 25/100`);
const next = async (player, game) => {
  await player.link(`Next: ${game}`).click();
  await expect(player.page.locator(".tabs [aria-current]")).toHaveText(game);
  await player.ready();
};

test("five games lead to one score and a share of seven lines, on any device", async ({
  player,
  page,
  newPlayer,
}) => {
  await player.store({ "history:2026-12": wonOn(17, 18, 19, 20, 21, 22, 23, 24) });
  await player.open("/");
  await player.guess(...WRONG.slice(0, 3));
  await player.winWord();
  await next(player, "Groups");
  await player.winGroups();
  await next(player, "Crossword");
  await page.keyboard.type(await player.miniLetters());
  await next(player, "Hangman");
  await expect(player.button("New word")).toHaveCount(0);
  await player.winHangman();
  await next(player, "Quiz");
  await player.button("Start").click();
  for (let round = 0; round < 10; round++) {
    await player.pick(round > 0);
    await expect(page.locator(".option[data-mark=correct]")).toHaveCount(0);
  }

  const card = page.locator(".result");
  await expect(card.getByRole("img", { name: "95 of 100" })).toBeVisible();
  await expect(card).toContainText(/All done.*9-day streak · 1 skip saved.*Tomorrow: /);
  await expect(card.locator(".week [data-state=played]")).toHaveCount(5);
  await audit(page, "the end of the day");
  const text = await player.share("Share my day");
  expect(text.split("\n")).toEqual([
    expect.stringMatching(/^Daydeck #359 \S+ 95\/100 🔥9$/),
    "🟩 Word 4/6",
    "🟨🟩🟦🟥 Groups No mistakes",
    "✏️ Crossword 0:00",
    `🎈 Hangman ${"❤️".repeat(6)}`,
    "⚡ Quiz 9/10",
    new URL("/", page.url()).href,
  ]);

  // An imported day has its history and none of its boards.
  const other = await newPlayer();
  await other.store({
    "history:2026-12": JSON.parse((await player.stored())["daydeck:1:history:2026-12"]),
  });
  await other.open("/?free=1");
  await other.panel("today");
  await expect(other.dialog).toContainText("People, Fun & Games");
  expect(await other.share("Share my day")).toBe(text);
  await other.closePanel();
  await other.panel("stats");
  await expect(other.dialog.locator(".scores li[title]").last()).toHaveAttribute(
    "title",
    "Dec 25: 95",
  );
});

test("a missed day is offered until the end of the next, and keeps the streak", async ({
  player,
  page,
}) => {
  await player.store({ "history:2026-12": wonOn(21, 22, 23) });
  await player.open("/");
  await expect(player.notice).toContainText("Finish it to keep your 3-day streak.");
  await player.link("Play it").click();
  await expect(player.caption).toContainText("Dec 24");
  await player.guess(...WRONG);
  await expect(page.locator("#day")).toHaveText("🔥 4");
  await player.open("/hangman");
  await player.giveUp();
  await expect(page.locator("#day")).toHaveText("🔥 4");
});

test("a first visit shows all six rows on a small phone, and the whole of the header", async ({
  newPlayer,
}) => {
  const player = await newPlayer({ viewport: { width: 320, height: 568 } });
  await player.store({ settings: { hard: true } });
  await player.open("/?theme=history");
  for (const part of [".board > :last-child", ".welcome", ".keyboard"])
    await expect(player.page.locator(part)).toBeInViewport({ ratio: 1 });
  await expect(player.caption).toContainText("Hard mode");
  const cut = await player.page
    .locator("#top :is(span, p):not(.spoken)")
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
    );
  expect(cut).toEqual([]);
});

test("a tile turns from Enter, and a win is celebrated unless motion is reduced", async ({
  newPlayer,
}) => {
  for (const reducedMotion of ["no-preference", "reduce"]) {
    const player = await newPlayer({ reducedMotion });
    const moving = (selector) =>
      player.page
        .locator(selector)
        .first()
        .evaluate((it) => getComputedStyle(it).animationName);
    await player.open("/");
    const answer = await player.answer();
    const release = await player.hold("**/api/moves");
    await player.page.keyboard.type(`${answer}\n`);
    const atEnter = await moving(".tile");
    release();
    expect([atEnter, await moving(".confetti i")]).toEqual(
      reducedMotion === "reduce" ? ["none", "none"] : ["lean", "toss"],
    );
  }
});

test("a reminder is a daily event at the player's own time", async ({ player, page }) => {
  await player.open("/");
  await player.panel("reminder");
  await player.dialog.getByLabel("Remind me at").fill("07:30");
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    player.button("Add to my calendar").click(),
  ]);
  const lines = readFileSync(await file.path(), "utf8").split("\r\n");
  expect(lines).toEqual(
    expect.arrayContaining(["DTSTART:20261226T073000", "RRULE:FREQ=DAILY", "SUMMARY:Play Daydeck"]),
  );
  expect([lines[0], lines.at(-2)]).toEqual(["BEGIN:VCALENDAR", "END:VCALENDAR"]);
});
