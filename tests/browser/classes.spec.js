// A teacher's term: getting a class in, homework to learn, and the markbook.
import { readFileSync } from "node:fs";
import { makeClub } from "../support/clubs.js";
import { audit } from "./audit.js";
import { expect, TODAY, test } from "./fixtures.js";
import { join } from "./member.js";
import { paperUsed, saveDeck } from "./teacher.js";

const SPANISH = [
  "word=meaning=group",
  "el perro=dog=Week 1",
  "la vaca=cow=Week 1",
  "el pan=bread=Week 2",
];
const A4_INSIDE_MARGINS = 703;
const ANSWERS = { dog: "el perro", cow: "la vaca" };
const manage = ({ page }, club) => page.goto(`/club?id=${club.id}#${club.owner.key}`);
const setLesson = (club, theme, more) =>
  club.must(club.owner, "POST", "/lessons", { theme, due: TODAY, ...more });

async function answer({ page }, text) {
  await page.getByLabel("Your answer").fill(text);
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toBeVisible();
  await expect(page.getByRole("button", { name: "I was right" })).toHaveCount(0);
  await page.keyboard.press("Enter");
}

test("pupils come in by the class code and their name, and on a second device by their slip", async ({
  player: teacher,
  newPlayer,
  site,
}) => {
  const club = await makeClub(site);
  await manage(teacher, club);
  await teacher.button("Add a class list").click();
  await teacher.dialog.getByLabel("Names").fill("1. Bo\n2. Ann\n\n3. Cy\n");
  await teacher.button("Add the names").click();
  await teacher.button("Get a class code").click();
  const code = await teacher.page.locator(".class-code .code").innerText();

  const [phone, laptop, tablet] = [await newPlayer(), await newPlayer(), await newPlayer()];
  const enter = async (device) => {
    await device.page.goto("/join");
    await device.page.getByLabel("Code").fill(code.toLowerCase());
    await device.button("Next").click();
  };
  await enter(phone);
  await phone.page.route("**/members", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  for (const isLost of [true, false]) {
    await phone.button("Ann").click();
    await phone.button("Yes, that’s me").click();
    if (isLost)
      await phone.page
        .locator(".error")
        .waitFor()
        .then(() => phone.page.reload());
  }
  await expect(phone.page.getByText("Playing as")).toContainText("Ann");

  await teacher.link("Print slips").click();
  const slip = teacher.page.locator(".slips li").first();
  await expect(slip).toContainText(new RegExp(`^Ann.*${code}`));
  await audit(teacher.page, "the slips");
  await enter(laptop);
  await expect(laptop.page.locator(".fields .button")).toHaveText(["Bo", "Cy"]);
  await laptop.page.getByText("I have a personal code").click();
  await laptop.page
    .getByLabel("Your personal code")
    .fill(await slip.locator("dd").last().innerText());
  await laptop.button("Use my code").click();
  await tablet.page.goto(
    (await slip.getByRole("img").getAttribute("aria-label")).match(/http.*/)[0],
  );
  await phone.page.reload();
  for (const { page } of [phone, laptop, tablet])
    await expect(page.getByText("Playing as")).toContainText("Ann");
});

test("one form sets five classes a week's cards in ten taps, remembers them, and sets none twice", async ({
  player,
  page,
  site,
}) => {
  const deck = await saveDeck(site, SPANISH, { header: true, study: undefined });
  await page.goto(`/decks#${deck.id}.${deck.key}`);
  await page.locator("article").waitFor();
  const clubs = [];
  for (const name of ["7A", "7B", "8A", "8B", "9A"]) {
    clubs.push(await makeClub(site, { name, theme: deck.id }));
    await manage(player, clubs.at(-1));
    await player.button("Set a task").waitFor();
  }
  const setTask = async (...ticks) => {
    await player.button("Set a task").click();
    for (const tick of ticks) await player.dialog.getByLabel(tick, { exact: true }).check();
    await audit(page, "the form for a task");
    await player.button("Set the task").click();
    await expect(page.locator("#news")).toContainText("set for 5 classes");
    await expect(player.dialog).toHaveCount(0);
  };
  await setTask("7A", "7B", "8A", "8B", "Week 1");
  await page.route(
    `**/clubs/${clubs[1].id}/lessons`,
    (route) => route.fetch().then(() => route.abort()),
    { times: 1 },
  );
  await player.button("Set a task").click();
  await player.dialog.getByLabel("Week 2").check();
  await player.button("Set the task").click();
  await expect(player.dialog.locator(".error")).toContainText("perhaps not for 7B");
  await player.dialog.getByLabel("Title").fill("Food");
  await player.button("Set the task").click();
  await expect(player.dialog).toHaveCount(0);
  for (const club of clubs) {
    const { tasks } = await club.must(club.owner, "GET");
    expect(tasks.map(({ learn, withdrawn, title }) => [learn.groups, withdrawn ?? title])).toEqual([
      [["Week 1"], undefined],
      [["Week 2"], "Food"],
    ]);
  }
  await clubs[0].join("Ann");
  await page.goto("/clubs");
  await expect(page.getByRole("link", { name: "7A" })).toContainText("Week 1 · 0 of 1 done");
});

test("a pupil learns from a task's link, through a reload and with no connection", async ({
  player: teacher,
  newPlayer,
  site,
}) => {
  const [deck, club] = [
    await saveDeck(site, SPANISH, { header: true, language: "es" }),
    await makeClub(site),
  ];
  await club.join("Bo");
  const task = await setLesson(club, deck.id, { groups: ["Week 1"], title: "Animals" });
  const pupil = await newPlayer();
  const { page } = pupil;
  await page.goto(`/club?id=${club.id}&task=${task.id}`);
  await page.getByLabel(/nickname/).fill("Ann");
  await pupil.button("Join").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Animals");
  await audit(page, "cards to learn");
  await answer(pupil, "la perro");
  await page.reload();
  await page.getByLabel("Your answer").waitFor();
  await page.route("**/api/**", (route) => route.abort());
  for (const _ of [1, 2])
    await answer(pupil, ANSWERS[await page.locator(".face .side").innerText()]);
  await expect(page.getByText("Your result is waiting")).toBeVisible();
  await pupil.link("Back to the club").last().click();
  await expect(page.getByText("as you last saw it")).toBeVisible();
  await page.unroute("**/api/**");
  await page.reload();
  await expect(page.locator(".club-task")).toContainText("Done: 1/2 at first try");
  await pupil.link("Study the cards").click();
  await expect(page.locator(".tally")).not.toContainText("new");

  await manage(teacher, club);
  await teacher.page.getByRole("button", { name: /Animals.*1 of 2 done/ }).click();
  await expect(teacher.dialog).toContainText(/Missing: Bo.*Ann.*1\/2 at first try.*el perro/);
  await teacher.closePanel();
  await teacher.link("Markbook").click();
  await expect(teacher.page.locator("tbody tr")).toHaveText(["Ann1 of 11/2", "Bo0 of 1–"]);
  await audit(teacher.page, "the markbook");
  const [file] = await Promise.all([
    teacher.page.waitForEvent("download"),
    teacher.button("Download the spreadsheet").click(),
  ]);
  expect(readFileSync(await file.path(), "utf16le")).toContain('"Ann"\t"1"\t"1 of 2 at first try"');
  await teacher.link("Ann").click();
  await expect(teacher.page.locator(".record li")).toHaveText(["el perro dog "]);
});

test("a hundred tasks all print for the class, and on one page for a pupil", async ({
  player,
  page,
  site,
}) => {
  const words = Array.from({ length: 25 }, (_, n) => `word ${n}=its meaning, which is number ${n}`);
  const [deck, club] = [await saveDeck(site, words), await makeClub(site)];
  const ann = await club.join("Ann");
  for (let number = 0; number < 100; number++) {
    const { id } = await setLesson(club, deck.id, {
      title: `Week ${number}: words about the house and garden`,
    });
    const learned = { id: `${number}`.padStart(24, "0"), missed: [1 + (number % 25)] };
    await club.must(ann, "POST", `/tasks/${id}/results`, learned);
  }
  await manage(player, club);
  await player.link("Markbook").click();
  await player.link("Ann").waitFor();
  await page.pdf();
  const ink = () =>
    page
      .locator("td:visible")
      .first()
      .evaluate((it) => getComputedStyle(it).color);
  const inLight = await ink();
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  expect(await ink()).toBe(inLight);
  await page.setViewportSize({ width: A4_INSIDE_MARGINS, height: 900 });
  const heads = page.locator("th[title]:visible");
  await expect(heads).toHaveCount(100);
  const edges = await heads.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().right));
  expect(Math.max(...edges)).toBeLessThanOrEqual(A4_INSIDE_MARGINS);
  await page.emulateMedia({ media: null });
  await player.link("Ann").click();
  await expect(page.locator(".record tr")).toHaveCount(100);
  expect(await paperUsed(page)).toEqual([1, 1]);
});

test("after giving up or a reset, a pupil starts the task afresh", async ({
  player,
  page,
  site,
}) => {
  const club = await makeClub(site);
  const task = await club.setTask({ game: "word", theme: "animals", due: TODAY });
  await join(player, club, "Ann");
  const begin = async () => {
    await page.goto(`/club?id=${club.id}`);
    await page.locator("a.club-task").click();
    await player.ready();
    expect((await player.view()).rows).toEqual([]);
  };
  await begin();
  await player.giveUp();
  await expect(page.locator(".result club-tables")).toContainText("doesn’t count as done");
  for (const _ of [1, 2]) {
    await begin();
    await player.winWord();
    await expect(page.locator(".result club-tables")).toContainText("Handed in for Ann");
    await club.must(club.owner, "DELETE", `/tasks/${task.id}/results/1`);
  }
});

test("a bare list is learned by look, cover, write and check, or by ear", async ({
  player,
  page,
  site,
}) => {
  await page.addInitScript(() => {
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    const voice = (name) => ({ name, lang: "en-US", localService: true });
    speechSynthesis.getVoices = () => [voice("Bubbles"), voice("Samantha")];
    speechSynthesis.speak = ({ text, voice }) => {
      window.said = [text, voice.name];
    };
  });
  const deck = await saveDeck(site, ["because", "friend"], { separator: "none", language: "en" });
  const club = await makeClub(site);
  await setLesson(club, deck.id);
  await join(player, club, "Ann");
  await page.locator("a.club-task").click();
  await expect(page.locator(".face")).toContainText("because");
  await expect(page.getByLabel("Your answer")).toBeHidden();
  await player.button("Cover it").click();
  await expect(page.locator("main")).not.toContainText("because");
  await answer(player, "because");
  await player.button("Listen").click();
  expect(await page.evaluate(() => window.said)).toEqual(["friend", "Samantha"]);
  await expect(page.locator("main")).not.toContainText("friend");
  for (const typed of ["freind", "friend"]) await answer(player, typed);
  await expect(page.locator(".club-task")).toContainText("1/2 at first try");

  await player.link("Study the cards").click();
  await expect(page.getByRole("group", { name: "How to study" }).getByRole("button")).toHaveText([
    "Look, cover, write",
    "Listen",
    "List",
  ]);
});

test("a club whose deck is gone says so", async ({ player, page, site }) => {
  const deck = await saveDeck(site, SPANISH);
  const club = await makeClub(site, { theme: deck.id });
  await site.request(`/api/decks/${deck.id}`, {
    method: "DELETE",
    headers: { authorization: `Bearer ${deck.key}` },
  });
  await join(player, club, "Ann");
  await expect(page.getByText("The deck that this club plays has been deleted")).toBeVisible();
});
