// Bindings for start-up's rehearsal, which may not use the real ones. The database holds one deck, and
// knows just enough of the queries in platform/ to give it back.
const DECK_COLUMNS =
  "id key_hash name first_day format outline bytes revision cards_since writes upload".split(" ");

type Chunk = { list: string; number: number; data: string };

export function standIns(): object {
  const limiter = { constructor: { name: "Ratelimit" }, limit: async () => ({ success: true }) };
  return { DB: database(), DECK_LIMITER: limiter, EDIT_LIMITER: limiter };
}

function database(): object {
  const chunks = new Map<string, Chunk>();
  let deck: object | undefined;

  function answer(sql: string, values: string[]): unknown[] {
    if (/^(INSERT INTO|UPDATE) decks .*key_hash/.test(sql)) {
      deck = Object.fromEntries(DECK_COLUMNS.map((column, place) => [column, values[place]]));
    }
    for (const [, list = "", number, slot] of sql.matchAll(/\(\?1, '(.+?)', (\d+), \?(\d+)\)/g)) {
      const data = values[Number(slot) - 1] ?? "";
      chunks.set(`${list} ${number}`, { list, number: Number(number), data });
    }
    if (sql.startsWith("SELECT key_hash")) return [deck];
    if (sql.includes("SELECT list, number, data")) {
      return [...chunks.values()].filter(({ list }) => values[1]?.includes(`"${list}"`));
    }
    if (sql.includes("json_group_array")) return [{ data: hand(JSON.parse(values[3] ?? "")) }];
    if (sql.startsWith("SELECT data")) return [chunks.get(`${values[2]} ${values[4]}`)];
    return [];
  }

  /** The first cards, whichever were asked for, each after three peers. */
  function hand(places: number[]): string {
    const cards: unknown[] = JSON.parse(chunks.get("cards 0")?.data ?? "");
    const rows = (turn: number) =>
      [0, 1, 2, 3].map((key) => [turn, key, turn + key, cards[(turn + key) % cards.length]]);
    return JSON.stringify(places.flatMap((_, turn) => rows(turn)));
  }

  function bound(sql: string, values: string[]) {
    const all = async () => ({ results: answer(sql, values), meta: {} });
    return { all, run: all };
  }

  return {
    constructor: { name: "D1Database" },
    prepare: (sql: string) => ({ bind: (...values: string[]) => bound(sql, values) }),
    batch: (all: ReturnType<typeof bound>[]) => Promise.all(all.map(({ run }) => run())),
  };
}
