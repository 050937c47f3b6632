// Several people at one computer. tests/page/players.test.js has the model.
import { makeClub, openClub } from "../support/clubs.js";
import { recorded, restoreClub } from "../support/releases.js";
import { openRoom } from "../support/rooms.js";
import { audit } from "./audit.js";
import { expect, TODAY, test } from "./fixtures.js";
import { join } from "./member.js";

const handedIn = (club) =>
  expect.poll(async () =>
    (await club.board(club.owner, TODAY)).rows.map((row) => `${row.name} ${row.game}`),
  );
const didIt = (club, task) =>
  expect.poll(async () => (await club.register(task)).done.map(({ name }) => name));

async function withHomework(site) {
  const club = await makeClub(site);
  return [club, await club.setTask({ game: "hangman", theme: "food", due: TODAY })];
}

async function doHomework(player) {
  await player.page.locator("a.club-task").click();
  await player.ready();
  await player.winHangman();
}

for (const [how, go] of Object.entries({
  "is removed": (club) => club.must(club.owner, "DELETE", "/members/1"),
  "gets a link back": (club) => club.must(club.owner, "POST", "/members/1/key"),
})) {
  test(`after a pupil ${how}, the next to join starts afresh`, async ({ player, page, site }) => {
    const [club, task] = await withHomework(site);
    await join(player, club, "Ann");
    await doHomework(player);
    await player.open();
    await player.winWord();
    await handedIn(club).toEqual(["Ann word"]);
    await go(club);

    await join(player, club, "Bo", "I’m new here");
    await doHomework(player);
    await didIt(club, task).toContain("Bo");
    await player.open();
    await player.expectRows();
    await handedIn(club).not.toContain("Bo word");
    await player.button("Bo · Not you?").click();
    await audit(page, "switching player");
    await player.button("Ann").click();
    await expect(player.banner).toBeVisible();
  });
}

test("a link back to another club, and an import, each make their own player", async ({
  player,
  page,
  site,
}) => {
  const clubs = [await makeClub(site), await makeClub(site)];
  await join(player, clubs[0], "Ann");
  await page.goto(`/club?id=${clubs[1].id}#${(await clubs[1].join("Bo")).key}`);
  await audit(page, "asking who is playing");
  await player.button("I’m new here").click();
  await expect(page.getByText("Playing as")).toContainText("Bo");
  await player.open();
  await player.winWord();

  const member = await clubs[1].join("Cy");
  const file = {
    format: "daydeck-history",
    version: 3,
    games: 0,
    months: {},
    clubs: [{ id: clubs[1].id, name: "B", theme: null, member }],
  };
  await player.panel("stats");
  await player.dialog.getByText("Export or import").click();
  await page.getByLabel("Paste a code").fill(JSON.stringify(file));
  await player.button("Import the code").click();
  await player.button("Play").click();
  await expect(player.button("Cy · Not you?")).toBeVisible();
  await player.ready();
  await player.guess("fuzzy");
  await player.winWord();
  await handedIn(clubs[1]).toEqual(["Bo word", "Cy word"]);
  await handedIn(clubs[0]).toEqual([]);
});

test("a teacher's try and a game under no name are nobody's homework", async ({
  player,
  page,
  site,
}) => {
  const [club, task] = await withHomework(site);
  await page.goto(`/club?id=${club.id}#${club.owner.key}`);
  await page.locator(".club-task").click();
  await player.link("Play it").click();
  await player.ready();
  await player.winHangman();
  await player.open(page.url().replace("&preview=1", ""));
  await player.winHangman();
  await expect(page.locator(".result")).toContainText("doesn’t count as homework");

  await join(player, club, "Ann", "That was me");
  await didIt(club, task).toEqual([]);
  await page.goto(page.url());
  await expect(page.getByText("Playing as")).toBeVisible();
  await player.open(`/hangman?theme=food&seed=${task.start.seed}&round=0`);
  await player.winHangman();
  await didIt(club, task).toEqual(["Ann"]);
});

test("a game that the club won't count says so until it is dismissed", async ({
  player,
  page,
  site,
}) => {
  const [club, task] = await withHomework(site);
  await join(player, club, "Ann");
  await page.locator("a.club-task").click();
  await player.ready();
  await club.must(club.owner, "DELETE", `/tasks/${task.id}`);
  await player.winHangman();
  await expect(page.locator(".result .warning")).toContainText("Your Hangman wasn’t counted");
  await page.goto(`/club?id=${club.id}`);
  await player.button("Dismiss").click();
  await page.reload();
  await expect(page.getByText("Playing as")).toBeVisible();
  await expect(page.locator(".warning")).toHaveCount(0);
});

test("an owner restores a pupil who left, and a club that was deleted", async ({
  player: pupil,
  newPlayer,
  site,
}) => {
  const [[club, task], teacher] = [await withHomework(site), await newPlayer()];
  await join(pupil, club, "Ann");
  await doHomework(pupil);
  await didIt(club, task).toEqual(["Ann"]);
  await pupil.page.goto(`/club?id=${club.id}`);
  await pupil.page.getByText("Leave", { exact: true }).click();
  await expect(pupil.page.getByText("kept for 30 days")).toBeVisible();
  await pupil.button("Leave the club").click();
  await pupil.button("Really leave?").click();
  await didIt(club, task).toEqual([]);

  await teacher.page.goto(`/club?id=${club.id}#${club.owner.key}`);
  await teacher.page.getByText("Former members").click();
  await teacher.button("Restore").click();
  await expect(teacher.page.locator("#news")).toContainText("Restored");
  await expect(teacher.page.getByText("Former members")).toBeHidden();
  await teacher.button("Delete the club").click();
  await teacher.button("Really delete it?").click();
  await teacher.button("Restore the club").click();
  await expect(teacher.page.locator("#news")).toContainText("The club is restored.");
  await didIt(club, task).toEqual(["Ann"]);
});

test("in a live round a second pupil takes a seat of their own, and the first keeps theirs", async ({
  player,
  page,
  site,
}) => {
  const { code } = await openRoom(site, { theme: "food" });
  await page.goto(`/join?code=${code}`);
  for (const [name, next] of [
    ["Ann", "Someone new"],
    ["Bo", "Ann"],
  ]) {
    await page.getByLabel("Your name").fill(name);
    await player.button("Join").click();
    await expect(page.locator("#me")).toContainText(name);
    await player.button("Not you?").click();
    await player.button(next).click();
  }
  await expect(page.locator("#me")).toContainText("Ann");
  await expect(page.getByRole("heading", { name: "You’re in!" })).toBeVisible();
});

test("release 2's shared computer hands in what waited, and plays on", async ({
  player,
  page,
  site,
}) => {
  await site.setVars({ EDITION_2: "2026-07-01" });
  const club = openClub(site, recorded(2, "objects").club);
  await restoreClub(club, recorded(2, "shared-club"));
  await page.goto("/robots.txt");
  await page.evaluate((old) => Object.assign(localStorage, old), recorded(2, "storage"));
  await player.open("/crossword");
  await handedIn(club).toContain("Eve hangman");
  await expect(page.locator(".square[data-state=hint]")).toHaveCount(1);
  const { token, entries } = await player.view();
  expect([token.includes("."), entries[0].solved]).toEqual([false, true]);

  await player.open();
  await player.expectRows("vivid");
  await player.button("Eve · Not you?").click();
  await player.button("Dee").click();
  await player.expectRows("fuzzy", "carry");
});

test("on the day that the home theme changes, a game in progress counts and the next is on the new theme", async ({
  player,
  page,
  site,
}) => {
  const club = await makeClub(site);
  await join(player, club, "Ann");
  await player.open();
  await player.guess("fuzzy");
  const [name, answer] = [await page.locator("#name").innerText(), await player.answer()];
  await site.setVars({ HOME_THEME: name === "Food" ? "arts" : "food" });

  await player.open("/hangman");
  await expect(page.locator("#name")).toHaveText(name === "Food" ? "Arts" : "Food");
  await player.giveUp();
  await player.open();
  await player.guess(answer);
  await handedIn(club).toEqual(["Ann word", "Ann hangman"]);
});

test("a pupil who joins at the teacher's browser gets none of its keys", async ({
  player,
  page,
  site,
}) => {
  const [club] = await withHomework(site);
  await page.goto(`/club?id=${club.id}#${club.owner.key}`);
  await expect(player.button("Delete the club")).toBeVisible();
  await join(player, club, "Gus", "I’m new here");
  await expect(player.button("Delete the club")).toHaveCount(0);
});

test("homework names its player, and a live round asks about another name", async ({
  player,
  page,
  site,
}) => {
  const [club] = await withHomework(site);
  await join(player, club, "Zoe");
  await page.locator("a.club-task").click();
  await expect(player.button("Zoe · Not you?")).toBeVisible();

  await page.goto(`/join?code=${(await openRoom(site, { theme: "food" })).code}`);
  const name = page.getByLabel("Your name");
  await expect(name).toHaveValue("Zoe");
  await name.fill("Kit");
  await name.press("Enter");
  await player.button("I’m new here").click();
  await expect(name).toHaveValue("");
});
