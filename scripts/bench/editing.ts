// Each request that the page makes to save, list and edit the largest deck, as a process's first.
import { CARDS_PER_PART, EDIT_SPAN, EDITS_PER_PATCH, MOST_CARDS } from "../../web/api/limits.ts";
import { type Call, post } from "../lib/client.ts";
import { CARDS, DICTIONARY } from "../lib/words.ts";
import { spread } from "./calls.ts";
import { median } from "./cpu.ts";
import { type Figure, ms } from "./figure.ts";
import { withWorker } from "./workerd.ts";

const FREE_PLAN_MS = 10;
const RUNS = 5;
const DECK = spread(DICTIONARY, MOST_CARDS).map((front, number) => ({
  front,
  back: `${CARDS[number % CARDS.length]?.[1]} (${number})`,
}));

export async function measureEditing(): Promise<Figure[]> {
  const costs = new Map<string, number[]>();
  for (let run = 0; run < RUNS; run++) {
    await saveAndEdit((name, call) =>
      withWorker("daydeck", async (worker) => {
        const before = await worker.cpu();
        const reply = await worker.send(call);
        costs.set(name, [...(costs.get(name) ?? []), (await worker.cpu()) - before]);
        return JSON.parse(reply);
      }),
    );
  }
  return [...costs].map(([name, runs]) => ({
    name: `10,000 cards: ${name}`,
    value: `${ms(median(runs))} cold`,
    target: { text: `under ${FREE_PLAN_MS} ms`, met: median(runs) < FREE_PLAN_MS },
  }));
}

/** These requests change the deck, so none can be repeated: each run makes a deck of its own. */
function saveAndEdit(cold: (name: string, call: Call) => Promise<{ id: string; key: string }>) {
  return withWorker("daydeck", async (warm) => {
    await cold("preview", post("/api/decks/playable", { cards: spread(DECK, CARDS_PER_PART) }));
    const { id, key } = await cold("begin the upload", post("/api/uploads", {}));
    const headers = { authorization: `Bearer ${key}` };
    const owners = (path: string, json: object, method = "POST") => ({
      ...post(path, json),
      headers,
      method,
    });

    const measured = new Map([
      [0, "first part"],
      [MOST_CARDS - CARDS_PER_PART, "last part"],
    ]);
    for (let from = 0; from < MOST_CARDS; from += CARDS_PER_PART) {
      const call = owners(`/api/uploads/${id}/cards`, {
        from,
        cards: DECK.slice(from, from + CARDS_PER_PART),
      });
      const name = measured.get(from);
      await (name ? cold(name, call) : warm.send(call));
    }
    await cold("finish the upload", owners(`/api/uploads/${id}/finish`, { size: MOST_CARDS }));
    await cold("list a page", { path: `/api/decks/${id}/cards?page=3`, headers });

    // As far apart as the page allows, and across the edges of chunks.
    const span = Array.from(
      { length: EDIT_SPAN },
      (_, place) => (MOST_CARDS - EDIT_SPAN) / 2 + place,
    );
    const ids = spread(span, EDITS_PER_PATCH);
    const patch = (revision: number, edit: object) =>
      owners(`/api/decks/${id}`, { revision, ...edit }, "PATCH");
    const change = ids.map((id) => ({ id, front: `new ${id}`, back: `${id}` }));
    await cold("correct cards", patch(1, { change }));
    await cold("remove cards", patch(2, { remove: ids }));
    await cold("add cards", patch(3, { add: change }));
  });
}
