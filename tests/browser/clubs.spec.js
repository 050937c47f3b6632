import { readFileSync } from "node:fs";
import { spreadResults } from "../../scripts/lib/club-years.ts";
import { makeClub } from "../support/clubs.js";
import { audit } from "./audit.js";
import { expect, TODAY, test } from "./fixtures.js";
import { join } from "./member.js";
import { saveDeck } from "./teacher.js";

const RESULTS = "**/api/clubs/*/results";

const loseReply = (page, pattern) =>
  page.route(pattern, (route) => route.fetch().then(() => route.abort()), { times: 1 });

const handedIn = (club) =>
  expect.poll(async () =>
    (await club.board(club.owner, TODAY)).rows.map((row) => `${row.name} ${row.score}`),
  );

test("a family makes a club, joins by its link, and finds its table wherever it plays", async ({
  player: ann,
  newPlayer,
}) => {
  const bo = await newPlayer();
  await ann.open("/");
  await ann.winWord();
  await ann.panel("more");
  await ann.link("Clubs").click();
  await ann.page.getByLabel("Club name").fill("<b>Sunday</b>");
  await audit(ann.page, "making a club");
  // It is not made until someone has said who may see the results.
  await ann.button("Make the club").click();
  await expect(ann.page.getByLabel("Family or friends")).toBeFocused();
  await ann.page.getByLabel("Family or friends").check();
  await ann.button("Make the club").click();
  const link = new URL(await ann.page.getByLabel("Anyone with this link").inputValue());
  expect(ann.page.url()).toBe(link.href);
  const club = { id: link.searchParams.get("id") };
  expect((await ann.site.get(`/api/clubs/${club.id}`)).body.private).toBe(false);
  await ann.button("QR code").click();
  expect((await ann.page.locator(".qr").boundingBox()).width).toBeGreaterThan(250);
  await join(ann, club, "Ann", "That was me");
  await expect(ann.page.locator(".club-results li")).toContainText(["Ann1/6"]);
  await audit(ann.page, "a club's page");

  await bo.page.goto(link.href);
  await bo.page.getByLabel("Your nickname").fill("ann ");
  await bo.button("Join").click();
  await expect(bo.page.locator(".error")).toContainText("another name");
  await join(bo, club, "Bo");
  await expect(bo.page.locator("h1")).toHaveText("<b>Sunday</b>");
  await expect(bo.page.getByRole("region", { name: "Table" })).toContainText(
    /Yet to play: Bo.*runs on trust/,
  );
  await expect(bo.page.locator(".club-guesses")).toHaveCount(0);

  await bo.link("Play Word").click();
  await bo.ready();
  await bo.guess("fuzzy");
  await bo.winWord();
  await expect(bo.page.locator(".result club-tables li")).toContainText(["Ann1/6", "Bo2/6FUZZY"]);
  expect(await bo.share("Share table")).toBe(
    `<b>Sunday</b> · Dec 25, 2026\n\nScore: Ann 33, Bo 33\nWord: Ann 1/6, Bo 2/6\nThis week: Ann 33, Bo 33\n\n${link}`,
  );
  await bo.panel("today");
  await expect(bo.dialog.locator(".club-table tbody tr")).toHaveText(["Ann331/6", "Bo332/6"]);
  await audit(bo.page, "Today with a club");
});

test("a result waits out a dropped connection, an outage and a reload, and goes to each club", async ({
  player,
  page,
  site,
}) => {
  const clubs = [
    await makeClub(site),
    await makeClub(site),
    await makeClub(site, { theme: "mixed" }),
  ];
  for (const club of clubs) await join(player, club, "Ann");
  await page.route(RESULTS, (route) => route.abort());
  await player.open("/");
  await player.winWord();
  await expect(page.locator(".result club-tables section")).toContainText([/waiting/, /waiting/]);

  await page.unroute(RESULTS);
  await site.setVars({ CLUBS: null });
  await player.reload();
  await expect(page.locator(".result club-tables")).toContainText("waiting");
  await site.setVars({});
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.locator(".result club-tables li")).toHaveCount(2);
  for (const club of clubs) await handedIn(club).toEqual(club === clubs[2] ? [] : ["Ann 1/6"]);

  // The next player takes over a tab that Ann left open, and is in only one of her clubs.
  await player.open("/hangman");
  await player.tryLetters("z");
  const desk = await page.context().newPage();
  await desk.goto(`/club?id=${clubs[0].id}`);
  await Promise.all([
    page.waitForEvent("load"),
    desk.getByRole("button", { name: "Switch player" }).click(),
  ]);
  await join(player, clubs[0], "Bo");
  await player.open("/");
  await player.guess("fuzzy");
  await player.winWord();
  await handedIn(clubs[0]).toEqual(["Ann 1/6", "Bo 2/6"]);
  await handedIn(clubs[1]).toEqual(["Ann 1/6"]);

  await page.goto(`/club?id=${clubs[1].id}`);
  await player.button("Ann").click();
  await expect(desk.getByText("Playing as")).toContainText("Ann");
  await player.open("/");
  await player.expectRows(expect.any(String));
  expect((await player.stored())["daydeck:1:history:2026-12"]).toMatch(
    /^\["25 word \S+ {2}1 [^,]*$/,
  );
});

test("a join whose reply is lost can be tried again", async ({ player, page, site }) => {
  const club = await makeClub(site);
  await loseReply(page, "**/members");
  await page.goto(`/club?id=${club.id}`);
  await page.getByLabel("Your nickname").fill("Ann");
  await player.button("Join").click();
  await expect(page.locator(".error")).toBeVisible();
  await join(player, club, "Ann");
  expect((await club.must(null, "GET")).size).toBe(1);
});

test("a class does its homework at one computer, and the teacher reads the register", async ({
  player: teacher,
  newPlayer,
  site,
}) => {
  const pupils = await newPlayer();
  const deck = await saveDeck(site, ["uno\tone", "dos\ttwo", "tres\tthree", "cuatro\tfour"], {
    name: "Numbers",
    separator: "tab",
  });
  const club = await makeClub(site, { theme: deck.id, private: true });
  await club.join("Cy");
  await teacher.page.goto(`/club?id=${club.id}#${club.owner.key}`);
  await teacher.button("Set a task").click();
  await expect(teacher.dialog.getByLabel("Timed")).not.toBeChecked();
  await loseReply(teacher.page, "**/tasks");
  await teacher.button("Set the task").click();
  await expect(teacher.dialog.locator(".error")).toBeVisible();
  await teacher.button("Set the task").dblclick();
  await expect(teacher.page.locator(".club-task")).toHaveText([/Quiz: Numbers.*Due Fri, Jan 1/]);

  await join(pupils, club, "Ann");
  await pupils.open("/hangman");
  await pupils.panel("today");
  await pupils.dialog.getByRole("link", { name: /Quiz: Numbers/ }).click();
  await expect(pupils.caption).toHaveText("Homework");
  await pupils.button("Start").click();
  await pupils.pick(false);

  await pupils.page.goto(`/club?id=${club.id}`);
  await pupils.button("Switch player").click();
  await join(pupils, club, "Bo");
  await pupils.page.locator("a.club-task").click();
  await pupils.button("Start").click();
  for (let round = 0; round < 4; round++) await pupils.pick(true);
  await expect(pupils.page.locator(".result club-tables")).toContainText(
    "Handed in for Bo: 4/4 untimed",
  );

  await pupils.page.goto(`/club?id=${club.id}`);
  await pupils.button("Switch player").waitFor();
  const release = await pupils.hold("**/api/clubs/*");
  await pupils.button("Switch player").click();
  await expect(pupils.page.locator("main")).not.toContainText("4/4");
  release();
  await pupils.button("Ann").click();
  await pupils.page.locator("a.club-task").click();
  const letThrough = await pupils.hold(RESULTS);
  for (let round = 1; round < 4; round++) await pupils.pick(true);
  await expect(pupils.page.locator(".result club-tables")).toHaveText("Handing in…");
  letThrough();
  await expect(pupils.page.locator(".result club-tables")).toContainText("Ann: 3/4");

  await teacher.page.locator(".club-task").click();
  await expect(teacher.dialog).toContainText(
    /2 of 3 done.*Missing: Cy.*Ann.*3\/4 untimed.*Bo.*4\/4.*Most missed/,
  );
  await audit(teacher.page, "a register");
  const [file] = await Promise.all([
    teacher.page.waitForEvent("download"),
    teacher.button("Download CSV").click(),
  ]);
  expect(readFileSync(await file.path(), "utf16le")).toContain(
    '"Ann"\t"done"\t"2026-12-25 12:00"\t"3"',
  );
});

test("a place moves with the history, or by the owner's link back, and leaving erases it", async ({
  player: old,
  newPlayer,
  site,
}) => {
  const [club, owner, next] = [await makeClub(site), await newPlayer(), await newPlayer()];
  await join(old, club, "Ann");
  await old.open("/");
  await old.panel("stats");
  await old.dialog.getByText("Export or import").click();
  const [file] = await Promise.all([
    old.page.waitForEvent("download"),
    old.button("Save a file").click(),
  ]);
  await next.open("/");
  await next.panel("stats");
  await next.dialog.getByText("Export or import").click();
  await next.dialog.getByLabel("Import a file").setInputFiles(await file.path());
  await expect(next.dialog).toContainText("You are in 1 club");
  await next.closePanel();
  await next.winWord();
  await handedIn(club).toEqual(["Ann 1/6"]);

  await owner.page.goto(`/club?id=${club.id}#${club.owner.key}`);
  await owner.page.getByText("Members", { exact: true }).click();
  await owner.button("Ann").click();
  await owner.button("Make a link back").click();
  await owner.button("Sign out their devices?").click();
  const link = await owner.dialog.getByLabel("Give this to them").inputValue();
  await old.page.goto(`/club?id=${club.id}`);
  await expect(old.page.locator(".warning")).toContainText("link back");
  await owner.button("Rename").click();
  await expect(owner.dialog).toBeHidden();
  await expect(owner.button("Ann")).toBeVisible();
  await old.page.goto(link);
  await expect(old.page.locator(".club-results [aria-current]")).toContainText("Ann1/6");

  await old.page.getByText("Leave", { exact: true }).click();
  await old.button("Leave the club").click();
  await old.button("Really leave?").click();
  await expect(old.page.locator("#news")).toContainText("You have left");
  await handedIn(club).toEqual([]);
  expect(Object.keys(await old.stored()).join()).not.toContain("club");
});

test("a visitor in no club loads none of it, even for use offline", async ({
  player,
  page,
  site,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await player.open("/");
  await player.winWord();
  await player.panel("today");
  expect(asked.join()).not.toContain("club");
  const { text } = await site.get("/sw.js");
  expect(text).toContain("/today-today.js");
  expect(text).not.toContain("/clubs-");
});

test("a large club's lists begin with forty and the member's own line, and show more", async ({
  player,
  page,
  site,
}) => {
  const club = await makeClub(site);
  const { body: view } = await site.post("/api/games", { game: "word", date: TODAY });
  const { body: ended } = await site.post("/api/moves", { token: view.token, move: "give_up" });
  await club.handIn(await club.join("Ann"), ended);
  for (let number = 2; number <= 50; number++) await club.join(`Member ${number}`);
  await club.inspect({ sql: spreadResults(TODAY, 50, 1) });
  await join(player, club, "Zoe");
  const [week, table] = ["Standings", "Table"].map((name) =>
    page.getByRole("region", { name, exact: true }),
  );
  await expect(week.locator("tbody tr")).toHaveCount(41);
  await expect(week.locator("tbody tr").last()).toContainText("Zoe");
  await week.getByRole("button", { name: "Show more" }).click();
  await expect(week.locator("tbody tr")).toHaveCount(51);
  await expect(week.locator("tbody tr").nth(41)).toBeFocused();
  await expect(week.getByRole("button")).toHaveCount(0);
  for (const lines of ["tbody tr", ".club-results li"]) {
    await expect(table.locator(lines)).toHaveCount(40);
    await table.getByRole("button", { name: "Show more" }).first().click();
    await expect(table.locator(lines)).toHaveCount(50);
  }
  await expect(table.getByRole("button", { name: "Show more" })).toHaveCount(0);
});
