// The way to each state of each screen. A new one joins with a line in SCREENS. A dialog that a
// `data-panel` button opens is found without one.
import { PAGES } from "../../web/pages/pages.ts";
import { makeClub } from "../support/clubs.js";
import { roomOf } from "../support/rooms.js";
import { HOST_KEY } from "../support/site.js";
import { winningMoves } from "../support/solving.js";
import { expect, TODAY, test } from "./fixtures.js";
import { SIZES } from "./layout.js";
import { saveDeck } from "./teacher.js";

const LONG = "Pneumonoultramicroscopicsilicovolcanoconiosis".repeat(2);
const CARDS = ["otter", "heron", "stoat", "hippopotamus"].map((word, n) => `${word}\t${n} ${LONG}`);
const LONG_WRONG = ["abstract", "accident", "activity", "addition", "although", "anything"];

/** A step that has the player do something, as in `does("guess", "fuzzy")`. */
function does(verb, ...args) {
  return (player) => player[verb](...args);
}
const go = (path) => (player) => player.page.goto(path);
const press = (name) => (player) => player.button(name).click();
const click = (selector) => (player) => player.page.locator(selector).first().click();
const print = (kind) => (player) => player.page.locator(".controls select").selectOption(kind);
const see = (selector) => (player) => player.page.locator(selector).first().waitFor();

/** The steps to each screen from the one before it. */
const SCREENS = {
  "word game": [does("open", "/")],
  "word game, with a move to retry": [failToSend, see(".standing .button")],
  "word game, won": [sendAgain, does("winWord"), see(".result > div:last-child .quiet")],
  "word game in free play": [does("open", "/?free=1&length=8&theme=mixed")],
  "word challenge": [does("openChallenge", "word", "absolute", LONG)],
  "word challenge, lost": [does("guess", ...LONG_WRONG), see(".result")],
  groups: [does("openAfter", "groups", TODAY, (peeked) => winningMoves(peeked).slice(0, 1))],
  "groups, given up": [does("giveUp")],
  hangman: [does("open", "/hangman")],
  "hangman with a long word": [does("openChallenge", "hangman", "uncharacteristically", LONG)],
  "hangman with a long hint": [press("Hint (costs a life)"), see(`text=${LONG}`)],
  "hangman, given up": [does("giveUp")],
  "quiz, at its start": [does("open", "/quiz")],
  "quiz, timed": [press("Start"), see(".option")],
  "a mini": [does("open", "/crossword")],
  "a mini's clues": [press("Clues")],
  "a mini, solved": [does("openAfter", "crossword", TODAY, winningMoves), see(".result")],
  "the end of a day": [finishDay, see(".week span:not(:empty)")],
  "an open crossword": [does("open", "/crossword?theme=sea")],
  "crossword, given up": [does("giveUp")],
  "a link that is refused": [go("/?theme=nope"), see(".result")],
  "a missing page": [go("/404")],
  "what the site stores": [go("/privacy")],
  "sync, before it is on": [go("/sync")],
  "a sync code": [press("Get my code"), see(".qr")],
  "linking a device": [linkAnother, see("dialog")],
  "my decks": [go("/decks")],
  "a list with two readings": [pasteDoubtful, see(".readings")],
  "a deck's preview": [pasteDeck],
  "a saved deck": [press("Save the deck"), see("text=QR code")],
  "a deck's QR code": [press("QR code"), see(".qr")],
  "a deck's editor": [does("closePanel"), press("Edit cards"), press("Add a card")],
  "adding a list": [addAList, see("[role=status] .fields")],
  "a card's pin": [press("Pin card 1"), see("dialog")],
  "a deck's editor, with a pin": [press("Pin it"), see(".pins li")],
  "unsaved work": [press("Remove card 2"), press("Close"), see(".draft")],
  "a long list with groups": [pasteLongList, see(".pager select")],
  "a deck's calendar": [
    go("/decks"),
    click("a[href^='/calendar']"),
    see(".date:last-child details"),
  ],
  "writing a date's quiz": [
    click(".date:last-child details:last-child button:text('Write')"),
    see("dialog .question"),
  ],
  "choosing a date's cards": [
    does("closePanel"),
    click("button:text('Choose cards')"),
    see(".choices li"),
  ],
  "a deck's page": [go("/decks"), click("a:text-is('Play')"), see(".size")],
  "quiz of long cards": [click("[aria-label^=Quiz] a"), press("Start"), see(".option")],
  "quiz, given up": [does("pick", false), does("giveUp")],
  "crossword of long clues": [openCrossword, see(".square")],
  "a flash card": [openStudy, press("Show the answer")],
  "a typed answer": [press("Type"), press("I don’t know")],
  "the cards to study": [press("List")],
  "a word list to print": [click("#back"), click("a:text-is('Print')"), see(".sheet")],
  "a test to print": [print("test"), see(".test")],
  "matching to print": [print("matching"), see(".matching")],
  "a word search to print": [print("search"), see(".search")],
  "spelling practice to print": [print("practice"), see(".practice")],
  "a crossword to print": [print("crossword"), see(".clues")],
  "a deck's report": [click("#back"), press("Report this deck"), see("dialog")],
  "the host's page, locked": [sendReport, go("/host"), see(".gate")],
  "the host's page": [enterHostKey, see(".reasons")],
  "a deck's cards, for the host": [click(".entry button"), see("dialog dt")],
  "making a club": [go("/clubs"), see("text=Make the club")],
  "a busy club": [openBusyClub, see(".standings")],
  "a club's register": [click("button.club-task"), see("text=Download CSV")],
  "setting a task": [
    does("closePanel"),
    press("Set a task"),
    see("dialog .toggle"),
    see("dialog .stack .stack select"),
  ],
  "a club's member": [does("closePanel"), click("details .fields button:has(bdi)"), see("dialog")],
  "a class list": [does("closePanel"), press("Add a class list"), see("dialog")],
  "pupils' slips": [does("closePanel"), click("a[href^='/slips']"), see(".slips")],
  "the markbook": [click("#back"), click("a[href^='/markbook']"), see(".marks")],
  "a pupil's record": [click(".marks a"), see(".record")],
  "cards to learn": [openLesson, see(".cue")],
  "a result with its club": [does("open", "/"), does("giveUp"), see("club-tables li")],
  "the decks for a live round": [go("/live"), see(".themes a")],
  "a live round's lobby": [openRoom, see(".names button")],
  "a live round's players": [press("Players: 1"), see("dialog")],
  "a live question": [does("closePanel"), press("Start"), see(".option")],
  "a live reveal": [answerRightly, see(".leaders")],
  "a live round's podium": [press("End early"), press("Really end?"), see(".podium")],
  "the code of a live round": [press("Play again"), see(".invitation"), go("/join")],
  "a name for a live round": [typeCode, see("[name=name]")],
  "another name than the player's": [typeName, see("dialog")],
  "a phone in the lobby": [click("dialog .button"), see(".nametag")],
  "a phone with a question": [tell({ type: "next", round: 0, phase: "lobby" }), see(".option")],
  "a phone with a reveal": [click(".option"), see(".verdict")],
  "a phone at the end": [tell({ type: "end" }), see(".standings")],
};

/** The club and the live round that are being looked at. */
let [club, room, pupil] = [];

async function finishDay(player) {
  for (const game of ["hangman", "quiz"]) await player.openAfter(game, TODAY, () => ["give_up"]);
}

/** The code is then one that this browser doesn't have. */
async function linkAnother({ page }) {
  const code = await page.locator("output").innerText();
  await page.evaluate(() => localStorage.removeItem("daydeck:1:sync:link"));
  await page.goto(`/sync#${code}`);
}

async function openLesson({ page, site }) {
  const deck = await saveDeck(site, [LONG, "because"], { separator: "none" });
  const lesson = { theme: deck.id, due: TODAY, title: LONG.slice(0, 40) };
  const { id } = await club.must(club.owner, "POST", "/lessons", lesson);
  await page.goto(`/learn?club=${club.id}&task=${id}`);
}

async function openRoom({ page, site }) {
  const deck = await saveDeck(site, CARDS, { name: LONG.slice(0, 40), separator: "tab" });
  await page.goto(`/live?theme=${deck.id}`);
  await page.locator(".invitation").waitFor();
  room = roomOf(site, await page.evaluate(() => JSON.parse(localStorage["daydeck:1:rooms"])[0]));
  pupil = await room.join("W".repeat(24));
}

async function answerRightly() {
  const { prompt, options } = (await pupil.reaches("question", 1)).question;
  const option = options.findIndex((back) => CARDS.includes(`${prompt}\t${back}`));
  await pupil.ask({ type: "answer", round: 1, option });
  pupil.close();
}

function tell(message) {
  return async () => (await room.host()).ask(message);
}

async function typeCode({ page }) {
  await page.keyboard.type(`${room.code}\n`);
}

async function typeName({ page }) {
  await page.getByLabel("Your name").fill("M".repeat(24));
  await page.keyboard.press("Enter");
}

async function openCrossword({ page, site }) {
  const deck = await saveDeck(site, [...CARDS, `caterpillar\t4 ${LONG}`], { separator: "tab" });
  await page.goto(`/crossword?theme=${deck.id}`);
}

async function sendReport({ page, dialog }) {
  await dialog.getByRole("textbox").fill(LONG);
  await page.getByRole("button", { name: "Send the report" }).click();
  await dialog.getByText("Thank you").waitFor();
}

async function enterHostKey({ page }) {
  await page.getByLabel("The host’s key").fill(HOST_KEY);
  await page.keyboard.press("Enter");
}

/** Its owner is a member too, and has today's word to hand in. */
async function openBusyClub({ page, site }) {
  club = await makeClub(site, { name: LONG.slice(0, 60) });
  const task = await club.setTask({ game: "quiz", theme: "animals", due: TODAY });
  const [own, other] = [await club.join("W".repeat(24)), await club.join(LONG.slice(0, 24))];
  for (const puzzle of [task.start, { game: "word", date: TODAY }]) {
    let view = (await site.post("/api/games", puzzle)).body;
    const move = puzzle.date ? "give_up" : "0";
    while (!view.outcome) view = (await site.post("/api/moves", { token: view.token, move })).body;
    await club.handIn(other, view);
  }
  await page.goto(`/club?id=${club.id}#${own.key}`);
  await page.getByRole("button", { name: "I’m new here" }).or(page.getByText("Playing as")).click();
  await page.getByText("Playing as").waitFor();
  await page.goto(`/club?id=${club.id}#${club.owner.key}`);
  await page.getByText("Set a task").waitFor();
}

async function failToSend({ page }) {
  await page.route("**/api/moves", (route) => route.abort());
  await page.keyboard.type("fuzzy\n");
}

/** A reload sends the move that is pending. */
async function sendAgain(player) {
  await player.page.unroute("**/api/moves");
  await player.reload();
  await player.page.locator(".tile[data-mark]").first().waitFor();
}

async function pasteDeck({ page }) {
  await page.getByLabel("Or paste a list").fill([...CARDS, "mole\t"].join("\n"));
  await page.getByLabel("Name", { exact: true }).fill(LONG.slice(0, 40));
}

function pasteDoubtful({ page }) {
  return page.getByLabel("Or paste a list").fill(`red/rojo\nblue/${LONG}\ngreen/verde`);
}

async function addAList(player) {
  await player.page.locator("#editor details:has(textarea)").evaluate((fold) => {
    fold.open = true;
  });
  await player.page.locator("#editor details textarea").fill(`${CARDS[0]}\nvole\tdigger`);
  await player.button("Add these cards").click();
}

function pasteLongList({ page }) {
  const cards = Array.from({ length: 21 }, (_, n) => `word ${n}\tmeaning\t${LONG}`);
  return page.getByLabel("Or paste a list").fill(["word\tmeaning\tgroup", ...cards].join("\n"));
}

function panelsOffered(page) {
  const buttons = page.locator("[data-panel]:visible");
  return buttons.evaluateAll((all) => all.map(({ dataset }) => dataset.panel));
}

async function openStudy({ page, site }) {
  const cards = [...CARDS, `caterpillar\t4 ${LONG}`];
  const deck = await saveDeck(site, cards, { name: LONG.slice(0, 40), separator: "tab" });
  await page.goto(`/study?id=${deck.id}`);
}

/** Calls `inspect` on every screen and dialog, with all that can be unfolded unfolded. */
export async function visitScreens(player, inspect) {
  const { page, site } = player;
  const [paths, panels] = [new Set(), new Set()];
  async function look(screen) {
    await page.evaluate(() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
    });
    await inspect(screen);
    await page.setViewportSize(SIZES["small phone"]);
  }
  await site.setEdition(3);
  for (const [screen, steps] of Object.entries(SCREENS)) {
    for (const step of steps) await test.step(screen, () => step(player));
    await look(screen);
    const { pathname, search } = new URL(page.url());
    paths.add(pathname);

    // What a dialog shows depends on the game, on the mode, and on whether there is a history.
    const kind = [pathname, search.includes("free"), await player.banner.count()];
    const offered = await panelsOffered(page);
    if (offered.includes("more") && !panels.has(`${kind} more`)) {
      await player.panel("more");
      offered.push(...(await panelsOffered(page)));
      await player.closePanel();
    }
    for (const panel of offered) {
      if (panels.has(`${kind} ${panel}`)) continue;
      panels.add(`${kind} ${panel}`);
      await player.panel(panel);
      await look(`${panel} over ${screen}`);
      await player.closePanel();
    }
  }
  expect([...paths].sort()).toEqual(PAGES.map(({ path }) => path).sort());
}
