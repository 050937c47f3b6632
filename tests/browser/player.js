import { expect } from "@playwright/test";
import { GAMES } from "../../web/games/registry.ts";
import { playedOut } from "../support/solving.js";

/** Dictionary words that are in no theme. */
export const WRONG = ["fuzzy", "vivid", "pudgy", "jiffy", "witty", "giddy"];
export const WON = "Congratulations, you won!";
export const LOST = "Sorry, you lost.";

const plain = (answer) => answer.normalize("NFD").replace(/[^a-z]/g, "");

/** A person at a page, who can also peek at answers by giving up the same puzzle elsewhere. */
export class Player {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.banner = page.locator("#banner");
    this.notice = page.locator("#notice");
    this.caption = page.locator("#caption");
    this.dialog = page.getByRole("dialog");
    this.options = page.locator(".option");
  }

  /** Stops the date, here and in the Worker. The page's timers still run. */
  async setTime(time) {
    await this.page.clock.setFixedTime(time);
    await this.site.setClock(time);
  }

  async newTab(path) {
    const tab = new Player(await this.page.context().newPage(), this.site);
    await tab.open(path);
    return tab;
  }

  async open(path = "/") {
    await this.page.goto(path);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready() {
    return expect(this.page.locator("#name")).not.toBeEmpty();
  }

  /** Draws a daily as it stands after `moves(peeked)`, with no need to play there. */
  async openAfter(game, date, moves) {
    const view = await playedOut(this.site, { game, date }, moves);
    const board = { view, at: Date.parse(date), state: view.outcome ? "done" : "started" };
    await this.store({ [`game:${date}/${game}/${view.theme}`]: board });
    await this.open(`${GAMES[game].path}?date=${date}`);
  }

  /** Writes slots of the first player's, for the next page to find. */
  async store(slots) {
    await this.page.goto("/404");
    await this.page.evaluate((all) => {
      for (const [name, value] of Object.entries(all))
        localStorage[`daydeck:1:${name}`] = JSON.stringify(value);
    }, slots);
  }

  async openChallenge(game, word, clue) {
    const { challenge } = (await this.site.post("/api/challenges", { game, word, clue })).body;
    await this.open(`${game === "word" ? "/" : "/hangman"}?challenge=${challenge}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name) {
    return this.page.getByRole("link", { name, exact: true });
  }

  async panel(name) {
    const opener = this.page.locator(`[data-panel=${name}]:visible`).first();
    const more = this.button("More");
    if (name !== "review" && !(await opener.count()) && (await more.count())) await more.click();
    await opener.click();
    await expect(this.page.locator("dialog .more")).toHaveCount(name === "more" ? 1 : 0);
    await expect(this.dialog).toBeVisible();
    await expect(this.dialog).not.toContainText("Loading…");
  }

  async closePanel() {
    await this.button("Close").click();
    await expect(this.page.locator("dialog")).toHaveCount(0);
  }

  async setSetting(name, on = true) {
    await this.panel("settings");
    await this.dialog.getByLabel(name).setChecked(on);
    await this.closePanel();
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** The open puzzle's view, as the page has stored it. */
  async view() {
    const query = new URL(this.page.url()).searchParams;
    const number = Number((await this.caption.textContent()).match(/^#(\d+)/)?.[1]) || undefined;
    const run = query.has("seed") ? `~${query.get("seed")}.${query.get("round")}.` : "";
    const title = (await this.page.title()).toLowerCase().replace(/\s+/g, " ").trim();
    const stored = await this.stored();
    const { current = 1 } = JSON.parse(stored["daydeck:1:players"] ?? "{}");
    const own = `daydeck:1:${current > 1 ? `player:${current}:` : ""}game:`;
    const found = Object.entries(stored)
      .filter(([key]) => key.startsWith(own + (query.has("preview") ? "~preview." : run)))
      .filter(([key]) => key.match(/\.a(\d+)\//)?.[1] === (query.get("attempt") ?? undefined))
      .map(([, value]) => JSON.parse(value).view)
      .filter((view) => title === `${view.look?.name} · daydeck ${view.game}`.toLowerCase())
      .filter((view) => !number || view.number === number);
    expect(found).toHaveLength(1);
    return found[0];
  }

  /** The view that giving up would bring. */
  async peek() {
    const { token } = await this.view();
    // A finish must not be counted, or it would stand as this game's first ending.
    await this.site.setVars({ RESULT_LIMITER: null });
    const { body } = await this.site.post("/api/moves", { token, move: "give_up" });
    await this.site.setVars({});
    return body;
  }

  /** The open puzzle's answer; in the quiz, the open question's. */
  async answer() {
    const view = await this.peek();
    return view.answer ?? view.last.answer;
  }

  /** The open crossword's entries, with their answers. */
  async entries() {
    return (await this.peek()).entries;
  }

  /** Does something that sends one move, and waits for its reply. */
  async move(action) {
    const [reply] = await Promise.all([this.page.waitForResponse("**/api/moves"), action()]);
    await reply.finished();
    await expect(this.page.locator("[aria-busy], [data-mark=waiting]")).toHaveCount(0);
  }

  async guess(...words) {
    for (const word of words) await this.move(() => this.page.keyboard.type(`${word}\n`));
  }

  async tryLetters(letters) {
    for (const letter of letters) await this.move(() => this.page.keyboard.type(letter));
  }

  async winWord() {
    await this.guess(plain(await this.answer()));
    await expect(this.banner).toHaveText(WON);
  }

  async winHangman() {
    await this.tryLetters(new Set(plain(await this.answer())));
    await expect(this.banner).toHaveText(WON);
  }

  tile(word) {
    return this.page.locator(".word-tile").getByText(word, { exact: true });
  }

  /** Taps the tiles at these places of the open board. */
  async choose(places) {
    const { tiles } = await this.view();
    for (const place of places) await this.tile(tiles[place]).click();
  }

  async tryGroup(places) {
    await this.choose(places);
    await this.move(() => this.button("Submit").click());
  }

  async winGroups() {
    for (const { tiles } of (await this.peek()).groups) await this.tryGroup(tiles);
    await expect(this.banner).toBeVisible();
  }

  /** The answers across of the open mini, end to end. */
  async miniLetters() {
    return (await this.entries())
      .slice(0, 5)
      .map(({ answer }) => answer)
      .join("");
  }

  async giveUp() {
    await this.button("Give up").click();
    await this.button("Really give up?").click();
    await expect(this.banner).toBeVisible();
  }

  /** Answers the quiz's open question with a key. */
  async pick(rightly) {
    await expect(this.page.locator(".option:not([aria-disabled])")).toHaveCount(4);
    const texts = await this.options.locator("span").allInnerTexts();
    const right = texts.indexOf(await this.answer());
    await this.move(() => this.page.keyboard.press(`${((right + (rightly ? 0 : 1)) % 4) + 1}`));
  }

  /** The word game's rows that have letters. */
  async rows() {
    const rows = await this.page.locator(".board > div").allTextContents();
    return rows.filter(Boolean);
  }

  expectRows(...rows) {
    return expect.poll(() => this.rows()).toEqual(rows);
  }

  /** Presses a share button, and gives the text that it offered. */
  async share(name = "Share") {
    await this.page.evaluate(() => {
      navigator.share = async ({ text }) => {
        window.shared = text;
      };
    });
    await this.button(name).click();
    return this.page.evaluate(() => window.shared);
  }

  /** The figures at the top of the statistics panel. */
  async stats(category = "daily") {
    await this.panel("stats");
    await this.dialog.getByLabel("Show").selectOption(category);
    const [labels, values] = await Promise.all(
      ["dt", "dd"].map((tag) => this.dialog.locator(tag).allInnerTexts()),
    );
    await this.closePanel();
    return Object.fromEntries(labels.map((label, place) => [label, values[place]]));
  }

  /** Sets whether the page believes that its tab is hidden. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  }

  /** Holds back requests to `pattern` until the returned function is called. */
  async hold(pattern) {
    const { promise, resolve } = Promise.withResolvers();
    await this.page.route(pattern, (route) => promise.then(() => route.fallback()));
    return resolve;
  }
}
