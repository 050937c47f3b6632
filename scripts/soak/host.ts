// The site's one host, who sends their own words, deals with reports and reads the site's figures.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type {
  Audience,
  HostedDecks,
  HostOverview,
  InspectedDeck,
  Words,
} from "../../web/api/types.ts";
import { type Call, post } from "../lib/client.ts";
import { Belongings } from "./belongings.ts";
import { addClub, checkClub } from "./clubs.ts";
import {
  addDeck,
  checkDeck,
  type Deck,
  deckOf,
  newContents,
  sendParts,
  uploadOver,
} from "./decks.ts";
import { keyed, type Player } from "./player.ts";
import { HOST } from "./server.ts";

export const HOST_VISIT = "Visits by the host";

export class Host extends Belongings {
  #words: Deck | undefined;
  /** It stands from one visit to the next, so that kills fall on it. */
  #report: { deck: Deck; reason: string } | undefined;
  /** The most games seen on each date. */
  readonly #played = new Map<string, number>();

  override async check(player: Player): Promise<void> {
    await super.check(player);
    await this.#checkReports(player);
  }

  async visit(player: Player): Promise<string> {
    await this.#sendWords(player);
    await this.#settleReport(player, this.#report?.deck ?? (await this.#sendReport(player)));
    await this.#sendReport(player);
    await this.#removeClub(player);
    await this.#readFigures(player);
    return HOST_VISIT;
  }

  async #sendWords(player: Player): Promise<void> {
    const words = await player.ask<Words>(
      asHost("POST", "/words", { side: "front", language: "en" }),
    );
    assert.deepEqual(
      [words.unfinished, words.size],
      [!this.#words, this.#words?.cards.length ?? 0],
    );
    if (this.#words) await uploadOver(player, this.#words);
    else {
      const contents = newContents("en", false);
      this.#words = deckOf(await sendParts(player, words, contents), contents);
      this.decks.push(this.#words);
    }
    await checkDeck(player, this.#words);
  }

  async #sendReport(player: Player): Promise<Deck> {
    const [deck, reason] = [await addDeck(player), randomUUID()];
    this.decks.push(deck);
    await player.ask(post(`/api/decks/${deck.id}/reports`, { reason }), 204);
    this.#report = { deck, reason };
    await this.#checkReports(player);
    return deck;
  }

  async #settleReport(player: Player, deck: Deck): Promise<void> {
    const { cards } = await player.ask<InspectedDeck>(asHost("GET", `/decks/${deck.id}`));
    assert(cards.length > 0);
    assert.deepEqual(cards, deck.cards.slice(0, cards.length));
    await player.ask(asHost("DELETE", `/decks/${deck.id}/reports`), 204);
    this.#report = undefined;
    await this.#checkReports(player);
    await player.askOnce(asHost("DELETE", `/decks/${deck.id}`), 204, "unknown_theme");
    deck.isDeleted = true;
    await checkDeck(player, deck);
  }

  async #checkReports(player: Player): Promise<void> {
    const { reported } = await player.ask<HostOverview>(asHost("GET", ""));
    assert.deepEqual(
      reported.flatMap(({ deck, reports }) => reports.map(({ reason }) => [deck.id, reason])),
      this.#report ? [[this.#report.deck.id, this.#report.reason]] : [],
    );
  }

  async #removeClub(player: Player): Promise<void> {
    const club = await addClub(player);
    await player.askOnce(asHost("DELETE", `/clubs/${club.id}`), 204, "unknown_club");
    club.isRemoved = true;
    this.clubs.push(club);
    await checkClub(player, club);
  }

  async #readFigures(player: Player): Promise<void> {
    const { decks } = await player.ask<HostedDecks>(asHost("GET", "/decks"));
    const sizes = decks.map(({ bytes }) => bytes);
    assert(sizes.length > 0);
    assert.deepEqual(
      sizes,
      sizes.toSorted((a, b) => b - a),
    );

    const { days } = await player.ask<Audience>(asHost("GET", "/audience"));
    assert.equal(days.length, 28);
    for (const { date, played } of days) {
      assert(played >= (this.#played.get(date) ?? 0), `The audience of ${date} fell`);
      this.#played.set(date, played);
    }
  }
}

function asHost(method: string, path: string, json?: object): Call {
  return keyed(HOST, method, `/api/host${path}`, json);
}
