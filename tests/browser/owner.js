import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

export const asFile = (name, contents) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(contents),
});

let owners = 0;

/** A player at /decks. Cards are written as `front/back`. */
export class Owner {
  constructor(player) {
    this.player = player;
    this.page = player.page;
    this.pasted = this.page.getByLabel("Or paste a list");
    this.name = this.page.getByLabel("Name", { exact: true });
    this.bar = this.page.locator(".save-bar");
    this.news = this.page.locator("#news");
  }

  static async at(player, path = "/decks") {
    // An address of their own, since one address may save only ten decks a minute.
    await player.page.context().setExtraHTTPHeaders({ "cf-connecting-ip": `192.0.2.${++owners}` });
    await player.page.goto(path);
    return new Owner(player);
  }

  press(name) {
    return this.player.button(name).click();
  }

  choose(file) {
    return this.page.getByLabel("Choose a file").setInputFiles(file);
  }

  /** As in `box("Back", 2)`. */
  box(side, number) {
    return this.page.getByLabel(`${side} of card ${number}`, { exact: true });
  }

  /** The cards on the table's current page, but for those that are removed. */
  cards() {
    return this.page
      .locator(".cards tbody:not(.removed)")
      .evaluateAll((rows) =>
        rows.map((row) => [...row.querySelectorAll("textarea")].map((box) => box.value).join("/")),
      );
  }

  expectCards(...cards) {
    return expect.poll(() => this.cards()).toEqual(cards);
  }

  openGuesses() {
    return this.page.locator("#editor details").evaluate((details) => {
      details.open = true;
    });
  }

  /** Saves the new deck, and gives its id and key. */
  async save() {
    await this.press("Save the deck");
    return this.saved();
  }

  async saved() {
    await expect(this.news).toContainText("Saved.");
    await expect(this.bar).toBeHidden();
    const link = await this.page.getByLabel("Keep this private").first().inputValue();
    const [id, key] = link.split("#")[1].split(".");
    return { id, key, link };
  }

  async saveList(text) {
    await this.pasted.fill(text);
    return this.save();
  }

  async saveChanges() {
    await this.press("Save the changes");
    await expect(this.bar).toContainText("Saved.");
  }

  /** The cards that the Worker has. */
  async stored({ id, key }) {
    const headers = { authorization: `Bearer ${key}` };
    const { body } = await this.player.site.get(`/api/decks/${id}/cards`, headers);
    return body.cards.map(({ front, back, group }) =>
      [front, back, ...(group ? [group] : [])].join("/"),
    );
  }

  async download() {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press("Download CSV"),
    ]);
    return readFileSync(await file.path());
  }

  /** Lets requests reach the Worker but drops their replies, until the result is called. */
  async loseReplies(pattern, method = "POST") {
    await this.page.route(pattern, async (route) => {
      if (route.request().method() !== method) return route.fallback();
      await route.fetch();
      await route.abort();
    });
    return () => this.page.unroute(pattern);
  }
}
