// What requests read and write on a new site and on an old one, as real local D1 and clubs count it.
import type { Deck, Membership, NewClub } from "../../web/api/types.ts";
import { CARDS } from "../lib/words.ts";
import type { Figure } from "./figure.ts";
import { type Counters, type SteeredSite, startSteeredSite } from "./steered-site.ts";

const DAY_MS = 86_400_000;
const START = Date.parse("2026-06-15T09:00:00Z");
const dateOf = (day: number) => new Date(START + day * DAY_MS).toISOString().slice(0, 10);
const card = (number: number) => ({ front: CARDS[number]?.[0], back: CARDS[number]?.[1] });
const counting = (count: number) =>
  `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})`;

export class AgeingSite {
  readonly #site: SteeredSite;
  #addresses = 0;

  constructor(site: SteeredSite) {
    this.#site = site;
  }

  /** Rows written by deleting, or replacing the cards of, a deck that has `days` of results. */
  async rowsToEnd(method: "DELETE" | "PUT", days: number): Promise<number> {
    const { id, key } = await this.#save();
    const tallies = `SELECT '${id}', date('${dateOf(0)}', -(n / 28) || ' days'), 'word', n % 28, 1 FROM numbers`;
    await this.#site.db.prepare(`${counting(28 * days)} INSERT INTO tallies ${tallies}`).run();
    const file = method === "PUT" ? "otter\tIt swims\n" : undefined;
    return this.#cost("rowsWritten", () => this.#ask(method, `decks/${id}`, key, file));
  }

  /** Rows read by a member's board, once `tasks` are long past. */
  async rowsOfBoard(tasks: number): Promise<number> {
    await this.#site.setClock(new Date(START).toISOString());
    const { id, key } = await this.#ask<NewClub>("POST", "clubs", "", { name: "A class" });
    const member = await this.#ask<Membership>("POST", `clubs/${id}/members`, "", { name: "Ana" });
    const task = { theme: "animals", game: "word", due: dateOf(1) };
    for (let set = 0; set < tasks; set++) await this.#ask("POST", `clubs/${id}/tasks`, key, task);
    await this.#site.setClock(new Date(START + 90 * DAY_MS).toISOString());
    const club = (await this.#site.bindings()).CLUBS.getByName(id);
    const inspect = () => club.fetch("https://club/inspect", { method: "POST", body: "{}" });
    await inspect();
    await this.#ask("GET", `clubs/${id}/board`, member.key);
    return ((await (await inspect()).json()) as { read: number }).read;
  }

  /** The most rows that the first page of the host's list reads in any order, with `more` decks. */
  async rowsOfHostsList(more: number, hostKey: string): Promise<number> {
    const decks = `SELECT lower(hex(randomblob(16))), '', 'A deck', date('${dateOf(0)}', -(n % 999) || ' days'),
      3, '{}', n % 997, iif(n % 2, date('${dateOf(0)}', -(n % 99) || ' days'), NULL) FROM numbers`;
    const columns = "id, key_hash, name, first_day, format, outline, bytes, last_played";
    await this.#site.db.prepare(`${counting(more)} INSERT INTO decks (${columns}) ${decks}`).run();
    const costs = [];
    for (const order of ["size", "played", "idle"])
      costs.push(
        await this.#cost("rowsRead", () => this.#ask("GET", `host/decks?order=${order}`, hostKey)),
      );
    return Math.max(...costs);
  }

  /** Bytes read to deal a word from 100 cards, of which one was swapped for another on each of `days`. */
  async bytesOfDeal(days: number): Promise<number> {
    const { id, key } = await this.#save();
    const ids = Array.from({ length: 100 }, (_, place) => place + 1);
    for (let day = 1; day <= days; day++) {
      await this.#site.setClock(new Date(START + day * DAY_MS).toISOString());
      const remove = ids.splice((day * 37) % 100, 1, 100 + day);
      await this.#ask("PATCH", `decks/${id}`, key, {
        revision: day,
        remove,
        add: [card(99 + day)],
      });
    }
    const start = { game: "word", theme: id, date: dateOf(days) };
    return this.#cost("bytesRead", () => this.#ask("POST", "games", "", start));
  }

  async #save(): Promise<Deck> {
    await this.#site.setClock(new Date(START).toISOString());
    const lines = CARDS.slice(0, 100).map(([front, back]) => `${front}\t${back}\n`);
    return this.#ask("POST", "decks", "", lines.join(""));
  }

  async #cost(counter: keyof Counters, action: () => Promise<unknown>): Promise<number> {
    const before = await this.#site.counters();
    await action();
    return (await this.#site.counters())[counter] - before[counter];
  }

  async #ask<T>(method: string, path: string, key = "", body?: object | string): Promise<T> {
    const address = `198.20.${++this.#addresses >> 8}.${this.#addresses & 255}`;
    const reply = await fetch(`${this.#site.url}/api/${path}`, {
      method,
      headers: { "cf-connecting-ip": address, ...(key && { authorization: `Bearer ${key}` }) },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${path} answered ${reply.status}: ${text}`);
    return JSON.parse(text || "null");
  }
}

export async function measureOldSite(): Promise<Figure[]> {
  const steered = await startSteeredSite();
  const site = new AgeingSite(steered);
  const figure = async (name: string, cost: (age: number) => Promise<number>, ages: number[]) => {
    const costs = [];
    for (const age of ages) costs.push(await cost(age));
    const [before = 0, last = 0] = costs.slice(-2);
    const target = { text: "the last within a tenth of the one before", met: last <= 1.1 * before };
    return { name: `${name}: ${ages.join(", ")}`, value: costs.join(", "), target };
  };
  try {
    await steered.setEdition(3);
    return [
      await figure(
        "Rows written to delete, by days of results",
        (it) => site.rowsToEnd("DELETE", it),
        [1, 1095],
      ),
      await figure(
        "Rows written to replace, by the same",
        (it) => site.rowsToEnd("PUT", it),
        [1, 1095],
      ),
      await figure(
        "Rows read by a member's board, by past tasks",
        (it) => site.rowsOfBoard(it),
        [1, 200],
      ),
      await figure(
        "Rows read by the host's list, by decks added",
        (it) => site.rowsOfHostsList(it, steered.hostKey),
        [100, 20_000],
      ),
      await figure(
        "Bytes read by a deal, by days of edits",
        (it) => site.bytesOfDeal(it),
        [0, 300, 600],
      ),
    ];
  } finally {
    await steered.close();
  }
}
