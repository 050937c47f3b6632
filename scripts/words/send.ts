// Brings a running site's home deck in step with the host's file, through the API that the page uses.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { CardList, Deck, EditedDeck, Words as Home, Trial } from "../../web/api/types.ts";
import {
  type CardText,
  fromApi,
  isEdited,
  type Row,
  type SavedCard,
  toApi,
} from "../../web/decks/draft/rows.ts";
import { nextBatch, partFrom, sampleOf } from "../../web/decks/saving/parts.ts";
import { rowsAfter } from "./changes.ts";
import type { Words } from "./file.ts";

/** A new address can take a minute or two to answer, and old code serves for a moment after a deploy. */
const PATIENCE_MS = 150_000;
const PAUSE_MS = 2000;

export interface Destination {
  url: string;
  hostKey: string;
  /** The file that remembers what this site was last sent. */
  record: string;
}

export async function sendWords(
  words: Words,
  { url, hostKey, record }: Destination,
): Promise<void> {
  const site = new Site(url);
  const sample = sampleOf(words.cards).map(toApi);
  const { guess } = await site.ask<Trial>("POST", "decks/playable", "", { cards: sample });
  const spelling = { side: guess.spell, language: guess.language ?? "" };
  const home = await site.ask<Home>("POST", "host/words", hostKey, spelling);
  if (home.unfinished) await site.upload(home, words, words.name);
  else {
    const { revision, cards } = await site.contents(home);
    const last = existsSync(record) ? JSON.parse(readFileSync(record, "utf8")).cards : undefined;
    const rows = rowsAfter(cards, last, words.cards);
    const left = rows.filter((row) => !row.isRemoved);
    // Added cards don't reach the open dates, which would be left with too few to play.
    if (left.filter((row) => row.was).length * 2 > cards.length)
      await site.edit(home, revision, rows);
    else
      await site.upload(
        await site.ask("POST", "uploads", home.key, { ...spelling, replaces: home.id }),
        { cards: left },
      );
  }
  mkdirSync(dirname(record), { recursive: true });
  writeFileSync(record, JSON.stringify({ version: 1, cards: words.cards }), { mode: 0o600 });
  const { size, games, unplayable } = await site.ask<Deck>("GET", `decks/${home.id}`);
  console.log(`The site has ${size} of your words, for: ${games.join(", ") || "no game"}.`);
  for (const [game, why] of Object.entries(unplayable)) console.log(`No ${game}: ${why}`);
}

type Keyed = Pick<Home, "id" | "key">;

class Site {
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  async upload({ id, key }: Keyed, { cards }: { cards: CardText[] }, name?: string): Promise<void> {
    for (let from = 0, part = partFrom(cards, 0); part[0]; part = partFrom(cards, from)) {
      await this.ask("POST", `uploads/${id}/cards`, key, { from, cards: part.map(toApi) });
      from += part.length;
    }
    await this.ask("POST", `uploads/${id}/finish`, key, { size: cards.length, name });
  }

  async contents({ id, key }: Keyed): Promise<{ revision: number; cards: SavedCard[] }> {
    const page = (number: number) =>
      this.ask<CardList>("GET", `decks/${id}/cards?page=${number}`, key);
    const { revision, pages, cards } = await page(0);
    for (let number = 1; number < pages; number++) cards.push(...(await page(number)).cards);
    return { revision, cards: cards.map((card) => ({ id: card.id, ...fromApi(card) })) };
  }

  async edit({ id, key }: Keyed, revision: number, rows: Row[]): Promise<void> {
    while (rows.some(isEdited)) {
      const { added, changed, removed } = nextBatch(rows);
      const reply = await this.ask<EditedDeck>("PATCH", `decks/${id}`, key, {
        revision,
        add: added.map(toApi),
        change: changed.map((row) => ({ id: row.was?.id, wrong: [], ...toApi(row) })),
        remove: removed.map((row) => row.was?.id),
      });
      revision = reply.revision;
      for (const row of changed) row.was = { ...row, id: row.was?.id };
      for (const [place, row] of added.entries()) row.was = { ...row, id: reply.added[place] };
      rows = rows.filter((row) => !removed.includes(row));
    }
  }

  async ask<T>(method: string, path: string, key = "", body?: object): Promise<T> {
    const headers = { "content-type": "application/json", authorization: `Bearer ${key}` };
    for (let waited = 0; ; waited += PAUSE_MS) {
      const reply = await fetch(`${this.#url}/api/${path}`, {
        method,
        headers,
        body: JSON.stringify(body),
      }).catch(() => undefined);
      const json = await reply?.json().catch(() => undefined);
      if (reply?.ok && json) return json;
      const mayPass =
        !json?.code ||
        ["rate_limited", "unavailable"].includes(json.code) ||
        json.reason === "no_route";
      if (!mayPass || waited >= PATIENCE_MS)
        throw new Error(json?.detail ?? `${this.#url} could not be reached.`);
      await sleep(PAUSE_MS);
    }
  }
}
