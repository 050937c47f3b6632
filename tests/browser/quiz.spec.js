import { expect, TODAY, test } from "./fixtures.js";

const timer = (page) => page.getByRole("timer");
const tally = (page) => page.locator(".tally p");
const verdict = (page) => page.locator(".verdict");
const LONGEST_PAUSE = 1600;

// Here the page's timers stand still too, and time passes only when a test says so.
test.beforeEach(({ page }) => page.clock.pauseAt(`${TODAY}T12:00:00Z`));

async function pass(player, ms) {
  await player.site.advance(ms);
  await player.page.clock.runFor(ms);
}

async function start(player, path = "/quiz?theme=animals") {
  await player.open(path);
  await player.button("Start").click();
  await expect(player.options).toHaveCount(4);
}

async function playRounds(player, rightly) {
  for (const right of rightly) {
    await player.pick(right);
    await pass(player, LONGEST_PAUSE);
  }
}

test("nothing is dealt until Start", async ({ player, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url()).pathname));
  await player.open("/quiz");
  await pass(player, 30_000);
  expect(requests).not.toContain("/api/games");
  await player.button("Start").click();
  await expect(timer(page)).toHaveText("10");
});

test("the daily runs to its end, one request a round, and lists every card", async ({
  player,
  page,
}) => {
  await start(player);
  let requests = 0;
  page.on("request", (request) => {
    if (request.url().endsWith("/api/moves")) requests++;
  });
  await playRounds(player, [true, false, true, true, false, true, true, true, true, true]);
  expect(requests).toBe(10);
  await expect(player.banner).toHaveText("Congratulations, well played!");
  await expect(page.locator(".answer")).toHaveText("60 points");
  await expect(page.locator(".points")).toHaveText([
    "+10",
    "−10",
    "+10",
    "+10",
    "−10",
    ...Array(5).fill("+10"),
  ]);
  expect(await player.share()).toContain(
    "Daydeck Quiz #359 🐾 Animals 60 points, 8/10\n\n🟩⬛🟩🟩⬛🟩🟩🟩🟩🟩\n",
  );

  const missed = page.locator(".recap li:has([data-mark=absent])");
  const card = page.locator(".flash");
  await player.button("Next").click();
  await expect(card).toHaveText(await missed.last().locator(".quiet").innerText());
  await card.click();
  await expect(card).toHaveText(await missed.last().locator("b").innerText());
});

test("the points are the number showing, and the right answer shows after each round", async ({
  player,
  page,
}) => {
  await start(player);
  await pass(player, 3999);
  await expect(timer(page)).toHaveText("7");
  const answer = await player.answer();
  await player.pick(false);
  await expect(verdict(page)).toHaveText("Wrong −7");
  await expect(page.locator(".option[data-mark=correct] span")).toHaveText(answer);
  await pass(player, LONGEST_PAUSE);
  await expect(tally(page)).toHaveText(["2 of 10", "Score -7"]);
});

test("on a slow connection the points are still the number that the player saw", async ({
  player,
  page,
}) => {
  await start(player);
  await pass(player, 2000);
  await page.route("**/api/moves", (route) =>
    player.site.advance(2500).then(() => route.continue()),
  );
  await player.pick(true);
  await expect(verdict(page)).toHaveText("Right +8");
});

test("a double click scores once and leaves the next question alone", async ({ player, page }) => {
  await start(player);
  const { x, y } = await player.options.first().boundingBox();
  await player.move(() => page.mouse.click(x + 20, y + 20));
  await pass(player, 300);
  await page.mouse.click(x + 20, y + 20);
  await pass(player, LONGEST_PAUSE);
  await expect(tally(page).first()).toHaveText("2 of 10");
  expect((await player.view()).round).toBe(2);
});

test("a tab hidden for 15 s loses that question, and the next gets its full time", async ({
  player,
  page,
}) => {
  await start(player);
  await player.setHidden(true);
  await pass(player, 15_000);
  expect((await player.view()).round).toBe(1);
  await player.setHidden(false);
  await pass(player, 200);
  await expect(verdict(page)).toHaveText("Out of time −10");
  await pass(player, LONGEST_PAUSE);
  await expect(timer(page)).toHaveText("10");
  await player.pick(true);
  await expect(verdict(page)).toHaveText("Right +10");
});

test("a reload with 4 s left leaves 4 s", async ({ player, page }) => {
  await start(player);
  await pass(player, 6000);
  const prompt = await page.locator(".prompt").innerText();
  await player.reload();
  await expect(page.locator(".prompt")).toHaveText(prompt);
  await expect(timer(page)).toHaveText("4");
});

test("after an answer with 1 s left, the old timer never fires on the next question", async ({
  player,
  page,
}) => {
  await start(player);
  await pass(player, 9500);
  await player.pick(true);
  await expect(verdict(page)).toHaveText("Right +1");
  await pass(player, 900 + 9000);
  await expect(timer(page)).toHaveText("1");
  expect((await player.view()).round).toBe(2);
  await player.move(() => pass(player, 1000));
  await expect(verdict(page)).toHaveText("Out of time −10");
});

test("untimed free play has no clock, is marked when shared and is charted apart", async ({
  player,
  page,
}) => {
  await player.open("/quiz?theme=food&free=1");
  await player.link("20 cards").click();
  await expect(page.locator(".start")).toContainText("Ten seconds a card");
  await page.getByLabel("Untimed").check();
  await expect(page.locator(".start")).toContainText("There is no clock.");
  await expect(page.locator(".start")).not.toContainText("seconds");
  await player.button("Start").click();
  await expect(tally(page).first()).toHaveText("1 of 20");
  await pass(player, 60_000);
  await expect(timer(page)).toHaveCount(0);
  await playRounds(player, [true, ...Array(19).fill(false)]);
  await expect(player.banner).toHaveText("Better luck next time.");
  expect(await player.share()).toContain("1/20 untimed");
  await player.panel("stats");
  await player.dialog.getByLabel("Show").selectOption("free");
  await expect(player.dialog.locator("caption")).toHaveText([
    "Untimed: right answers, per ten cards",
  ]);
});

test("a reversed quiz asks for the clue, recaps word first, and is charted and exported apart", async ({
  player,
  page,
  newPlayer,
}) => {
  await player.open("/quiz");
  await page.getByLabel("Reversed").check();
  await player.button("Start").click();
  await expect(player.caption).toContainText("Reversed");
  const [word, clue] = [await page.locator(".prompt").innerText(), await player.answer()];
  expect(word).toMatch(/^\S+$/);
  expect(clue).toContain(" ");
  await playRounds(player, [false, ...Array(9).fill(true)]);
  await expect(page.locator(".recap li b").first()).toHaveText(word);
  await expect(page.locator(".recap li .quiet").first()).toHaveText(clue);
  await expect(page.locator(".flash")).toHaveText(word);
  expect(await player.share()).toContain("9/10, reversed");
  await player.panel("stats");
  await expect(player.dialog.locator("caption")).toHaveText(["Reversed: points"]);

  await player.dialog.locator("summary").click();
  const saving = page.waitForEvent("download");
  await player.button("Save a file").click();
  const elsewhere = await newPlayer();
  await elsewhere.open("/quiz");
  await elsewhere.panel("stats");
  await elsewhere.dialog.locator("[type=file]").setInputFiles(await (await saving).path());
  await expect(elsewhere.dialog.locator("caption")).toHaveText(["Reversed: points"]);

  await player.open("/quiz?free=1");
  await expect(page.getByLabel("Reversed")).toBeChecked();
});

test("an answer whose request is lost goes again at once, and keeps its points", async ({
  player,
  page,
}) => {
  await start(player);
  await page.route("**/api/moves", (route) => route.abort(), { times: 1 });
  await player.pick(true);
  await expect(verdict(page)).toHaveText("Right +10");
});

test("an open panel costs one question at most, and giving up lists only cards played", async ({
  player,
  page,
}) => {
  await start(player);
  await player.panel("help");
  await pass(player, 25_000);
  await player.closePanel();
  await player.move(() => pass(player, 200));
  await page.clock.resume();
  await player.giveUp();
  await expect(page.locator(".points")).toHaveText(["−10"]);
  await expect(page.locator(".result .clue")).toHaveText("0 of 10 right: you gave up after 1");
  expect(await player.share()).toContain("0/10 (gave up)");
});

test("a double tap on Start answers nothing", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 480 });
  await player.open("/quiz?free=1");
  const { x, y, height } = await player.button("Start").boundingBox();
  const spot = [x + 40, y + height / 2];
  await page.mouse.click(...spot);
  await expect(player.options).toHaveCount(4);
  expect(
    await page.evaluate((at) => !!document.elementFromPoint(...at).closest(".option"), spot),
  ).toBe(true);
  await pass(player, 200);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.locator(".option[aria-disabled]")).toHaveCount(0);
  await pass(player, 1000);
  await player.move(() => page.mouse.click(...spot));
  await expect(verdict(page)).toHaveText(/^(Right \+|Wrong −)9$/);
});

test("offline it says that the clock runs, and a late answer blames the connection", async ({
  player,
  page,
}) => {
  await start(player);
  await page.context().setOffline(true);
  await pass(player, 1000);
  await expect(verdict(page)).toHaveText("Offline. The clock is still running.");
  await page.keyboard.press("1");
  await expect(player.notice).toContainText("The clock is still running.");
  await pass(player, 3000);
  await expect(timer(page)).toHaveText("6");
  await pass(player, 20_000);
  // A retry that is still failing would miss the reconnection, and no timer runs here to follow it.
  await expect(player.button("Try again")).toBeVisible();
  await page.context().setOffline(false);
  await expect(verdict(page)).toHaveText("Late −10. The connection cost you points.");
  await page.clock.resume();
  await player.giveUp();
  await expect(page.locator(".recap li")).toContainText("The connection cost you points.");
});

test("four long clues fit a phone on its side, and five games a narrow sheet", async ({
  player,
  page,
}) => {
  const body = ["otter", "heron", "stoat", "raven"]
    .map((word, place) => `${word}\tCreature number ${place}, which lives by a river or in a wood`)
    .join("\n");
  const { id } = (await player.site.request("/api/decks", { method: "POST", body })).body;
  await page.setViewportSize({ width: 568, height: 320 });
  await player.open(`/quiz?theme=${id}`);
  await page.getByLabel("Reversed").check();
  await player.button("Start").click();
  await expect(player.options.nth(3)).toBeInViewport({ ratio: 1 });

  await page.setViewportSize({ width: 320, height: 568 });
  await player.panel("stats");
  const tops = await player.dialog
    .locator(".switch > *")
    .evaluateAll((games) => games.map((game) => game.offsetTop));
  expect(tops).toEqual(Array(5).fill(tops[0]));
});
